"""Which of a file's entries the ledger already has."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

import sqlalchemy as sa

from mantis.results import history
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import FORM_SOURCE, OWN_SOURCE, Provenance


class Known:
    """Everything in the ledger, deleted matches too, so that importing again brings nothing back."""

    def __init__(self, db: sa.Connection) -> None:
        self.kept = history.provenances(db)
        self.results = {match.id: match.result for match in history.read(db)}
        self._by_key = {key: match_id for match_id, kept in self.kept.items() for key in kept.sources}

    def by_id(self, keys: Sequence[str]) -> int | None:
        for key in keys:
            match_id = self._by_key.get(key)
            # Several BG Stats plays can be posted to BoardGameGeek as one, and still are several.
            if match_id and (key == keys[0] or not _rivals(keys, self.kept[match_id].sources)):
                return match_id
        return None

    def by_fingerprint(
        self, arrivals: Mapping[int, Provenance], taken: Iterable[int], player_ids: Mapping[str, int]
    ) -> dict[int, int]:
        """Pair arrivals with matches, each match once: that is what makes two equal rows two games.

        A match is tried as it arrived and then as it is now, since a slip may be corrected in both places.
        """
        paired: dict[int, int] = {}
        spoken_for = set(taken)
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
        return paired


def _has_outside_id(kept: Provenance) -> bool:
    return any(not key.startswith((OWN_SOURCE, FORM_SOURCE)) for key in kept.sources)


def _rivals(keys: Iterable[str], others: Iterable[str]) -> bool:
    ours, theirs = ({key for key in each if key.startswith("bgstats:")} for each in (keys, others))
    return bool(ours and theirs) and ours.isdisjoint(theirs)
