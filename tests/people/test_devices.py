import secrets

from mantis.people import store
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from tests.people.house import Table, secret_in
from tests.server import auth

PLAY_NOW = ({"unnamed": True}, {"bot": "casual"})


def test_a_first_game_asks_nothing_and_stays_with_the_name_given_later(house):
    phone = house.member()
    phone.table(*PLAY_NOW, start=True).finish()
    phone.post("/me/name", data={"person": phone.person, "name": " Anna "})
    assert phone.table(*PLAY_NOW, start=True).finish().seats()[0] == "Anna"
    first, second = house.games(phone)
    assert (first.seat, first.bots, first.replay_from) == (0, [None, "casual"], None)
    assert set(first.moved_by) == {"player", "bot"}
    assert house.games(phone, after=first.id) == [second]
    assert "<b>2</b> <span>finished games" in phone.get("/me").text


def test_a_game_keeps_when_the_coach_was_asked_and_where_a_replay_began(house):
    phone = house.member()
    table = phone.table(*PLAY_NOW, start=True, coach=True)
    table.finish(lambda turn: turn == 0 and table.send("GET", "/advice", 0).raise_for_status())
    Table(phone, table.send("POST", "/retries", turn=2, seat=0, pace=0).json()).finish()
    game, replay = house.games(phone)
    assert (game.asked_coach, replay.asked_coach, replay.replay_from) == ([0], [], 2)
    assert len(replay.moved_by) == len(replay.record["moves"])


def test_a_lost_answer_makes_no_second_person_and_a_script_makes_none(house):
    phone, script, again = house.member(), house.visitor(), {"Idempotency-Key": secrets.token_hex()}
    script.post(
        "/api/tables", json={"seats": PLAY_NOW}, headers=auth(house.services.keys.owner)
    ).raise_for_status()
    assert not script.cookies
    retried = house.visitor()
    retried.cookies.update(phone.cookies)
    for each in (phone, retried):
        each.post("/api/tables", json={"seats": PLAY_NOW}, headers=again)
    assert retried.person == phone.person


def test_a_shared_tablet_gives_each_game_to_whoever_is_playing(house):
    tablet = house.member().called("Anna")
    anna = tablet.person
    assert "already on this device" in tablet.post("/me/add", data={"name": "ANNA"}).text
    assert tablet.called("Ben").table(*PLAY_NOW).seats()[0] == "Ben"
    tablet.table("anna", "Cy", "Ben").finish()
    assert [game.seat for game in house.games(tablet)] == [2]
    assert "Anna</bdi>’s page" in tablet.post("/me/switch", data={"person": anna}).text
    assert [game.seat for game in house.games(tablet)] == [0]
    assert house.member().post("/me/switch", data={"person": anna}).status_code == 403


def test_a_link_carries_a_person_until_it_is_replaced_and_no_secret_is_stored(house):
    phone, tablet = house.member().claims("Anna"), house.visitor()
    link = phone.link()
    assert phone.link() == link
    assert "HttpOnly" in tablet.opens(link).headers["set-cookie"]
    assert (tablet.person, tablet.get("/results/new").status_code) == (phone.person, 200)
    assert not any(secret.encode() in house.stored() for secret in (link, *tablet.cookies.values()))

    new = secret_in(phone.post("/me/link", data={"person": phone.person}))
    assert (tablet.get("/results").status_code, tablet.opens(link).status_code) == (401, 403)
    assert tablet.opens(new).status_code == 200


def test_guessing_and_crowding_are_limited(house, monkeypatch):
    phone = house.visitor().called("Anna")
    link = phone.link()
    monkeypatch.setattr(store, "MAX_ON_A_DEVICE", 1)
    assert "already holds 1 people" in phone.post("/me/add", data={"name": "Ben"}).text
    assert phone.post("/me/add", data={"name": "Guest 2"}).status_code == 422
    guesser = house.visitor()
    assert {guesser.opens(f"guess{n}").status_code for n in range(MAX_WRONG_GUESSES)} == {403}
    assert guesser.opens(link).status_code == 429


def test_only_its_person_or_an_organiser_resumes_or_abandons_a_members_table(house):
    ana, ben = house.member().called("Ana"), house.member().called("Ben")
    table = ana.table(*PLAY_NOW, start=True)
    resume = f"{table.path}/seats/0/resume"
    assert (ben.post(resume).status_code, ben.delete(table.path).status_code) == (403, 403)
    assert ["data-abandon" in each.get("/").text for each in (ana, ben)] == [True, False]
    assert [each.post(resume).status_code for each in (ana, house.owner())] == [201, 201]
    assert ana.delete(table.path).status_code == 204


def test_a_made_up_review_key_opens_no_review(house):
    table = house.member().table(*PLAY_NOW, start=True).finish()
    uid = house.services.hall.tables[table.room()["code"]].room.uid
    assert house.visitor().get("/api/review", params={"table": f"{uid}.é"}).status_code == 404


def test_a_guest_is_offered_only_what_they_can_do(house):
    page = house.visitor().called("Gus").get("/me").text
    assert "Join a table" in page
    assert "you need the link" in page
