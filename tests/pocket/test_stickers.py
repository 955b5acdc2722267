"""A pocket gives the stickers that the server would."""

import datetime
import json
import random
import subprocess

from mantis import Game, make_bot
from mantis.bots.opponents import OPPONENTS
from mantis.people.games import Played
from mantis.people.progress.stickers import FEATS, next_rung, stickers_in
from mantis.web.shared.files import WEB
from tests.browser.hosts import program
from tests.games import NAMES

LADDER = [each.bot for each in OPPONENTS]
IN_NODE = f"""
import {{ readFileSync }} from "node:fs";
import {{ nextRung, stickersIn }} from "{(WEB / "pocket/scripts/twin/stickers.js").as_uri()}";
const albums = JSON.parse(readFileSync(0)).map((game) => stickersIn(...game).sort());
console.log(JSON.stringify(albums.map((album) => [album, nextRung(album)])));
"""


def played(seed):
    chance, bot = random.Random(seed), make_bot("casual", seed=seed)
    game = Game.new(NAMES[: chance.randint(2, 6)], seed=seed)
    while not game.over:
        game = game.play(bot.choose(game.view()))
    seat = chance.randrange(len(game.players))
    bots = [None if each == seat else chance.choice(LADDER) for each in range(len(game.players))]
    by = ["player" if move.seat == seat else "bot" for move in game.moves]
    hints = chance.sample(range(game.turn), chance.choice([0, 0, game.turn // 2]))
    record = game.to_record() | {"bots": bots, "by": by}
    return Played("", "", 0, datetime.date.min, record, seat, bots, by, hints, None)


def test_each_game_wins_the_same_stickers_and_rung():
    games = [played(seed) for seed in range(300)]
    albums = [sorted(stickers_in(game)) for game in games]
    given = json.dumps([[game.record, game.seat, game.asked_coach] for game in games])
    command = [program("node"), "--input-type=module", "--eval", IN_NODE]
    said = subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout
    assert json.loads(said) == [[album, next_rung(album).bot] for album in albums]
    assert set().union(*albums) == {*FEATS, *LADDER} and [] in albums
