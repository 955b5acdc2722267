"""Which of a file's entries the ledger already has."""

import hashlib
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import combinations

import sqlalchemy as sa

from mantis.results import history
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import FORM_SOURCE, OWN_SOURCE, PERSON_SOURCE, Provenance
from mantis.results.result import Match, Result
from mantis.storage import tables
from mantis.storage.main import ClubDatabase
from mantis.transfer import near
from mantis.transfer.formats.spool import batches

# Among a match's sources, this remembers that somebody took a near entry to be the same game.
ANSWER_SOURCE = "same:"
_READ_AT_ONCE = 1000


class Known:
    """Some of the ledger's matches, deleted ones too, so that importing again brings nothing back."""

    def __init__(self, database: ClubDatabase, match_ids: Iterable[int]) -> None:
        self.kept: dict[int, Provenance] = {}
        matches: list[Match] = []
        # Commits wait for a reader, so each reads little.
        for batch in batches(match_ids, most=_READ_AT_ONCE):
            with database.reading() as db:
                self.kept |= history.provenances(db, tables.matches.c.id.in_(batch))
                matches += history.read(db, tables.matches.c.id.in_(batch))
        self.results = {match.id: match.result for match in matches}
        # Nobody mistyped a game that was played here.
        self._typed = {match.id for match in matches if not match.has_game}
        self.sources = {key: match_id for match_id, kept in self.kept.items() for key in kept.sources}

    @classmethod
    def with_ids(cls, database: ClubDatabase, keys: Iterable[str]) -> "Known":
        query, key = sa.select(tables.sources.c.match_id), tables.sources.c.key
        with database.reading() as db:
            ids = {each for batch in batches(keys) for each in db.scalars(query.where(key.in_(batch)))}
        return cls(database, ids)

    def by_id(self, keys: Sequence[str]) -> int | None:
        for key in keys:
            match_id = self.sources.get(key)
            # Several BG Stats plays can be posted to BoardGameGeek as one, and still are several.
            if match_id and (key == keys[0] or not _rivals(keys, self.kept[match_id].sources)):
                return match_id
        return None

    def by_fingerprint(
        self, arrivals: Mapping[int, Provenance], taken: Collection[int], player_ids: Mapping[str, int]
    ) -> dict[int, int]:
        """Pair arrivals with matches, each match once: that is what makes two equal rows two games.

        A match is tried as it arrived and then as it is now, since a slip may be corrected in both places.
        """
        paired: dict[int, int] = {}
        spoken_for = {match_id for match_id in self.kept if match_id in taken}
        as_arrived = {match_id: kept.origin for match_id, kept in self.kept.items()}
        as_now = {match_id: Fingerprint.of(result) for match_id, result in self.results.items()}
        wanted = {
            number: kept.origin.identity(player_ids) for number, kept in arrivals.items() if kept.origin
        }
        for fingerprints in (as_arrived, as_now):
            free: dict[Hashable, list[int]] = {}
            for match_id, fingerprint in fingerprints.items():
                if fingerprint and match_id not in spoken_for:
                    free.setdefault(fingerprint.identity(player_ids), []).append(match_id)
            # Two ids from outside that differ are two matches, however alike.
            anonymous = {
                identity: [each for each in ids if not _has_outside_id(self.kept[each])]
                for identity, ids in free.items()
            }
            for number, identity in list(wanted.items()):
                candidates = (anonymous if _has_outside_id(arrivals[number]) else free).get(identity, [])
                while candidates and number in wanted:
                    if (match_id := candidates.pop(0)) not in spoken_for:
                        paired[number] = match_id
                        spoken_for.add(match_id)
                        del wanted[number]
        return paired | self._but_for_the_forgotten({n: arrivals[n] for n in wanted}, spoken_for, player_ids)

    def has_forgotten(self, match_id: int) -> bool:
        origin = self.kept[match_id].origin
        return bool(origin and origin.forgotten)

    def _but_for_the_forgotten(
        self, arrivals: Mapping[int, Provenance], taken: Collection[int], player_ids: Mapping[str, int]
    ) -> dict[int, int]:
        """An old file still names somebody who has been forgotten, so any name fits their seat."""
        free: dict[Hashable, list[int]] = {}
        gaps: dict[str, set[int]] = {}
        for match_id, kept in self.kept.items():
            if kept.origin and kept.origin.forgotten and match_id not in taken:
                for each in (kept.origin, Fingerprint.of(self.results[match_id])):
                    free.setdefault(each.identity(player_ids), []).append(match_id)
                    gaps.setdefault(each.date, set()).add(kept.origin.forgotten)
        paired: dict[int, int] = {}
        for number, kept in arrivals.items():
            if origin := kept.origin:
                fitting = (
                    match_id
                    for count in sorted(gaps.get(origin.date, ()))
                    for seats in combinations(range(len(origin.seats)), count)
                    for match_id in free.get(origin.without(seats).identity(player_ids), ())
                    if match_id not in paired
                    and not (_has_outside_id(kept) and _has_outside_id(self.kept[match_id]))
                )
                if found := next(fitting, None):
                    paired[found] = number
        return {number: match_id for match_id, number in paired.items()}

    def by_likeness(
        self,
        arrivals: Mapping[int, tuple[Result, Provenance]],
        taken: Collection[int],
        player_ids: Mapping[str, int],
    ) -> dict[int, int]:
        """Pair arrivals with matches that they are near, or that somebody has said that they are."""
        typed = {
            number: each for number, each in arrivals.items() if not each[1].record and not each[1].deleted
        }
        free, paired = {match_id for match_id in self._typed if match_id not in taken}, {}
        answers: dict[str, list[int]] = {}
        for key, match_id in self.sources.items():
            if key.startswith(ANSWER_SOURCE):
                answers.setdefault(key.rpartition(":")[0], []).append(match_id)
        for number, (result, _) in typed.items() if answers else ():
            if match_id := min(free.intersection(answers.get(_answer(result), ())), default=0):
                paired[number] = match_id
                free.remove(match_id)
        for with_ids in (True, False):
            entries = {
                number: result
                for number, (result, kept) in typed.items()
                if number not in paired and _has_outside_id(kept) == with_ids
            }
            matches = {
                each: self.results[each]
                for each in sorted(free.difference(paired.values()))
                if not self.kept[each].deleted and not (with_ids and _has_outside_id(self.kept[each]))
            }
            paired |= near.pairs(entries, matches, taken, player_ids)
        return paired

    def answer_key(self, match_id: int, result: Result) -> str:
        own_id = next(key for key in self.kept[match_id].sources if key.startswith(OWN_SOURCE))
        return f"{_answer(result)}:{_digest(own_id)}"


def ids_of(kept: Provenance) -> list[str]:
    """The sources that say which match it is."""
    return [key for key in kept.sources if not key.startswith((PERSON_SOURCE, ANSWER_SOURCE))]


def _answer(result: Result) -> str:
    return ANSWER_SOURCE + _digest(Fingerprint.of(result).identity({}))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def _has_outside_id(kept: Provenance) -> bool:
    return any(not key.startswith((OWN_SOURCE, FORM_SOURCE)) for key in ids_of(kept))


def _rivals(keys: Iterable[str], others: Iterable[str]) -> bool:
    ours, theirs = ({key for key in each if key.startswith("bgstats:")} for each in (keys, others))
    return bool(ours and theirs) and ours.isdisjoint(theirs)
