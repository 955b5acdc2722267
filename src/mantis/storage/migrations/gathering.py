"""Moves what releases up to 1c2186c kept in many databases into the main one, whole or not at all.

They had `people`, `clubs`, `keys` (in PostgreSQL) and each club's `results`. Nothing else knows their shapes.
"""

import hashlib
import itertools
import json
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

import sqlalchemy as sa

from mantis.core.names import name_key
from mantis.storage.club_ids import FIRST_CLUB
from mantis.storage.database import Database, migrate
from mantis.storage.folder import StorageError
from mantis.storage.home import MAIN, Home, Served
from mantis.storage.sqlite.home import FolderHome
from mantis.storage.unused import is_unused
from mantis.words.messages.storage import Storage

Row = dict[str, Any]
# The fingerprint of each database that has been copied, until they have all been dropped.
_GATHERED = "gathered"
_HOUSEHOLD_SALT = "household.salt"
_ROWS_AT_ONCE = 2000


def gather(home: Home) -> None:
    with home.excluding_others("upgrading"), ExitStack() as stack:
        # Another process may have been first.
        if not (old := home.older_names()):
            return
        try:
            stack.enter_context(home.unserved())
        except Served:
            raise StorageError(Storage.older_server(place=str(home))) from None
        found = {name: _fingerprint(home, name) for name in old}
        store = stack.enter_context(closing(home.store(MAIN)))
        migrate(store, MAIN, "0001", at_least=True)
        with store.migrating() as db:
            new = _Main(db)
            if not new.gathered() and is_unused(db):
                db.exec_driver_sql("DELETE FROM grants")
                db.exec_driver_sql("DELETE FROM clubs")
                _copy_all(home, old, new)
                new.note(_GATHERED, json.dumps(found))
            # Nothing is dropped unless it is just as it was copied.
            if not found.items() <= new.gathered().items():
                raise StorageError(Storage.two_ages(place=str(home), files=", ".join(old[:5])))
        if isinstance(home, FolderHome):
            (home.folder / _HOUSEHOLD_SALT).unlink(missing_ok=True)
        for name in old:
            home.drop(name)
        with store.writing() as db:
            db.exec_driver_sql(f"DELETE FROM notes WHERE name = '{_GATHERED}'")


def _fingerprint(home: Home, name: str) -> str:
    total = 0
    with closing(Database(home, name)) as database, database.reading() as db:
        for table in sa.inspect(db).get_table_names():
            for row in db.exec_driver_sql(f'SELECT * FROM "{table}"'):
                total += int.from_bytes(hashlib.sha256(ascii((table, *row)).encode()).digest()[:8])
    return f"{total:x}"


class _Tables:
    """One database's tables, with the types that its own catalogue gives them."""

    def __init__(self, db: sa.Connection, shapes: sa.MetaData | None = None) -> None:
        self.db, self.shapes = db, shapes or sa.MetaData()
        if not self.shapes.tables:
            for name in sa.inspect(db).get_table_names():
                columns = sa.inspect(db).get_columns(name)
                sa.Table(name, self.shapes, *(sa.Column(each["name"], each["type"]) for each in columns))

    def rows(self, name: str, *order: str) -> Iterator[Row]:
        query = self.shapes.tables[name].select().order_by(*order).execution_options(yield_per=_ROWS_AT_ONCE)
        return (row._asdict() for row in self.db.execute(query))

    def last_number(self, name: str) -> int:
        """Even one that was given to a row which has since gone."""
        if self.db.dialect.name == "sqlite":
            given = self.db.scalar(
                sa.text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": name}
            )
        else:
            given = self.db.exec_driver_sql(f"SELECT last_value FROM {name}_id_seq WHERE is_called").scalar()
        return max(given or 0, self.db.scalar(sa.select(sa.func.max(self.shapes.tables[name].c.id))) or 0)


