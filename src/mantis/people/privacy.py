"""All that is stored about one person: handing it over, and forgetting it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from mantis.clubs import store as clubs
from mantis.evenings import reading
from mantis.evenings.points import ranking
from mantis.people import games, in_results, solved, store
from mantis.people.in_results import Sat, Trace
from mantis.people.progress import store as progress
from mantis.people.store import Person
from mantis.results import changes, history, players
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.claims import Claims
from mantis.results.result import as_guests
from mantis.storage import errands, tables
from mantis.storage.club_tables import in_club, this_club
from mantis.storage.errands import Errand, trace_of

FORMAT, VERSION = "mantis-person", 1
_MATCHES_AT_ONCE = 500


def traces(db: sa.Connection, person: Person, approved: Collection[int]) -> dict[int, Trace]:
    """By club. In the `approved` ones, their player is taken to be them whatever that player's past."""
    played, found = games.games_of(db, person.id), {}
    for club in clubs.numbered(db, store.clubs_of(db, person.id)):
        sat = [
            Sat(each.source, each.seat, each.record["players"][each.seat])
            for each in played
            if each.club == club
        ]
        own = person.players.get(club) if club in approved else None
        with in_club(club):
            found[club] = in_results.trace(db, person.id, sat, own.id if own else None)
    return found


def download(db: sa.Connection, person: Person) -> dict[str, Any]:
    """Without secrets, and of a club's results only what they may see."""
    shown = ("played_on", "seat", "bots", "moved_by", "asked_coach", "replay_from", "record")
    results = []
    for club, found in traces(db, person, person.players).items():
        with in_club(club):
            if parts := _results(db, person, found):
                results.append({"of": clubs.get(db, club).name, **parts})
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": person.name,
        "creature": person.creature,
        "games": [{name: getattr(each, name) for name in shown} for each in games.games_of(db, person.id)],
        "results": results,
        "decisions": progress.decisions_of(db, person.id),
        "solved_puzzles": solved.solved_by(db, person.id),
    }


def forget_person(db: sa.Connection, person: Person, approved: Collection[int]) -> bool:
    """Says whether a player of theirs stays, until an organiser decides."""
    found = traces(db, person, approved)
    _forget(db, found, person)
    return any(each.withheld for each in found.values())


def forget_player(db: sa.Connection, player_id: int) -> None:
    """An organiser's doing, so it reaches only what the player's person has in this club."""
    club, person = this_club(), store.get(db, Claims(db).people.get(player_id))
    if person and store.clubs_of(db, person.id) != {club}:
        # What they have here is parted from the rest.
        here = store.create(db, None, person.used)
        store.move(db, person.id, here, [club])
        person = store.get(db, here)
    _forget(
        db,
        traces(db, person, [club]) if person else {club: in_results.trace(db, None, [], player_id)},
        person,
    )


def _forget(db: sa.Connection, found: Mapping[int, Trace], person: Person | None) -> None:
    names = {club: sorted(map(trace_of, each.names)) for club, each in found.items() if each.names}
    errand = Errand({person.id: None}, names, store.sat_at(db, person.id)) if person else Errand(names=names)
    # By each game's source, the seats that were theirs.
    seats = {each.source: {each.seat} for each in games.games_of(db, person.id)} if person else {}
    for club, trace in found.items():
        with in_club(club):
            merged = sa.select(tables.players.c.id).where(tables.players.c.merged_into.in_(trace.players))
            errand.players[club] = [*trace.players, *db.scalars(merged)]
            # First, since it finds them by grants that forgetting withdraws.
            _unname_doubles(db, trace)
            for source, numbers in _on_screen(db, in_results.forget(db, trace)):
                seats.setdefault(source, set()).update(numbers)
    db.execute(tables.people.delete().where(tables.people.c.id.in_(errand.people)))
    _leave_others_games(db, errand, seats)
    errands.leave(db, errand)


