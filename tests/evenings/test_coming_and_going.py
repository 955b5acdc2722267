"""Names that are doubled or mistyped, players who leave, and phones that are lost."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pytest

from mantis.evenings import drawing
from mantis.evenings.points import ranking
from mantis.people.merging import merge_players, rename_player
from tests.evenings.pages import EIGHT, hidden, refused
from tests.reading import plain
from tests.results.helpers import result
from tests.server import auth, eventually


def forget(phone):
    assert not phone.post(
        "/me/forget", data={"sure": 1, "person": hidden(phone.get("/me/forget"), "person")}
    ).is_error


def test_forgetting_two_people_changes_no_rank(night):
    evening = night(EIGHT, rounds=2)
    phones = [evening.phone(name) for name in ("Ana", "Hal")]
    evening.play_round()
    evening.play_round()
    evening.step("finish")

    def ranks():
        return {row.entrant.number: (row.rank, row.points, row.opposition) for row in ranking(evening.now)}

    before = ranks()
    for phone in phones:
        forget(phone)
    assert ranks() == before
    assert not {"Ana", "Hal"} & evening.points().keys()


def test_somebody_forgotten_is_drawn_no_more(night):
    evening = night(EIGHT)
    phone = evening.phone("Ana")
    evening.play_round()
    forget(phone)
    assert sorted(chain(*evening.names(2))) == EIGHT.split()[1:]
    assert "Ana" not in evening.owner.get(evening.address).text


def test_two_entrants_who_are_merged_have_one_row(night):
    evening = night("Ana Ben Cy", rounds=2)
    evening.play_round()
    evening.change("Ana", "leave")
    evening.add("Anna")
    evening.play_round()
    merge_players(evening.ledger, *(evening.ledger.player(name).id for name in ("Ana", "Anna")))
    assert evening.points() == {"Anna": 24, "Ben": 12, "Cy": 0}


def test_a_latecomer_who_sat_in_keeps_her_points_when_she_leaves(night):
    evening = night("Ana Ben Cy")
    evening.play_round()
    evening.add("Ivy")
    evening.ledger.edit(1, result("Ivy=10 Ana=3 Ben=2 Cy=1"))
    evening.ledger.delete(1)
    evening.change("Ivy", "leave")
    evening.ledger.restore(1)
    assert evening.points()["Ivy"] == 12


def test_a_second_sam_is_mentioned(night):
    evening = night()
    phone = evening.phone("Ana")
    for client, sent, name in (
        (evening.owner, evening.add("Sam, Ben, sam"), "Sam"),
        (evening.owner, evening.add("Sam"), "Sam"),
        (phone, phone.post(f"{evening.link}/join", data={"name": "Ana"}), "Ana"),
    ):
        notice = plain(client.get(sent.headers["location"])).partition("Already here:")[2]
        assert name in notice.partition("For somebody else")[0]
    assert [each.name for each in evening.now.entrants] == ["Ana", "Sam", "Ben"]


def test_a_name_that_is_let_go_leaves_unless_it_was_listed_or_has_played(night):
    evening = night("Ana Ben Cy")
    phones = {name: evening.phone(name) for name in ("Ana", "Dee")}
    evening.play_round()
    phones["Smaa"] = evening.phone("Smaa")
    for each in evening.now.entrants:
        if each.name in phones:
            phones[each.name].post(f"{evening.link}/free", data={"entrant": each.number})
    assert [(each.name, each.keeper) for each in evening.now.entrants] == [
        (name, None) for name in ("Ana", "Ben", "Cy", "Dee")
    ]
    assert sorted(*evening.names(2)) == ["Ana", "Ben", "Cy", "Dee"]


def test_two_hundred_long_names_in_any_script_come_in_at_once(night):
    for letter in "Ж𠀀":
        evening = night(" ".join(f"{letter * 37}{number}" for number in range(200)))
        assert len(evening.now.entrants) == 200


@pytest.mark.parametrize("listed", ["", "Robin"])
def test_a_former_name_tells_a_guest_nothing(night, listed):
    evening = night()
    evening.ledger.add(result("Roberta=10 Ana=1"))
    rename_player(evening.ledger, evening.ledger.player("Roberta").id, "Robin")
    if listed:
        evening.phone(listed)
    phone = evening.phone("Roberta")
    assert "Robin" not in phone.get(evening.link).text
    assert evening.change("Roberta", "recognise").is_redirect
    assert [each.name for each in evening.now.entrants] == ["Robin"]


def test_the_last_player_of_a_table_has_a_bye(night):
    evening = night("Ana Ben Cy Dee Eli Fay", size=3)
    evening.step("round")
    last, *others = evening.names(1)[0]
    phone = evening.phone(last)
    for name in others:
        evening.change(name, "leave")
    evening.enter(number=2)
    assert "You get 4 points" in phone.get(evening.link).text
    assert refused(
        phone.post(f"{evening.table()}/room?line_up={evening.now.sitting(1, 1).line_up}"), "has left"
    )
    assert evening.points()[last] == 4
    assert evening.step("round").is_redirect
    assert "still needs" not in phone.get(evening.link).text


@pytest.fixture
def three(night):
    evening = night("Ana Ben Cy", goal=5)
    evening.step("round")
    return evening


def test_stand_ins_finish_a_game_for_those_who_have_left(three):
    last, *others = three.names(1)[0]
    phone = three.phone(last)
    room, tokens = three.on_screen(phone)
    for name in others:
        three.change(name, "leave")
    three.on_screen(phone, everyone=True)
    assert [seat["stand_in"] for seat in phone.get(room).json()["seats"]] == [False, True, True]
    phone.post(f"{room}/moves", json={"turn": 0, "target": 0}, headers=auth(tokens[0])).raise_for_status()
    eventually(lambda: phone.get(room).json()["game"]["turn"] > 1)


@pytest.mark.parametrize("mended_by", ["a new link", "a freed name"])
def test_a_lost_phone_acts_no_more(three, mended_by):
    first, second, _ = three.names(1)[0]
    lost, friend, new = three.phone(first), three.phone(second), three.device()
    room, tokens = three.on_screen(lost)
    _, friends = three.on_screen(friend)
    if mended_by == "a new link":
        new.get("/me/welcome")
        secret = lost.get("/me/link").text.partition("/me/welcome#")[2][:32]
        assert new.post("/me/welcome", data={"secret": secret}).is_redirect
        assert new.post("/me/link", data={"person": hidden(new.get("/me/link"), "person")}).is_redirect
    else:
        three.change(first, "free")
        new = three.phone(first)

    def move(token, turn):
        return friend.post(f"{room}/moves", json={"turn": turn, "target": turn}, headers=auth(token))

    assert [move(token, 0).status_code for token in tokens.values()] == [403, 403]
    assert refused(three.enter(by=lost), "only the players")
    assert move(three.on_screen(new)[1][0], 0).is_success
    assert move(friends[1], 1).is_success


def test_a_game_on_screen_follows_its_players_through_a_new_name_and_a_merge(three):
    names, ledger = three.names(1)[0], three.ledger
    phones = [three.phone(name) for name in names]
    room, _ = three.on_screen(phones[0])
    ledger.add(result("Zed=10 Yan=1"))
    rename_player(ledger, ledger.player(names[0]).id, "Xia")
    merge_players(ledger, ledger.player(names[1]).id, ledger.player("Zed").id)
    answers = [three.on_screen(phone) for phone in phones]
    assert [(each, list(tokens)) for each, tokens in answers] == [(room, [0]), (room, [1]), (room, [2])]
    three.play_out(room, {seat: token for _, tokens in answers for seat, token in tokens.items()})
    assert three.points().keys() == {"Xia", "Zed", names[2]}
    assert [len(phone.get("/me/data").json()["games"]) for phone in phones] == [1, 1, 1]


def test_others_can_write_while_a_draw_is_made(night, monkeypatch):
    evening, draw, recorded = night(EIGHT), drawing.draw, []

    def draw_while_somebody_records(*wanted):
        with ThreadPoolExecutor() as elsewhere:
            recorded.append(elsewhere.submit(evening.ledger.add, result("Zed=10 Yan=1")).result(30))
        return draw(*wanted)

    monkeypatch.setattr(drawing, "draw", draw_while_somebody_records)
    evening.step("round")
    evening.phone("Ivy")
    evening.change("Ana", "leave")
    ivy, hal = (evening.ledger.player(name).id for name in ("Ivy", "Hal"))
    assert evening.owner.post(
        f"{evening.club.prefix}/results/players/{ivy}/merge", data={"into": hal}
    ).is_redirect
    assert len(recorded) == 4
    assert sorted(chain(*evening.names(2))) == EIGHT.split()[1:]
