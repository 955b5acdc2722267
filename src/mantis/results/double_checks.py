"""What the history has to say about a result: new and former names, and the same game twice."""

import difflib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

import sqlalchemy as sa

from mantis.core.names import name_key, unaccented
from mantis.results import history, players
from mantis.results.result import Match, Result, Seat, SeatKind, is_guest_name
from mantis.storage.tables import COUNTED, changes, matches, seats
from mantis.words import Line, Listed
from mantis.words.messages.recording import Note, Question

# Ana is near Anna, and Ben is not near Ken.
_NEAR = 0.75
_SHORTEST_NICKNAME = 3


class DoubleCheck(NamedTuple):
    """Something that may be a slip, and that only the person can settle."""

    topic: Literal["blank", "near", "guest", "count", "same", "differs"]
    about: str
    """A seat's name, or a match's number."""
    line: Line
    instead: str = ""
    """The player who may have been meant."""

    @property
    def key(self) -> str:
        """What an answer is kept under, so that it never passes to another name or match."""
        # "Another game" still holds when a count is changed.
        return f"{'same' if self.topic == 'differs' else self.topic}:{name_key(self.about)}"


@dataclass(slots=True)
class Remarks:
    notes: list[Line] = field(default_factory=list)
    checks: list[DoubleCheck] = field(default_factory=list)


def about_names(
    db: sa.Connection, typed: Sequence[Seat], match_id: int = 0, before: Result | None = None
) -> Remarks:
    """The same before and after the match is stored. A correction skips the names that it had `before`."""
    found = {seat.name: players.find(db, seat.name) for seat in typed if not is_guest_name(seat.name)}
    others = matches.c.id != match_id
    known = {name: each for name, each in found.items() if each and _has_played(db, each, others, COUNTED)}
    settled = {(name_key(seat.name), seat.kind) for seat in before.seats} if before else set()
    seated = {found.get(seat.name) for seat in typed if seat.kind is SeatKind.PLAYER}
    # Listing the players reads the whole history, and most line-ups hold no stranger.
    absent = cache(lambda among: [each.name for each in among(db) if each not in seated])
    remarks, new = Remarks(), []
    for seat in typed:
        name, player = seat.name, known.get(seat.name)
        if (name_key(name), seat.kind) in settled or name not in found:
            continue
        if seat.kind is not SeatKind.PLAYER:
            if seat.kind is SeatKind.GUEST and player and player not in seated:
                line = Question.player_as_guest(name=name, player=player.name)
                remarks.checks.append(DoubleCheck("guest", name, line, player.name))
        elif (holder := found[name]) and name_key(holder.name) != name_key(name):
            remarks.notes.append(Note.former_name(name=name, player=holder.name))
        elif player:
            continue
        else:
            # A name from a practice game is not new, but may still be a slip for somebody with a standing.
            practised = holder and _has_played(db, holder, others, ~matches.c.deleted)
            if near := nearest(name, absent(players.regulars if practised else players.familiar)):
                remarks.checks.append(
                    DoubleCheck("near", name, Question.near_name(name=name, player=near), near)
                )
            elif not practised:
                new.append(name)
    if new:
        remarks.notes.append(Note.new_players(names=Listed(new), count=len(new)))
    return remarks


def about_counts(result: Result, before: Result | None = None) -> list[DoubleCheck]:
    """A correction skips the counts that it had `before`."""
    seat = result.far_past_goal
    if seat is None or (before and seat.score in (each.score for each in before.seats)):
        return []
    line = Question.far_past_goal(name=seat.name, count=seat.score, goal=result.goal)
    return [DoubleCheck("count", str(seat.score), line)]


def same_game(db: sa.Connection, result: Result, *, after: int = 0, besides: int = 0) -> list[DoubleCheck]:
    """The latest other match with this day and result, in any seat order, if there is one."""
    twins = _alike(db, result, 0, matches.c.id > after, matches.c.id != besides)
    return [
        DoubleCheck("same", str(match_id), Question.same_game(match=match_id)) for match_id, _ in twins[-1:]
    ]


