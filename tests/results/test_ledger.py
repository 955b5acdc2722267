from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st

from mantis import MantisError, Rules
from mantis.people.merging import merge_players, rename_player
from mantis.results.periods import ALL_TIME, Period
from mantis.results.standings import sorted_by, verdict
from mantis.storage import tables
from tests.results.helpers import day, finished_game, result, story, table


@pytest.mark.sqlite
def test_the_migrations_build_the_tables(ledger):
    with ledger.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []


def test_standings_count_wins_chance_and_places(ledger):
    ledger.add(result("Ana=15 Ben=3"))
    ledger.add(result("ana=2 BEN=10 Cy=5", guests="5"))
    ledger.add(result("Ana=8 Ben=8 Cy=0 Dee=0"))
    rows = {row.name: row for row in ledger.standings()}
    assert set(rows) == {"Ana", "Ben", "Cy", "Dee"}
    ana = rows["Ana"]
    assert (ana.played, ana.wins, ana.average_place, ana.provisional) == (3, 2, 2, True)
    assert ana.chance == pytest.approx((1 / 2 + 1 / 4 + 2 / 4) / 3)


def test_a_period_and_a_rule_set(ledger, other):
    ledger.add(result("Ana=15 Ben=3", on=1))
    for each in (ledger, other):
        each.add(result("Ana=3 Ben=10", on=40, rules="direct"))
    ledger.add(result("Ana=15 Cy=3", on=80))
    assert table(ledger, ALL_TIME, Rules.DIRECT) == table(other)
    assert table(ledger, Period.named("2026-02")) == table(other)


def test_a_period_is_ranked_by_its_own_matches(ledger):
    for _ in range(30):
        ledger.add(result("Ana=10 Ben=2 Cy=5", on=1))
    for words in ["Ana=2 Ben=10 Cy=5"] * 4 + ["Ana=2 Ben=5 Cy=10"]:
        ledger.add(result(words, on=40))
    month = ledger.standings(Period.named("month", today=day(45)))
    assert [(row.rank, row.name) for row in month] == [(1, "Ben"), (2, "Cy"), (3, "Ana")]
    assert str(verdict(month)).startswith("Too early")
    assert len(ledger.matches(period=Period.named("2026-02"))) == 5
    assert ledger.matches(rules=Rules.DIRECT) == []
    assert ledger.standings()[0].name == "Ana"
    assert ledger.months() == [day(32), day(1)]


def test_columns_sort_best_first_and_keep_the_ranks(ledger):
    for words in ["Zed=10 Ben=2 Cy=5", "Zed=10 Ben=2 Cy=5", "Ben=10 Cy=2"]:
        ledger.add(result(words))
    rows = ledger.standings()
    assert [row.name for row in sorted_by(rows, "wins")] == ["Zed", "Ben", "Cy"]
    assert [row.name for row in sorted_by(rows, "average_place")] == ["Zed", "Cy", "Ben"]
    assert (sorted_by(rows, "name")[-1].rank, sorted_by(rows, "played")[-1].rank) == (1, 1)


def test_equals_share_the_lead(ledger):
    for _ in range(10):
        ledger.add(result("Ana=8 Ben=8 Cy=3"))
    assert str(verdict(ledger.standings())) == "Ana and Ben share the lead."


def test_the_verdict_waits_for_evidence(ledger):
    ledger.add(result("Ana=8 Ben=8 Cy=3"))
    assert [row.rank for row in ledger.standings()] == [1, 1, 3]
    assert "Too early" in str(verdict(ledger.standings()))
    for number in range(9):
        ledger.add(result("Ana=10 Ben=3 Cy=3" if number % 2 else "Ana=4 Ben=10 Cy=3"))
    assert "could be luck" in str(verdict(ledger.standings()))
    for _ in range(30):
        ledger.add(result("Ana=10 Ben=3 Cy=3"))
    assert str(verdict(ledger.standings())) == "Ana is ahead by more than luck would explain."


def test_how_a_game_moved_the_standings(ledger):
    game = finished_game(["Ana", "Ben", "Cy", "Dee"], seed=2)
    winner, second, visitor, last = sorted(range(4), key=game.places.__getitem__)
    ledger.add(result(f"{game.players[last]}=10 {game.players[winner]}=9"))
    before = {row.name: (row.rank, row.rating.mu) for row in ledger.standings()}
    assert ledger.match_of_game("t") is None
    ledger.add_game(game, source_id="t", played_on=day(1), guests=[visitor])
    after = {row.name: (row.rank, row.rating.mu) for row in ledger.standings()}
    ledger.add(result("Ana=10 Ben=2 Cy=0 Dee=0"))
    match = ledger.match_of_game("t")
    moved = {each.seat: each for each in ledger.movements(match)}
    assert moved.keys() == {winner, second, last}
    assert {each.name: each.after for each in moved.values()} == after
    assert {each.name: each.before for each in moved.values() if each.before} == before
    assert moved[winner].change > 0 > moved[last].change
    ledger.delete(match.id)
    assert ledger.movements(match) == []


def test_a_merged_players_id_leads_to_the_person(ledger):
    for name in ("Benny", "Benji", "Ben"):
        ledger.add(result(f"{name}=10 Ana=2"))
    benny, benji, ben = (ledger.player(name) for name in ("Benny", "Benji", "Ben"))
    merge_players(ledger, benny.id, benji.id)
    merge_players(ledger, benji.id, ben.id)
    assert ledger.player(benny.id) == ledger.player(benji.id) == ben


