import re

import pytest

from mantis import Game
from mantis.people.progress.stickers import FEATS, next_rung, stickers_in
from tests.people.progress.kept import finished, keep, played_by

BOTS = {"random", "casual", "greedy", "counter", "expert"}
WON = next(game for seed in range(99) if (game := finished(seed)).winners == [0])


def feats_seen(game):
    """What somebody who watched seat 0 would have noticed."""
    seen, run = {"finished"}, 0
    for view in (then.view() for then in game.history()):
        if len(view.tanks[0]) == 7:
            seen.add("rainbow")
        if 0 in game.winners and max(view.scores) >= view.scores[0] + 5:
            seen.add("comeback")
    for move in (move for move in game.moves if move.seat == 0):
        run = run + 1 if move.taken else 0
        if run == 5:
            seen.add("matches")
        if move.taken >= 5:
            seen.add("steal" if move.target else "score")
    return seen | ({"won", "greedy", "casual"} if 0 in game.winners else set())


def test_every_sticker_can_be_won_and_only_by_its_feat():
    games = [finished(seed) for seed in range(150)]
    won = [stickers_in(played_by("ana", game)) for game in games]
    assert won == list(map(feats_seen, games))
    assert set().union(*won) - BOTS == set(FEATS)


@pytest.mark.parametrize(
    "help",
    [{"replay_from": 0}, {"asked_coach": list(range(WON.turn))}, {"moved_by": ["stand-in"] * WON.turn}],
)
def test_a_game_that_was_not_her_own_wins_nothing(help):
    assert stickers_in(played_by("ana", WON, **help)) == set()


@pytest.mark.parametrize(
    ("stickers", "name"),
    [({"won"}, "Bubbles"), ({"random"}, "Pebble"), ({"greedy"}, "Tally"), ({"expert"}, "Prism")],
)
def test_the_next_rung_is_above_the_hardest_beaten(stickers, name):
    assert next_rung(stickers).name == name


def won_on(page):
    return set(re.findall(r'data-sticker="(\w+)" data-won', page.raise_for_status().text))


def rung_on(page):
    return re.search(r'name="rung" value="(\w+)"[^>]* checked', page.text)[1]


def test_past_games_count_for_their_person_alone_and_go_with_her(house):
    tablet = house.member().called("Ana")
    assert rung_on(tablet.get("/")) == "random"
    damaged = played_by(tablet.person, WON, "table:x:2", record=WON.to_record() | {"moves": [9]})
    keep(house.services, played_by(ana := tablet.person, WON), damaged)
    assert (rung_on(tablet.get("/")), won_on(tablet.get("/"))) == ("counter", feats_seen(WON) - BOTS)
    tablet.renames("Anna")
    assert won_on(tablet.get("/me")) == feats_seen(WON)
    assert won_on(tablet.called("Ben").get("/")) == set()
    tablet.post("/me/switch", data={"person": ana})
    tablet.forgets()
    assert (rung_on(tablet.get("/")), won_on(tablet.get("/"))) == ("random", set())


@pytest.mark.parametrize("in_a_club", [False, True])
def test_a_table_tells_only_her_device_what_is_new(house, in_a_club):
    prefix = house.services.clubs.add("Chess night").prefix if in_a_club else ""
    ana, had = house.owner().called("Ana"), set()
    for _ in range(40):
        table = ana.table({"unnamed": True}, {"bot": "random"}, prefix=prefix)
        prizes = f"/t/{table.room()['code']}/prizes"
        assert won_on(ana.get(prizes)) == set()
        game = Game.from_record(table.finish().send("GET", "/record").json())
        new = won_on(page := ana.get(prizes))
        assert new == stickers_in(played_by("", game, bots=[None, "random"], moved_by=["player"] * 200)) - had
        assert (f'data-bots="casual random" data-club="{prefix}"' in page.text) == ("random" in new)
        assert won_on(house.member().called("Ben").get(prizes)) == set()
        if "random" in had:
            break
        had |= new
    assert rung_on(ana.get(f"{prefix}/")) == "casual"
