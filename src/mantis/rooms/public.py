"""A room as clients see it: built from a list of what is public, never by removing secrets."""

from collections.abc import Container
from typing import Any

from mantis.core.rules import Rules
from mantis.core.view import Move
from mantis.rooms.room import Room


def public_move(move: Move) -> dict[str, Any]:
    return {"seat": move.seat, "target": move.target, "face": move.card.face, "taken": move.taken}


def public_room(room: Room, away: Container[int]) -> dict[str, Any]:
    view = room.game.view() if room.game else None
    settings = room.settings
    return {
        "code": room.code,
        "version": room.version,
        "round": room.round,
        "seats": [
            {
                "id": seat.id,
                "name": seat.name,
                "bot": seat.bot,
                "tenure": seat.tenure,
                "away": seat.id in away,
                "connected": seat.live and seat.id not in away,
                "opener": seat.home,
                "stand_in": seat.stand_in,
            }
            for seat in room.seats
        ],
        "host": None if room.host_id is None else room.number_of(room.host_id),
        "settings": {
            "rules": settings.rules,
            "goal": settings.goal,
            "first": settings.first,
            "odds": settings.odds,
            "coach": settings.coach,
            "timer": settings.timer,
            "pace": settings.pace,
        },
        "rules": view.rules if view else settings.rules,
        "goal": view.goal if view else Rules(settings.rules).goal(len(room.seats), settings.goal),
        "game": view and view.position(),
        "moves": [public_move(move) for move in view.moves] if view else [],
        "hit_chances": view.hit_chances(counted=False) if view and settings.odds else None,
        "unrated": room.unrated,
    }
