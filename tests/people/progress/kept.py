"""People's games, as the filing keeps them."""

import datetime

from mantis import Game, make_bot
from mantis.people import games

DAY = datetime.date(2026, 3, 1)


def finished(seed=1, like="casual", against=("greedy", "casual")):
    game = Game.new(["Ana", "Ben", "Cy"], seed=seed)
    bots = [make_bot(name, seed) for name in (like, *against)]
    while not game.over:
        game = game.play(bots[game.to_move].choose(game.view()))
    return game


def played_by(person, game, source="table:x:1", **changes):
    """The person has seat 0."""
    facts = {
        "club": 1,
        "played_on": DAY,
        "record": game.to_record(),
        "seat": 0,
        "bots": [None, "greedy", "casual"],
        "moved_by": ["bot" if move.seat else "player" for move in game.moves],
        "asked_coach": [],
        "replay_from": None,
    }
    return games.Played(person, source, **(facts | changes))


def keep(people, *played):
    with people.database.writing() as db:
        games.keep(db, played)
