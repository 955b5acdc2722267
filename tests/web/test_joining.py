"""Whatever is put in the box for a table's code leads somewhere, or says what to do."""

from tests.web.client import Room


def join(server, typed):
    return server.http.get("/join", params={"code": typed})


def test_a_pasted_link_works_or_says_where_it_belongs(server):
    code = Room.opened(server, "Ana").code
    for link in (f"Come and play! {server.url}/t/{code}", f"gamenight.test/t/{code}/tv#resume"):
        assert join(server, link).headers["location"] == f"/t/{code}"
    assert "address bar" in join(server, f"{server.url}/results").text


def test_a_used_seat_code_says_to_ask_for_another(server):
    room = Room.opened(server, "Ana")
    offer = room.send("POST", "/seats/0/pass", 0).json()
    assert join(server, offer["link"]).headers["location"] == f"/t/{room.code}#{offer['seat_pass']}"
    room.send("POST", "/claims", seat_pass=offer["seat_pass"]).raise_for_status()
    refused = join(server, offer["seat_pass"])
    assert refused.status_code == 404
    assert "used, or older than 10 minutes: ask the host for a new one" in refused.text


def test_a_made_up_name_passes_over_one_that_is_taken(server):
    seats = [{"name": "Player 2"}, {"unnamed": True}, {"unnamed": True}]
    headers = {"Authorization": f"Bearer {server.key}"}
    code = server.http.post("/api/tables", json={"seats": seats, "start": True}, headers=headers).json()[
        "code"
    ]
    names = [seat["name"] for seat in Room(server, code, []).get()["seats"]]
    assert names == ["Player 2", "Player 3", "Player 4"]