class _Main(_Tables):
    def gathered(self) -> dict[str, str]:
        notes = {row["name"]: row["text"] for row in self.rows("notes")}
        return dict(json.loads(notes.get(_GATHERED, "{}")))

    def note(self, name: str, text: str | None) -> None:
        self.db.execute(sa.text("DELETE FROM notes WHERE name = :name"), {"name": name})
        self.add("notes", [{"name": name, "text": text}])

    def add(self, name: str, rows: Iterable[Row], **same: object) -> None:
        table, rest = self.shapes.tables[name], iter(rows)
        while batch := list(itertools.islice(rest, _ROWS_AT_ONCE)):
            kept = [{key: value for key, value in (row | same).items() if key in table.c} for row in batch]
            self.db.execute(table.insert(), kept)

    def grant(self, role: str, **columns: object) -> None:
        self.add("grants", [columns], role=role, at=time.time())

    def count_on(self, name: str, last: int) -> None:
        if self.db.dialect.name == "sqlite":
            self.db.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            self.db.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, last))
        elif last:
            self.db.exec_driver_sql(f"SELECT setval('{name}_id_seq', {last})")


@contextmanager
def _opened(home: Home, name: str, shapes: sa.MetaData | None = None) -> Iterator[_Tables]:
    """In a transaction of its own, since PostgreSQL has too few locks for every club's tables at once."""
    with closing(Database(home, name)) as database, database.reading() as db:
        yield _Tables(db, shapes)


def _copy_all(home: Home, names: list[str], new: _Main) -> None:
    notes = {_HOUSEHOLD_SALT: home.note(_HOUSEHOLD_SALT)} if isinstance(home, FolderHome) else {}
    if "keys" in names:
        with _opened(home, "keys") as old:
            notes = {row["name"]: row["text"] for row in old.rows("notes")}
    household = notes.pop(_HOUSEHOLD_SALT, None)
    for name, text in notes.items():
        new.note(name, text)

    results = {
        int(name.partition("-")[2] or FIRST_CLUB): name for name in names if name.startswith("results")
    }
    blank: Row = {"zone": None, "salts": {}, "former_names": [], "used": None}
    clubs = {each: {**blank, "id": each, "name": f"Club {each}"} for each in results}
    clubs[FIRST_CLUB] = {**blank, "id": FIRST_CLUB, "name": "Home"}
    if "clubs" in names:
        with _opened(home, "clubs") as old:
            clubs |= {row["id"]: row for row in old.rows("clubs")}
    new.add("clubs", clubs.values())
    for club, row in clubs.items():
        salts = row["salts"] | ({"member": household} if club == FIRST_CLUB else {})
        for role, salt in salts.items():
            if salt:
                new.grant(role, club=club, salt=salt)

    people = set[str]()
    if "people" in names:
        with _opened(home, "people") as old:
            people = _copy_people(old, new)
    shapes = sa.MetaData()
    for club, name in results.items():
        with _opened(home, name, shapes) as old:
            _copy_results(old, new, club, people)


def _copy_people(old: _Tables, new: _Main) -> set[str]:
    people = list(old.rows("people"))
    new.add("people", people)
    for person in people:
        if person["link_hash"]:
            salt = ascii(("person", person["salt"]))
            new.grant("self", person=person["id"], salt=salt, proof=person["link_hash"])
    for device in list(old.rows("devices", "turn")):
        new.grant("self", person=device["person"], session=device["key_hash"])
    for name in ("games", "analyses", "decisions", "solved_puzzles", "tables_sat_at"):
        new.add(name, old.rows(name))
    for name in ("games", "decisions"):
        new.count_on(name, old.last_number(name))
    return {person["id"] for person in people}


class _Players:
    """A club's players, with a row too for each who was merged, forgotten, or an evening's guest."""

    def __init__(self, old: _Tables, people: set[str]) -> None:
        self.last, self.rows = old.last_number("players"), dict[int, Row]()
        for row in old.rows("players"):
            self.add(row["id"], row["name"])["guest"] = False
        for row in old.rows("merges"):
            self.add(row["former_id"], None)["merged_into"] = row["player_id"]
        for row in old.rows("claims"):
            if row["person"] in people:
                self.rows[row["player_id"]] |= {"person": row["person"], "after_match": row["after_match"]}
        for row in old.rows("leavers"):
            self.rows[row["player_id"]]["leaving"] = True

    def add(self, player_id: int, name: str | None) -> Row:
        unset = dict.fromkeys(("merged_into", "person", "after_match"))
        self.last = max(self.last, player_id)
        return self.rows.setdefault(
            player_id, {"id": player_id, "name": name, "guest": True, "leaving": False} | unset
        )

    def of(self, entrant: Row) -> Row:
        player = self.add(entrant["player_id"] or self.last + 1, entrant["guest_name"])
        return self.rows[player["merged_into"]] if player["merged_into"] else player


