"""Whose creature stands for each of a club's players."""

import sqlalchemy as sa

from mantis.core.creatures import Creature
from mantis.results.arrivals import GAME_SOURCE
from mantis.storage.club_tables import this_club
from mantis.storage.tables import games, matches, people, players, seats, sources


def of_players(db: sa.Connection) -> dict[int, Creature]:
    """By id. A player who is nobody's yet has the creature of whoever last played as them on screen."""
    picked = people.c.creature.is_not(None)
    played = (
        sa.select(seats.c.player_id, people.c.creature)
        .select_from(games.join(people))
        .join(sources, sources.c.key == GAME_SOURCE + games.c.source)
        # A correction may have moved the seats.
        .join(matches, (matches.c.id == sources.c.match_id) & ~matches.c.edited)
        .join(seats, (seats.c.match_id == sources.c.match_id) & (seats.c.seat == games.c.seat))
        .where(games.c.club == this_club(), picked, seats.c.player_id.is_not(None))
        .group_by(seats.c.player_id, people.c.creature)
        .order_by(sa.func.max(games.c.id))
    )
    claimed = sa.select(players.c.id, people.c.creature).join(people, people.c.id == players.c.person)
    found = dict(db.execute(played).all()) | dict(db.execute(claimed).all())
    return {player_id: creature for player_id, creature in found.items() if creature}
