"""What each release stored still opens whole. These files are never edited."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests import homes
from tests.games import token
from tests.server import Server
from tests.storage.upgrading import Sample
from tests.storage.visits import VISITS
from tests.web.client import Room

FIRST = Path(__file__).with_name("released") / "1.0.0"


def expected():
    return json.loads((FIRST / "expected.json").read_bytes())


def standings(cli):
    return [
        [row["name"], row["played"], row["wins"]] for row in json.loads(cli("standings", "--json").stdout)
    ]


def test_the_first_releases_databases_open(data_folder, cli):
    for name in ("rooms", "results"):
        with closing(sqlite3.connect(data_folder / f"{name}.sqlite3")) as database:
            database.executescript((FIRST / f"{name}.sql").read_text(encoding="utf-8"))
            if name == "rooms":
                # Or they would have expired.
                database.executescript(f"UPDATE rooms SET changed = {time.time()}")
    homes.load(data_folder)
    with Server(data_folder) as server:
        for code, fields in expected()["rooms"].items():
            room = Room(server, code, []).get()
            # A room may have gained fields since.
            assert all(room[part].items() >= old.items() for part, old in fields.items())
        assert Room(server, "TXTXC", [token(0), token(1)]).score().status_code == 200
    assert standings(cli) == expected()["standings"]


@pytest.mark.parametrize("export", ["export.json", "export.csv"])
def test_the_first_releases_exports_read_back(export, cli):
    assert json.loads(cli("import", FIRST / export, "--json").stdout)["skipped"] == []
    assert standings(cli) == expected()["standings"]


PUBLIC = "a_visitor_keeps_their_table_and_their_club"
# Those that share a server, in an order in which none changes what a later one sees.
SHARING = {
    "clubs": [
        "results_are_whole",
        "devices_are_still_signed_in",
        "commands_find_the_clubs_and_the_saved_game",
        "an_entrant_gets_back_to_the_game_on_screen",
        "matches_keep_their_authors",
        "links_and_keys_give_what_they_gave",
    ],
    "people": ["people_keep_their_progress_and_their_shared_phone", "tables_carry_on"],
}
ROUNDS = SHARING | {name: [name] for name in VISITS if not any(name in each for each in SHARING.values())}


def pytest_generate_tests(metafunc):
    if "kind" in metafunc.fixturenames:
        cases = [("sqlite", name) for name in ROUNDS]
        if metafunc.config.getoption("postgres"):
            # There the SQLite sample is moved in by `mantis database load`.
            cases = [("sqlite", "clubs"), *(("postgres", name) for name in ROUNDS)]
        metafunc.parametrize(("kind", "visits"), cases)


def cut_to(known, found):
    """Without the fields that a later release has added."""
    if isinstance(known, dict) and isinstance(found, dict) and known:
        return {name: cut_to(known[name], found[name]) for name in known if name in found}
    if isinstance(known, list) and isinstance(found, list) and len(known) == len(found):
        return list(map(cut_to, known, found))
    return found


@pytest.mark.server
def test_after_1c2186c(kind, visits, data_folder):
    with Sample(kind, data_folder).served(*["--public"] * (visits == PUBLIC)) as sample:
        for visit in ROUNDS[visits]:
            answered, found = sample.expected["answers"][visit], json.loads(json.dumps(VISITS[visit](sample)))
            assert cut_to(answered, found) == answered, visit
