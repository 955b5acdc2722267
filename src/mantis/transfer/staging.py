"""Stores what an import has worked out. Its matches go in unseen, a few at a time, and all appear at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

import sqlalchemy as sa

from mantis.core.names import name_key
from mantis.results import changes, history
from mantis.results.history import Provenance
from mantis.results.ledger import Ledger
from mantis.results.players import Roster
from mantis.results.result import Result
from mantis.storage.club_tables import this_club
from mantis.storage.tables import matches, records, seats, sources
from mantis.transfer.formats.spool import Spool, batches
from mantis.words import Line
from mantis.words.messages.importing import Progress

# So few that nobody else who saves waits long.
AT_ONCE = 500
_ALL = matches.everywhere


@dataclass
class Plan:
    former_names: Mapping[str, list[str]]
    exported: set[str]
    """The names that a Mantis wrote, which has already settled who is who."""
    forgotten: set[str]
    into_nothing: bool
    new: Spool[tuple[Result, Provenance]] = field(default_factory=Spool)
    rewrites: list[tuple[int, Result, dict[str, object]]] = field(default_factory=list)
    sources: list[tuple[str, int]] = field(default_factory=list)

    def prepare(self, roster: Roster) -> Roster:
        """Take in an export's former names. A stranger who has no seat may be somebody forgotten."""
        roster.keep_apart(self.exported)
        for name, former_names in self.former_names.items():
            is_known = any(each in roster.ids for each in (name, *former_names))
            if (is_known or self.into_nothing) and name_key(name) not in self.forgotten:
                roster.enrol(name, former_names)
        return roster

    def stage(self, ledger: Ledger, tell: Callable[[Line], None]) -> list[tuple[Result, Provenance]]:
        """All but the last few matches, which it gives, so that a small import is just one transaction."""
        last, done = list[tuple[Result, Provenance]](), 0
        for batch in batches(self.new, most=AT_ONCE):
            if last:
                with ledger.database.writing() as db:
                    self._add(db, last)
                tell(Progress.stored(done=(done := done + len(last)), total=len(self.new)))
            last = batch
        return last

    def finish(self, db: sa.Connection, last: Iterable[tuple[Result, Provenance]]) -> Roster:
        roster = self._add(db, last)
        db.execute(matches.update().where(matches.c.staged).values(staged=False))
        for match_id, result, columns in self.rewrites:
            history.rewrite(db, match_id, roster.seat(result), **columns)
            changes.note(db, match_id, "corrected", changes.IMPORT)
        history.add_sources(db, self.sources)
        return self.prepare(roster)

    def _add(self, db: sa.Connection, arrivals: Iterable[tuple[Result, Provenance]]) -> Roster:
        roster = self.prepare(Roster(db))
        history.add(db, [(roster.seat(result), kept) for result, kept in arrivals], staged=True)
        return roster


@contextmanager
def alone(ledger: Ledger) -> Iterator[None]:
    """One import at a time, so that whatever is staged before or after it is known to be left over."""
    with ledger.database.main.home.excluding_others("importing"):
        _clear(ledger)
        try:
            yield
        finally:
            _clear(ledger)


def clubs_with_staged(db: sa.Connection) -> list[int]:
    return list(db.scalars(sa.select(_ALL.c.club).where(_ALL.c.staged).distinct()))


def _clear(ledger: Ledger) -> None:
    with ledger.database.reading() as db:
        left = db.scalars(sa.select(_ALL.c.id).where(_ALL.c.club == this_club(), _ALL.c.staged)).all()
    for first in range(0, len(left), AT_ONCE):
        with ledger.database.writing() as db:
            for table in (seats, sources, records):
                db.execute(table.delete().where(table.c.match_id.in_(left[first : first + AT_ONCE])))
            db.execute(matches.delete().where(matches.c.id.in_(left[first : first + AT_ONCE])))