def _on_screen(db: sa.Connection, seats: Mapping[int, set[int]]) -> list[tuple[str, set[int]]]:
    """A correction may have moved a match's seats, so the others' games go by the name there."""
    sources = tables.sources.c
    query = sa.select(sources.key, sources.match_id).join_from(tables.sources, tables.matches)
    rows = db.execute(query.where(sources.key.startswith(GAME_SOURCE), ~tables.matches.c.edited))
    return [(key.removeprefix(GAME_SOURCE), seats[match_id]) for key, match_id in rows if match_id in seats]


def _unname_doubles(db: sa.Connection, found: Trace) -> None:
    """The same human may be another person on another phone, known there only by that name."""
    club, held = this_club(), tables.grants.c
    its_devices = sa.select(held.session).where(held.club == club).correlate(None)
    acted = (
        sa.select(each.c.person).where(each.c.club == club)
        for each in (tables.changes.everywhere, tables.games, tables.grants)
    )
    ids = db.scalars(sa.union(*acted, sa.select(held.person).where(held.session.in_(its_devices))))
    for other in store.read(db, [each for each in ids if each and found.names]):
        if other.name and found.goes_by(other.name) and club not in other.players:
            db.execute(tables.changes.update().where(tables.changes.c.person == other.id).values(person=None))
            if not other.players:
                store.update(db, other.id, name=None)


def _leave_others_games(db: sa.Connection, errand: Errand, seats: Mapping[str, set[int]]) -> None:
    kept = tables.games
    query = sa.select(*kept.c["id", "source", "club", "record"])
    rows = db.execute(query.where(kept.c.club.in_(errand.names) | kept.c.source.in_(seats)))
    for game_id, source, club, record in rows.all():
        names = record["players"]
        if theirs := [
            n for n, name in enumerate(names) if n in seats.get(source, ()) or errand.forgets(club, name)
        ]:
            db.execute(
                kept.update()
                .where(kept.c.id == game_id)
                .values(record={**record, "players": as_guests(names, theirs)})
            )


def _results(db: sa.Connection, person: Person, found: Trace) -> dict[str, Any]:
    parts: dict[str, Any] = {"changes": changes.by_person(db, person.id), "evenings": _evenings(db, found)}
    if this_club() in person.players:
        own = players.by_name(db, tables.players.c.id.in_(found.players))
        parts["names"] = [name for each in own for name in (each.name, *players.former_names(db, each))]
        parts["matches"] = _matches(db, sorted({match_id for match_id, _ in found.seats}))
    return {name: part for name, part in parts.items() if part}


def _evenings(db: sa.Connection, found: Trace) -> list[dict[str, object]]:
    entrants, told = tables.entrants.c, []
    entries = db.execute(
        sa.select(entrants.evening_id, entrants.player_id).where(entrants.player_id.in_(found.players))
    )
    for evening_id, player_id in sorted({*entries, *found.entries}):
        evening = reading.get(db, evening_id)
        row = next((row for row in ranking(evening) if row.entrant.who == player_id), None)
        standing = {"rank": row.rank, "points": float(row.points)} if row else {}
        told.append({"name": evening.name, "date": evening.day, **standing})
    return told


def _matches(db: sa.Connection, ids: Sequence[int]) -> list[dict[str, Any]]:
    return [
        {
            "match": match.id,
            "date": match.result.played_on,
            "rules": match.result.rules,
            "goal": match.result.goal,
            "note": match.result.note,
            "deleted": match.deleted,
            "seats": [
                {"name": seat.name, "score": seat.score, "place": place}
                | ({"head_start": seat.head_start} if seat.head_start else {})
                for place, seat in match.result.placed
            ],
        }
        for first in range(0, len(ids), _MATCHES_AT_ONCE)
        for match in history.read(db, tables.matches.c.id.in_(ids[first : first + _MATCHES_AT_ONCE]))
    ]
