"""A drawn table owns one match, whatever writes it."""

import datetime
import re
from dataclasses import replace

import pytest

from tests.evenings.pages import EIGHT, hidden, refused, sent_back
from tests.results.helpers import result


@pytest.fixture
def evening(night):
    started = night("Ana Ben Cy Dee", rounds=2, goal=5, day="2026-03-14")
    started.step("round")
    return started


def scores(evening):
    """Of the club's only match."""
    [match] = evening.ledger.matches()
    assert match == evening.now.sitting(1, 1).match
    return [seat.score for seat in match.result.seats]


def test_saving_a_table_again_keeps_a_child_who_swapped_into_it(night):
    evening = night(EIGHT, rounds=1)
    evening.play_round()
    one, other = evening.names(1)
    stale = sent_back(evening.owner.get(evening.table()))
    for match, names in ((1, [other[0], *one[1:]]), (2, [*other[1:], one[0]])):
        evening.ledger.edit(match, result(" ".join(map("{}={}".format, names, [10, 5, 3, 1]))))
    before, phone = evening.ledger.matches(), evening.phone(other[0])
    assert "Table 1 is done" in phone.get(evening.link).text
    fields = sent_back(phone.get(evening.table()))
    assert phone.post(evening.table(), data=fields).is_redirect
    assert evening.ledger.matches() == before
    assert phone.post(evening.table(), data=fields | {"count1": 11}).is_redirect
    assert evening.ledger.match(1).result.seats[0][:2] == (other[0], 11)
    assert refused(evening.owner.post(evening.table(), data=stale), "have been corrected")


def test_a_game_on_screen_writes_over_typed_counts_on_the_evenings_date(evening):
    room = evening.on_screen(evening.owner, everyone=True)
    evening.enter([5, 4, 3, 2])
    evening.play_out(*room)
    assert scores(evening) != [5, 4, 3, 2]
    match = evening.ledger.match(1)
    assert (match.has_game, match.result.played_on) == (True, datetime.date(2026, 3, 14))


def test_a_game_that_ends_after_its_round_leaves_the_typed_counts(evening):
    room = evening.on_screen(evening.owner, everyone=True)
    evening.enter([5, 4, 3, 2])
    evening.step("round")
    evening.play_out(*room)
    assert scores(evening) == [5, 4, 3, 2]


def test_a_table_whose_game_was_deleted_can_play_another(evening):
    first = evening.on_screen(evening.owner, everyone=True)
    evening.play_out(*first)
    evening.ledger.delete(1)
    second = evening.on_screen(evening.owner, everyone=True)
    assert second[0] != first[0]
    assert evening.on_screen(evening.owner, everyone=True)[0] == second[0]
    evening.play_out(*second)
    assert scores(evening)


def test_undo_leads_back_to_the_tables_counts(evening):
    member = evening.device("member")
    evening.enter([5, 4, 3, 2], by=member)
    form = member.post(f"{evening.club.prefix}/results/matches/1/undo", follow_redirects=True)
    assert (form.url.path, hidden(form, "count1"), evening.points()) == (evening.table(), "4", {})
    assert member.post(evening.table(), data=sent_back(form) | {"count1": 1}).is_redirect
    evening.ledger.restore(1)
    assert scores(evening) == [5, 1, 3, 2]


def test_a_match_from_before_a_new_draw_does_not_count_again(evening):
    evening.enter([5, 4, 3, 2])
    evening.ledger.delete(1)
    assert evening.step("again").is_redirect
    evening.enter([5, 1, 3, 2])
    evening.ledger.restore(1)
    assert scores(evening) == [5, 1, 3, 2]


def test_a_new_date_moves_the_evenings_matches(evening):
    evening.enter([5, 4, 3, 2])
    other = evening.ledger.match(evening.ledger.add(result("Ana=10 Ben=1")))
    evening.owner.post(f"{evening.address}/plan", data={"name": "Friday", "rounds": 2, "day": "2026-03-21"})
    assert evening.ledger.match(1).result.played_on == datetime.date(2026, 3, 21)
    assert evening.ledger.match(other.id) == other


def test_a_count_far_past_the_goal_is_questioned(evening):
    asked = evening.enter([77, 4, 3, 2])
    assert refused(asked, "77")
    assert evening.ledger.matches() == []
    assert refused(evening.enter([78, 4, 3, 2], sure=hidden(asked, "sure")), "78")
    evening.enter([77, 4, 3, 2], sure=hidden(asked, "sure"))
    assert scores(evening) == [77, 4, 3, 2]


def test_a_game_that_record_already_has_becomes_the_tables(evening):
    typed = result(" ".join(map("{}={}".format, evening.names(1)[0], [10, 4, 3, 2])))
    evening.ledger.add(replace(typed, played_on=evening.now.day))
    asked = evening.enter([10, 4, 3, 2])
    assert re.findall(r'name="(same|sure)"', asked.text) == ["same", "sure"]
    evening.enter([10, 4, 3, 2], same=hidden(asked, "same"))
    assert scores(evening) == [10, 4, 3, 2]
