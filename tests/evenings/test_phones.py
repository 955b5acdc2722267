"""What the evening's code allows, and what it does not."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.evenings.pages import EIGHT, hidden, refused
from tests.results.helpers import result
from tests.server import auth, eventually


@pytest.fixture
def evening(night):
    started = night(EIGHT)
    started.step("round")
    return started


def test_a_phone_says_where_to_sit(evening):
    first, second, *_ = evening.names(1)[1]
    assert "Table 2,</span> <span>you start" in evening.phone(first.upper()).get(evening.link).text
    assert "you go 2nd" in evening.phone(second).get(evening.link).text
    assert "you play from round 2" in evening.phone("<b>Zed").get(evening.link).text
    assert "<b>Zed" not in evening.owner.get(evening.address).text


def test_a_name_has_one_phone_until_it_is_freed(evening):
    ana, other = evening.phone("Ana"), evening.phone("Ben")
    assert ana.post(f"{evening.link}/join", data={"name": "Ana"}).is_redirect
    other.post(f"{evening.link}/free", data={"entrant": 1})
    assert refused(
        other.post(f"{evening.link}/join", data={"name": "ana"}), "Another phone has joined as Ana"
    )
    evening.change("Ana", "free")
    assert other.post(f"{evening.link}/join", data={"name": "ana"}).is_redirect
    assert "Who are you?" in ana.get(evening.link).text


def test_a_name_near_a_listed_one_is_questioned_once_and_can_be_merged_before_it_plays(night):
    evening = night("Margarethe Ben Cy")
    phone = evening.device()
    phone.get(evening.link)
    asked = phone.post(f"{evening.link}/join", data={"name": "Margarete"})
    assert refused(asked, "Did you mean Margarethe?")
    assert 'name="sure" value="Margarete"' in asked.text
    assert phone.post(f"{evening.link}/join", data={"name": "Margarete", "sure": "Margarete"}).is_redirect
    listed, *_, slip = evening.now.entrants
    page = f"{evening.club.prefix}/results/players/{slip.who}"
    assert f'href="{page}?mend' in evening.owner.get(evening.address).text
    assert f'value="{listed.who}">Margarethe' in evening.owner.get(page).text
    assert evening.owner.get(f"{page}/merge?into={listed.who}").is_success
    evening.owner.post(f"{page}/merge", data={"into": listed.who})
    assert [each.name for each in evening.now.entrants] == ["Margarethe", "Ben", "Cy"]


def test_the_code_opens_its_own_table_and_nothing_else_of_the_club(evening):
    evening.ledger.add(result("Secretia=10 Ana=3"))
    phone = evening.phone(evening.names(1)[0][0])
    for page in ("", "/screen", "/print", "/rounds/1/tables/1"):
        assert "Secretia" not in phone.get(evening.link + page).raise_for_status().text
    assert refused(evening.enter(number=2, by=phone), "only the players at table 2")
    assert refused(evening.enter(by=evening.device()), "only the players at table 1")
    assert phone.get(evening.table(round=2)).status_code == 404
    for path in (evening.address, f"{evening.club.prefix}/results", f"{evening.club.prefix}/results/new"):
        assert phone.get(path).status_code == 401
    assert phone.get(evening.link.removeprefix(evening.club.prefix)).status_code == 404
    evening.step("code")
    assert refused(phone.get(evening.link), "no evening has this code")


def test_a_reader_sees_the_evening_without_its_code_and_a_member_cannot_run_it(evening):
    for page in ("", "/screen", "/print"):
        text = evening.device("reader").get(evening.address + page).text
        assert "Ana" in text
        assert evening.now.code not in text
    member = evening.device("member")
    assert evening.enter(by=member).is_redirect
    assert member.post(f"{evening.address}/steps/delete", data={"begun": 1}).status_code == 403


def test_two_phones_that_send_one_result_at_once_make_one_match(evening):
    phones = [evening.phone(name) for name in evening.names(1)[0]]
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(lambda phone: evening.enter(by=phone).is_redirect, phones))
    assert len(evening.ledger.matches()) == 1


def test_a_second_phone_is_shown_the_counts_that_it_would_replace(evening):
    names = evening.names(1)[0]
    one, other = map(evening.phone, names[:2])
    evening.enter([10, 8, 6, 4], by=one)
    asked = evening.enter([8, 10, 6, 4], by=other)
    assert refused(asked, f"other counts for this table: {names[0]} 10")
    assert evening.points()[names[0]] == 12
    assert evening.enter([8, 10, 6, 4], by=other, replaces=hidden(asked, "replaces")).is_redirect
    assert (evening.points()[names[0]], len(evening.ledger.matches())) == (8, 1)

    evening.step("round", anyway=1)
    assert refused(one.get(evening.table(round=1)), "only an organiser")
    assert refused(evening.enter(by=one, round=1), "only an organiser")


@pytest.mark.parametrize(
    ("counts", "why"),
    [
        ([10, 11, 0, 0], "each reached the goal"),
        ([10, "lots", 0, 0], "whole number"),
        ([10, -1, 0, 0], "negative"),
        ([10, "", 0, 0], "no count for"),
        ([9, 9, 0, 0], "tie for first"),
    ],
)
def test_counts_are_checked_as_on_the_record_form(evening, counts, why):
    response = evening.enter(counts)
    assert refused(response, why)
    assert hidden(response, "count1") == str(counts[1])
    assert evening.ledger.matches() == []


def test_a_tie_is_settled_by_the_tanks_and_somebody_may_not_have_played(evening):
    names = evening.names(1)[0]
    assert evening.enter([9, "", 9, 0], absent1="on", won2="on").is_redirect
    assert evening.points() == {names[2]: 12, names[0]: 6, names[3]: 0}
    form = evening.owner.get(evening.table())
    assert re.findall(r'name="(\w+)" checked', form.text) == ["absent1", "won2"]
    assert evening.enter(
        [10, "", 9, 0], absent1="on", won2="on", replaces=hidden(form, "replaces")
    ).is_redirect
    assert evening.points()[names[0]] == 12


def test_a_page_is_sent_again_only_when_something_has_changed(evening):
    asking = f"{evening.link}?seen={hidden(evening.owner.get(evening.link), 'version')}"
    assert evening.owner.get(asking).status_code == 204
    evening.enter()
    eventually(lambda: evening.owner.get(asking).status_code == 200)


def test_a_table_on_screen_is_dealt_in_the_drawn_order_and_files_itself(night):
    evening = night(EIGHT, rules="direct", goal=5)
    evening.step("round")
    names, http = evening.names(1)[0], evening.owner
    phones = [evening.phone(name) for name in names[1:3]]
    path = f"{evening.table()}/room?line_up={evening.now.sitting(1, 1).line_up}"
    answers = [phone.post(path).json() for phone in phones]
    assert [[seat["seat"] for seat in answer["seats"]] for answer in answers] == [[0, 1, 3], [2]]
    assert evening.device().post(path).status_code == 403
    assert refused(evening.step("again"), "game on screen")

    tokens = {seat["seat"]: seat["token"] for answer in answers for seat in answer["seats"]}
    room = f"/api/rooms/{answers[1]['code']}"
    state = http.get(room).json()
    assert ([seat["name"] for seat in state["seats"]], state["game"]["to_move"], state["goal"]) == (
        names,
        0,
        5,
    )
    while not (game := state["game"])["over"]:
        move = {"turn": game["turn"], "target": game["to_move"]}
        state = http.post(f"{room}/moves", json=move, headers=auth(tokens[game["to_move"]])).json()
    assert eventually(evening.points)[names[game["winners"][0]]] == 12
    assert [seat.kind for seat in evening.now.sitting(1, 1).match.result.seats] == ["player"] * 4
    assert refused(evening.enter([5, 0, 0, 0], by=phones[0]), "played on screen")
    for again in ("rematch", "lobby", "lobby?call_off=true"):
        assert refused(http.post(f"{room}/{again}", headers=auth(tokens[0])), "plays one game")


def test_a_phone_says_that_it_is_the_final_and_who_won_it(night):
    evening = night("Ana Ben Cy Dee", rounds=1)
    phones = [evening.phone(name) for name in ("Ana", "Ben", "Dee")]
    evening.play_round()
    evening.step("final", size=3)

    def headlines():
        pages = (phone.get(evening.link).text for phone in phones)
        return [
            re.sub("<.*?>", "", "".join(re.findall(r'(?s)"your-table">(.*?)</p>', each))).strip()
            for each in pages
        ]

    assert headlines() == ["The final: you start", "The final: you go 2nd", ""]
    evening.enter([1, 10, 2])
    assert headlines() == ["The final is over", "You won the final!", "The final is over"]
