import pytest

from mantis import MantisError
from mantis.cli.results import typed_seats, with_head_starts
from mantis.core.rules import Rules
from mantis.results.head_starts import Sitter, suggest
from mantis.results.result import Result
from mantis.transfer.exporting import export
from tests.results.helpers import bring_in, day, finished_game, result, story


def ahead(words, given, on=2):
    return Result.checked(day(on), with_head_starts(typed_seats(words.split(), []), given.split()))


def test_it_counts_as_a_game_and_a_win_and_moves_no_rating(ledger):
    ledger.add(result("Ana=15 Ben=7"))
    before = {row.name: row.rating for row in ledger.standings()}
    match = ledger.match(ledger.add(ahead("Ben=10 Ana=7 Mia=6", "Ben=2 Mia=5")))
    rows = {row.name: row for row in ledger.standings()}
    assert {name: (row.played, row.wins) for name, row in rows.items()} == {
        "Ana": (2, 1),
        "Ben": (2, 1),
        "Mia": (1, 0),
    }
    assert {name: rows[name].rating for name in before} == before
    assert (ledger.movements(match), ledger.matches("unrated")) == ([], [])
    assert story(ledger)[-1] == "2026-01-02 Ben 10 (head start 2), Ana 7, Mia 6 (head start 5)"


def test_those_who_always_have_one_have_a_standing_that_stays_provisional(ledger):
    for _ in range(12):
        ledger.add(ahead("Mia=15 Ana=9", "Mia=5"))
    career = ledger.career(ledger.player("Mia").id)
    assert (career.standing.wins, career.standing.provisional, career.standing.leads()) == (12, True, set())


def test_a_score_must_include_it():
    with pytest.raises(MantisError, match="Mia began with 5"):
        ahead("Ana=15 Mia=3", "Mia=5")
    with pytest.raises(MantisError, match="from 0 to 8"):
        ahead("Ana=10 Mia=9 Cy=2", "Mia=9")


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_carries_it(ledger, other, form):
    ledger.add(result("Ana=15 Ben=7"))
    assert b"head_start" not in export(ledger, form)
    ledger.add(ahead("Mia=15 Ana=9", "Mia=5"))
    ledger.add_game(finished_game(head_starts=[0, 3, 0]), source_id="one", played_on=day(3))
    bring_in(other, export(ledger, form))
    assert export(other, form) == export(ledger, form)
    assert story(other) == story(ledger)
    assert other.game_of(3).head_starts == (0, 3, 0)


def test_the_suggestion_goes_by_a_players_own_matches_that_stand(ledger, other):
    pair = [Sitter("ana"), Sitter("Mia")]
    ids = [ledger.add(result("Ana=15 Mia=4")) for _ in range(4)]
    assert suggest(pair, Rules.STANDARD, 15, ledger)[1] >= 3
    assert suggest(pair, Rules.STANDARD, 15, other) == [0, 0]
    assert suggest([each._replace(is_player=False) for each in pair], Rules.STANDARD, 15, ledger) == [0, 0]
    for each in ids:
        ledger.delete(each)
    assert suggest(pair, Rules.STANDARD, 15, ledger) == [0, 0]
