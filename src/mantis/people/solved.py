"""The names of the puzzles that each person has solved."""

import sqlalchemy as sa

from mantis.storage.tables import people, solved_puzzles


def solved_by(db: sa.Connection, person: str) -> list[str]:
    return list(
        db.scalars(
            sa.select(solved_puzzles.c.name)
            .where(solved_puzzles.c.person == person)
            .order_by(solved_puzzles.c.name)
        )
    )


def keep(db: sa.Connection, person: str, name: str) -> None:
    """Once, and not for somebody who has been forgotten meanwhile."""
    kept = sa.exists().where(solved_puzzles.c.person == person, solved_puzzles.c.name == name)
    if db.scalar(sa.select(people.c.id).where(people.c.id == person, ~kept)):
        db.execute(solved_puzzles.insert().values(person=person, name=name))