def _copy_results(old: _Tables, new: _Main, club: int, people: set[str]) -> None:
    players = _Players(old, people)
    everybody = list(old.rows("entrants", "evening_id", "number"))
    player_at = {(row["evening_id"], row["number"]): players.of(row) for row in everybody}
    # Two entrants who were merged are one.
    entrants: dict[tuple[int, int], Row] = {}
    for row in everybody:
        player_id = player_at[row["evening_id"], row["number"]]["id"]
        first = entrants.setdefault((row["evening_id"], player_id), row | {"player_id": player_id})
        first["here"] |= row["here"]
        if row["phone"]:
            new.grant("entrant", session=row["phone"], club=club, evening=row["evening_id"], player=player_id)

    sittings = list(old.rows("sittings"))
    drawn = {row["match_id"]: row for row in sittings}
    at_evenings = sorted(
        (seat for seat in old.rows("seats") if seat["match_id"] in drawn),
        key=lambda seat: (seat["match_id"], seat["seat"]),
    )
    guest_ids: dict[tuple[int, int], int] = {}
    for match_id, seats in itertools.groupby(at_evenings, key=lambda seat: seat["match_id"]):
        evening, numbers = drawn[match_id]["evening_id"], drawn[match_id]["entrants"]
        others = [players.rows[player] for at, player in entrants if at == evening]
        guest_ids |= _guests(list(seats), [player_at[evening, each] for each in numbers], others, players)
    for row in sittings:
        evening = row["evening_id"]
        numbers = (entrants[evening, player_at[evening, each]["id"]]["number"] for each in row["entrants"])
        row["entrants"] = list(dict.fromkeys(numbers))

    new.add("players", players.rows.values(), club=club)
    new.add("matches", old.rows("matches"), club=club, staged=False)
    seated = (row | {"guest_id": guest_ids.get((row["match_id"], row["seat"]))} for row in old.rows("seats"))
    new.add("seats", seated, club=club)
    for name in ("names", "sources", "records", "seasons", "champions", "evenings"):
        new.add(name, old.rows(name), club=club)
    new.add("entrants", entrants.values(), club=club)
    new.add("sittings", sittings, club=club)
    changes = ({key: row[key] for key in row.keys() - {"id"}} for row in old.rows("changes", "id"))
    new.add(
        "changes", (row if row["person"] in people else row | {"person": None} for row in changes), club=club
    )
    last = {name: old.last_number(name) for name in ("matches", "seasons", "evenings")} | {
        "players": players.last
    }
    new.add("numbers", ({"of": name, "last": number} for name, number in last.items()), club=club)


def _guests(
    seats: list[Row], drawn: list[Row], everybody: list[Row], players: _Players
) -> dict[tuple[int, int], int]:
    """Which entrant each guest's seat was. Those releases went by names, and then by order."""
    sat = {seat["player_id"] for seat in seats}
    free = {player["id"]: player for player in (*drawn, *everybody) if player["id"] not in sat}
    found = {}
    for seat in seats:
        name = name_key(seat["name"] or players.rows[seat["player_id"]]["name"])
        for player in free.values():
            if (player["guest"] or not seat["player_id"]) and name_key(player["name"] or "") == name:
                found[seat["match_id"], seat["seat"]] = free.pop(player["id"])["id"]
                break
    places = [(seat["match_id"], seat["seat"]) for seat in seats if seat["kind"] == "guest"]
    unseated = [player["id"] for player in drawn if player["guest"] and player["id"] in free]
    return found | dict(zip((each for each in places if each not in found), unseated, strict=False))