def test_whoever_played_last_is_offered_first(ledger):
    ledger.add(result("Dee=10 Cy=2", on=5))
    ledger.add(result("Ana=10 Dee=2", on=1))
    ledger.delete(ledger.add(result("Ana=10 Gone=2", on=9)))
    assert [player.name for player in ledger.players()] == ["Cy", "Dee", "Ana"]


def test_a_career(ledger):
    for words in ["Ana=10 Ben=2 Cy=2"] * 2 + ["Ana=2 Ben=10 Cy=2"] * 3 + ["Ana=15 Ben=2"]:
        ledger.add(result(words))
    career = ledger.career(ledger.player("ana").id)
    assert [step.played for step in career.steps] == [1, 2, 3, 4, 5, 6]
    assert career.steps[-1].rating == career.standing.rating
    assert career.streaks == [(True, 2), (False, 3), (True, 1)]
    assert [(each.opponent.name, *each[1:]) for each in career.head_to_head] == [
        ("Ben", 3, 0, 3),
        ("Cy", 2, 3, 0),
    ]


def test_a_game_is_recorded_once_with_its_record(ledger):
    game = finished_game()
    with ThreadPoolExecutor(4) as pool:
        [match_id] = set(pool.map(lambda _: ledger.add_game(game, source_id="t", played_on=day(1)), range(8)))
    assert ledger.game_of(match_id) == game
    ledger.delete(match_id)
    assert ledger.add_game(game, source_id="t", played_on=day(2)) == match_id
    assert ledger.standings() == []
    assert ledger.game_of(ledger.add(result("A=10 B=2"))) is ledger.game_of(10**30) is None


@pytest.mark.parametrize("how", [{"bots": [1]}, {"unrated": "coach"}, {"unrated": "stand-in"}])
def test_practice_is_kept_apart(ledger, how):
    ledger.add_game(finished_game(["You", "Pip"]), source_id="t", played_on=day(1), **how)
    assert ledger.standings() == ledger.players() == ledger.matches() == []
    assert len(ledger.matches("unrated")) == 1


def test_a_renamed_player_keeps_their_id_and_old_name(ledger):
    ledger.add(result("Ana=10 Ben=2"))
    ben = ledger.player("Ben")
    rename_player(ledger, ben.id, " Benjamin ")
    ledger.add(result("Ana=10 ben=3"))
    assert ledger.player("benjamin") == (ben.id, "Benjamin")
    assert [row.played for row in ledger.standings()] == [2, 2]
    with pytest.raises(MantisError, match="same player"):
        ledger.add(result("Ben=10 Benjamin=3"))
    with pytest.raises(MantisError, match="already a player called Ana"):
        rename_player(ledger, ben.id, "ANA")

    ledger.add(result("Benjamin=10 Newcomer=3"))
    rename_player(ledger, ledger.player("Newcomer").id, "Ben")
    assert ledger.player("Ben").id != ben.id


def test_a_name_left_by_a_deleted_match_is_free(ledger):
    ledger.delete(ledger.add(result("Anna=10 ben=2")))
    ledger.add(result("Ana=10 Ben=2"))
    rename_player(ledger, ledger.player("Ana").id, "Anna")
    assert story(ledger) == ["2026-01-01 Anna 10, Ben 2"]


def test_opponents_cannot_be_merged_until_their_match_is_deleted(ledger):
    ledger.add(result("Ben=10 Benny=2"))
    with pytest.raises(MantisError, match="both played in match 1"):
        merge_players(ledger, 2, 1)
    ledger.delete(1)
    merge_players(ledger, 2, 1)
    ledger.restore(1)
    assert story(ledger) == ["2026-01-01 Ben 10, Benny 2 (guest)"]
    ledger.add_game(finished_game(["Ben", "Benny"]), source_id="t", played_on=day(2))
    assert [(row.name, row.played) for row in ledger.standings()] == [("Ben", 2)]


@st.composite
def results(draw):
    names = draw(st.permutations(["Ana", "Ben", "Cy", draw(st.sampled_from(["Dee", "Didi"]))]))
    words = [f"{name}={draw(st.sampled_from([0, 4, 9]))}" for name in names[: draw(st.integers(2, 4))]]
    how = {"rules": draw(st.sampled_from(Rules)), "guests": draw(st.sampled_from(["", "4"]))}
    return result(" ".join(words), draw(st.integers(1, 4)), **how)


CHANGES = st.tuples(st.sampled_from(["edit", "delete", "restore", "merge"]), st.integers(0, 9), results())


@pytest.mark.long
@settings(max_examples=20)
@given(st.lists(results(), min_size=2, max_size=7), st.lists(CHANGES, max_size=5))
def test_standings_depend_on_the_final_history_alone(new_ledger, entered, changes):
    """The fresh ledger also gets every line-up backwards."""
    with new_ledger() as changed, new_ledger() as fresh:
        ids = [changed.add(each) for each in entered]
        for change, number, correction in changes:
            names = {player.name: player.id for player in changed.players()}
            if change != "merge":
                getattr(changed, change)(ids[number % len(ids)], *[correction][: change == "edit"])
            elif {"Dee", "Didi"} <= names.keys():
                merge_players(changed, names["Didi"], names["Dee"])
        for match in reversed(changed.matches()):
            fresh.add(replace(match.result, seats=match.result.seats[::-1]))
        for filters in [(), (Period(day(2), day(3)),), (ALL_TIME, Rules.DIRECT), (ALL_TIME, Rules.STANDARD)]:
            assert table(changed, *filters) == table(fresh, *filters)