def miscounted(db: sa.Connection, result: Result, person: str | None, *, after: int = 0) -> list[DoubleCheck]:
    """The latest match that differs in one count and came from another phone. People know their own."""
    by_another = sa.exists().where(
        changes.c.match_id == matches.c.id, changes.c.what == "entered", changes.c.person != (person or "")
    )
    return [
        DoubleCheck(
            "differs",
            str(match_id),
            (Question.no_count if seat.score is None else Question.other_count)(
                match=match_id, name=seat.name, count=seat.score
            ),
        )
        for match_id, [seat] in _alike(db, result, 1, matches.c.id > after, by_another)[-1:]
    ]


def _alike(
    db: sa.Connection, result: Result, slips: int, *conditions: sa.ColumnElement[bool]
) -> list[tuple[int, list[Seat]]]:
    """The matches of this day and these players that differ in so many seats, each with those seats."""
    ids = [_player_id(db, seat) for seat in result.seats]
    if result.practice or None in ids:
        return []
    # An import may have put thousands of matches on one day.
    agreeing = [
        sa.and_(seats.c.player_id == each, seats.c.score == seat.score)
        for each, seat in zip(ids, result.seats, strict=True)
        if each
    ]
    agreed = sa.select(sa.func.count()).where(seats.c.match_id == matches.c.id, sa.or_(sa.false(), *agreeing))
    enough = agreed.correlate(matches).scalar_subquery() >= len(agreeing) - slips
    wanted, found = Counter(map(_outcome, ids, result.seats)), []
    for match in history.read(db, COUNTED, matches.c.played_on == result.played_on, enough, *conditions):
        theirs = [seat.player_id or 0 for seat in match.result.seats]
        outcomes = list(map(_outcome, theirs, match.result.seats))
        others = list((Counter(outcomes) - wanted).elements())
        if Counter(theirs) == Counter(ids) and len(others) == slips:
            found.append((match.id, [match.result.seats[outcomes.index(each)] for each in others]))
    return found


def former_names(db: sa.Connection, typed: Iterable[str], stored: Result) -> list[Line]:
    """Who was taken for each typed name that is not in the result as it was stored."""
    present, ids = {name_key(seat.name) for seat in stored.seats}, {seat.player_id for seat in stored.seats}
    found = ((name, players.find(db, name)) for name in typed if name_key(name) not in present)
    return [
        Note.former_name(name=name, player=player.name)
        for name, player in found
        if player and player.id in ids
    ]


def afterwards(db: sa.Connection, match: Match, before: Result | None = None) -> Remarks:
    """What there is to say of a match that has just been stored."""
    remarks = about_names(db, match.result.seats, match.id, before)
    remarks.checks += same_game(db, match.result, besides=match.id)
    return remarks


def nearest(name: str, others: Iterable[str]) -> str | None:
    """The one that differs only by accents, a slip of the finger or being cut short."""
    plain, spellings = unaccented(name), {unaccented(other): other for other in others}
    close = difflib.get_close_matches(plain, spellings, 1, _NEAR)
    close += [other for other in spellings if _shortened(plain, other) or _swapped(plain, other)]
    return spellings[close[0]] if close else None


def _shortened(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= _SHORTEST_NICKNAME and long.startswith(short)


def _swapped(one: str, other: str) -> bool:
    return sorted(one) == sorted(other) and one[:1] == other[:1]


def _has_played(db: sa.Connection, player: players.Player, *conditions: sa.ColumnElement[bool]) -> bool:
    theirs = sa.select(matches.c.id).join(seats).where(seats.c.player_id == player.id, *conditions)
    return db.scalar(theirs.limit(1)) is not None


def _player_id(db: sa.Connection, seat: Seat) -> int | None:
    """0 for a guest, since two phones may call one guest two things, and None for a new name."""
    if seat.kind is not SeatKind.PLAYER:
        return 0
    player = players.find(db, seat.name)
    return player.id if player else None


def _outcome(player_id: int | None, seat: Seat) -> tuple[int | None, int | None, bool]:
    # Beside a count, the winner is left out: one phone may know a tie-break that the other lacks.
    return player_id, seat.score, seat.won and seat.score is None
