"""Games and rooms for tests."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from mantis import Game, make_bot
from mantis.rooms import seating
from mantis.rooms.room import Room, Settings
from mantis.rooms.saving import room_row
from mantis.storage.rooms.store import RoomStore

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"]


def played(game, moves=None, bot="greedy", seed=1):
    """The game after so many more moves, or at its end."""
    player = make_bot(bot, seed)
    stop = None if moves is None else game.turn + moves
    while not game.over and game.turn != stop:
        game = game.play(player.choose(game.view()))
    return game


def crowded_game(names):
    """A late game in which one tank holds all seven colours."""
    for seed in range(1000):
        history = list(played(Game.new(names, seed=seed), bot="random").history())
        for game in reversed(history[len(history) // 2 : -1]):
            if game.to_move == 0 and max(map(len, game.view().tanks)) == 7 and max(game.scores) >= 7:
                return game
    raise AssertionError("no crowded game found")


def before_the_end(names, seed=1):
    """A game that seat 0 ends with its next move, and that move."""
    while True:
        *_, game, ended = played(Game.new(names, seed=seed)).history()
        if game.to_move == 0:
            return game, ended.moves[-1].target
        seed += 1


def token(seat):
    return f"token-of-seat-{seat}"


def room_with(game, code="TXTXT", bots=(), **settings):
    room = Room(code, f"uid-{code}", "owner", Settings(rules=game.rules.value, **settings), version=1)
    for seat, name in enumerate(game.players):
        if seat in bots:
            room = seating.seat_bot(room, "greedy", name)
        else:
            room = seating.seat_person(room, name, token(seat), home=True)
    return replace(room, game=game, round=1)


def plant(folder, game, code="TXTXT", **options):
    """Save a room with a known deck, as if an earlier server had. Seat n's token is `token(n)`."""
    room = room_with(game, code, **options)

    async def save():
        store = RoomStore(folder)
        await store.delete(code)
        await store.save(room_row(room, time.time()))
        await store.close()

    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, save()).result()
    return code
