"""An organiser's side of an evening."""

from itertools import chain

import pytest

from mantis.people.merging import merge_players, rename_player
from tests.evenings.pages import EIGHT, refused
from tests.results.helpers import result


def test_coming_and_going_changes_only_the_rounds_not_yet_begun(night):
    evening = night(EIGHT)
    evening.play_round()
    evening.step("round")
    played = evening.names(1), evening.names(2)
    evening.add("Ivy")
    evening.change("Ana", "leave")
    assert (evening.names(1), evening.names(2)) == played
    assert sorted(chain(*evening.names(3))) == [*EIGHT.split()[1:], "Ivy"]
    evening.change("Ivy", "leave")
    evening.change("Ana", "back")
    assert [entrant.name for entrant in evening.now.entrants] == EIGHT.split()


def test_a_printed_draw_holds_while_nobody_comes_or_goes(night):
    evening = night(EIGHT)
    evening.play_round()
    printed = evening.names(2), evening.names(3)
    evening.phone("Ana")
    evening.add("ben")
    evening.play_round()
    evening.play_round()
    assert (evening.names(2), evening.names(3)) == printed


def test_a_round_can_be_drawn_again_until_it_has_a_result(night):
    evening = night(EIGHT)
    evening.step("round")
    stale = evening.now.sitting(1, 1).line_up
    evening.add("Ivy")
    assert evening.step("again").is_redirect
    assert "Ivy" in chain(*evening.names(1))
    assert refused(evening.enter(line_up=stale), "drawn again")
    evening.enter()
    assert refused(evening.step("again"), "its draw must stand")
    assert refused(evening.step("back"), "its draw must stand")


def test_a_second_tap_skips_no_round(night):
    evening = night(EIGHT)
    evening.step("round")
    assert refused(evening.step("round", begun=0, anyway=1), "moved on")
    assert refused(evening.step("round"), "Tables 1 and 2 have no result yet")
    assert evening.now.begun == 1


def test_a_table_that_was_not_waited_for_has_missed_the_round_until_its_counts_come(night):
    evening = night(EIGHT, rounds=2)
    evening.play_round()
    before = evening.points()
    evening.step("round")
    evening.enter(number=1)
    starter = evening.names(2)[1][0]
    assert evening.points()[starter] == before[starter]
    evening.step("final", anyway=1)
    assert evening.points()[starter] == before[starter] + 4
    evening.enter(number=2, round=2)
    assert evening.points()[starter] == before[starter] + 12


def test_the_ranking_follows_its_matches_wherever_they_are_changed(night):
    evening = night("Ana Ben Cy Dee", rounds=1)
    evening.play_round()
    ledger = evening.ledger
    assert evening.points() == {"Ana": 12, "Ben": 8, "Cy": 4, "Dee": 0}
    ledger.edit(1, result("Dee=10 Cy=5 Ben=1"))
    assert evening.points() == {"Dee": 12, "Cy": 6, "Ben": 0}
    ledger.add(result("Deirdre=10 Zed=1"))
    merge_players(ledger, ledger.player("Dee").id, ledger.player("Deirdre").id)
    rename_player(ledger, ledger.player("Cy").id, "Cyrus")
    assert evening.points() == {"Deirdre": 12, "Cyrus": 6, "Ben": 0}
    ledger.delete(1)
    assert (evening.points(), len(evening.now.playing)) == ({}, 1)
    ledger.restore(1)
    assert evening.points()["Deirdre"] == 12


def test_two_who_swapped_tables_score_where_they_played(night):
    evening = night(EIGHT, rounds=1)
    evening.play_round()
    one, other = evening.names(1)
    for match, names in ((1, [other[0], *one[1:]]), (2, [*other[1:], one[0]])):
        evening.ledger.edit(match, result(" ".join(map("{}={}".format, names, [10, 5, 3, 1]))))
    assert (evening.points()[other[0]], evening.points()[one[0]]) == (12, 0)


def test_the_final_seats_the_best_who_are_still_here(night):
    evening = night("Ana Ben Cy Dee Eli", rounds=1)
    assert refused(evening.step("final"), "after the last round")
    evening.play_round()
    evening.change("Ben", "leave")
    assert refused(evening.step("final", size=5), "there are 4")
    evening.step("final", size=3)
    assert evening.names(2) == [["Ana", "Cy", "Dee"]]
    evening.enter([1, 2, 10])
    evening.step("finish")
    assert list(evening.points()) == ["Dee", "Cy", "Ana", "Ben", "Eli"]
    assert refused(evening.add("Zed"), "is over")


def test_rounds_can_be_added_and_an_evening_cut_short(night):
    evening = night(EIGHT, rounds=1)
    evening.play_round()
    plan = {"name": "Friday", "rounds": 3, "size": 3}
    assert evening.owner.post(f"{evening.address}/plan", data=plan).is_redirect
    assert list(map(len, evening.names(3))) == [4, 4]
    evening.play_round()
    assert refused(
        evening.owner.post(f"{evening.address}/plan", data=plan | {"rounds": 1}), "Round 2 has begun"
    )
    evening.step("finish")
    assert evening.names(3) == []
    evening.step("reopen")
    assert len(evening.names(3)) == 2


def test_too_few_can_stay_to_draw_a_round(night):
    evening = night("Ana Ben Cy")
    evening.play_round()
    assert evening.change("Cy", "leave").is_redirect
    assert refused(evening.step("round"), "3 to 200 players, not 2")


def test_a_deleted_evening_leaves_its_matches(night):
    evening = night(EIGHT)
    evening.play_round()
    evening.step("delete")
    assert [evening.owner.get(each).status_code for each in (evening.address, evening.link)] == [404, 404]
    assert len(evening.ledger.matches()) == 2


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"name": " "}, "blank"),
        ({"rounds": 21}, "1 to 20 rounds"),
        ({"size": 2}, "3 to 6"),
        ({"goal": 99}, "goal"),
    ],
)
def test_a_plan_that_cannot_be_is_refused(owner, plan, why):
    assert refused(owner.post("/results/evenings", data={"name": "Friday"} | plan), why)


def test_the_two_hundred_and_first_is_refused_and_nothing_typed_is_lost(night):
    evening = night(" ".join(f"P{number}" for number in range(199)))
    response = evening.add("Ana\r\nBen")
    assert refused(response, "at most 200 players, so there is no room for Ben")
    assert "Ana\r\nBen</textarea>" in response.text
    assert len(evening.now.entrants) == 199


def test_an_evenings_settings_stay_out_of_the_record_form(night):
    evening = night(EIGHT, rules="direct", goal=12)
    evening.ledger.add(result("Ana=15 Ben=2"))
    evening.play_round()
    assert len(evening.ledger.matches()) == 3
    assert evening.ledger.last_with_cards() == evening.ledger.match(1).result
