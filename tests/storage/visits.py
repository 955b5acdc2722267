"""What users do on coming back to a sample. Its expected.json has what its own release answered to each."""

import json

from tests.server import auth, eventually
from tests.storage.upgrading import mantis
from tests.web.client import Room, frame

VISITS = {}


def visit(*options):
    def add(function):
        def run(sample):
            with sample.served(*options):
                late = sample.expected["tables"]["not yet filed"]["code"]
                eventually(lambda: sample.device().is_filed(late))
                return function(sample, sample.expected)

        VISITS[function.__name__] = run
        return function

    return add


def rights(device, made):
    roles = {name: device.role(club) for name, club in made["clubs"].items()}
    return {"owner": device.is_the_owners(), "roles": [f"{name}: {roles[name]}" for name in roles]}


def export(sample, club):
    return sample.owner().http.get(f"{club}/results/export.json").raise_for_status().json()


@visit()
def results_are_whole(sample, made):
    exports = {name: export(sample, club) for name, club in made["clubs"].items()}
    # It is given at filing.
    del exports["Library"]["matches"][-1]["id"]
    return exports


@visit()
def commands_find_the_clubs_and_the_saved_game(sample, made):
    def standings(club):
        rows = json.loads(mantis(sample.folder, "standings", "--club", club, "--json"))
        return [[row["name"], row["played"], row["wins"]] for row in rows]

    [saved] = (sample.folder / "unfinished").iterdir()
    mantis(sample.folder, "play", "--resume", saved, stdin="score\n" * 100)
    return {club: standings(club) for club in ("Home", "Hill Juniors")}


@visit()
def devices_are_still_signed_in(sample, made):
    devices = {name: sample.device(name) for name in made["devices"]}
    return {name: rights(each, made) | {"person": each.person()} for name, each in devices.items()}


@visit()
def links_and_keys_give_what_they_gave(sample, made):
    def given(link):
        device = sample.device().opens(link)
        found = rights(device, made) | {"person": (device.person() or {}).get("name")}
        if "?key=" in link:
            script = sample.device()
            script.http.headers.update(auth(link.partition("?key=")[2]))
            found["as a key"] = rights(script, made)
        return found

    return {name: given(link) for name, link in made["links"].items()}


@visit()
def people_keep_their_progress_and_their_shared_phone(sample, made):
    phone = sample.device("shared phone")
    found = {"sharers": phone.sharers(), "Ana": sample.device("Ana").progress()}
    for name in found["sharers"]:
        phone.switch_to(name)
        found[name] = phone.person()
    return found


@visit()
def matches_keep_their_authors(sample, made):
    owner, found = sample.owner(), {}
    for name, match in made["matches"].items():
        may = [each for each in ("Ana", "Ben", "shared phone") if sample.device(each).may_correct(match)]
        found[name] = {"authors": owner.authors(match), "may correct": may}
    owner.send(made["matches"]["deleted"], "Restore").raise_for_status()
    assert not any(match.get("deleted") for match in export(sample, "")["matches"])
    return found | {"leavers": owner.leavers("")}


@visit()
def tables_carry_on(sample, made):
    device, tables, found = sample.device(), made["tables"], {}
    for name, table in tables.items():
        with Room(sample.server, table["code"], []).socket() as socket:
            room = frame(socket)
        seats = [[seat["name"], seat["bot"], seat["guest"]] for seat in room["seats"]]
        found[name] = {"seats": seats, "waiting": [each["name"] for each in room["waiting"]]}
        found[name] |= {part: room[part] for part in ("game", "settings", "round", "practice")}
    for name, address in made["reviews"].items():
        found[name] = device.http.get(address).raise_for_status().json()["record"]["moves"]

    assert Room(sample.server, **tables["lobby"]).send("POST", "/start", 0).is_success
    playing = Room(sample.server, tables["playing"]["code"], [*tables["playing"]["tokens"]])
    assert playing.score().is_success
    moved = playing.send("POST", "/claims", seat_pass=made["seat pass"]).raise_for_status().json()
    playing.tokens[moved["seat"]] = moved["token"]
    ben = sample.device("Ben")
    before = ben.person()["games"]
    found["scores"] = device.play_out(playing.code, playing.tokens)
    eventually(lambda: device.is_filed(playing.code) and ben.person()["games"] != before)
    found["Ben"] = {part: ben.person()[part] for part in ("games", "players")}
    return found


@visit()
def evenings_carry_on(sample, made):
    owner, evenings = sample.owner(), made["evenings"]
    found = {name: owner.ranking(each["page"]) for name, each in evenings.items()}
    found["by its link"] = sample.device().ranking(evenings["finished"]["link"])
    assert sample.device().http.get(made["replaced evening link"]).is_client_error
    page, link = evenings["going on"]["page"], evenings["going on"]["link"]
    phones = ["Ana", "parent", *(name for name in made["devices"] if "entrant" in name)]
    found["places"] = {name: sample.device(name).places(link) for name in phones}

    sample.device(made["phone with cards"]).enter_counts(link, [6, 1, 3])
    table, before = made["tables"]["evening"], owner.ranking(page)
    found["scores"] = owner.play_out(table["code"], table["tokens"])
    eventually(lambda: owner.ranking(page) != before)
    owner.send(page, "Start round 3").raise_for_status()
    found["after the round"] = owner.ranking(page)
    return found


@visit()
def an_entrant_gets_back_to_the_game_on_screen(sample, made):
    return sample.device(made["phone on screen"]).go_to_the_game(made["evenings"]["going on"]["link"])


@visit("--public")
def a_visitor_keeps_their_table_and_their_club(sample, made):
    table, visitor = made["tables"]["a visitor's"], sample.device("visitor")
    path = f"/api/rooms/{table['code']}"
    assert Room(sample.server, **table).score().is_success
    assert sample.device().http.delete(path).is_client_error
    assert visitor.http.delete(path).is_success
    return rights(sample.device("founder"), made)
