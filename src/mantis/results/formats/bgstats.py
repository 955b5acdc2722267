"""BG Stats: a full export, or a shared .bgsplay file."""

from typing import Any

import pydantic
from pydantic.alias_generators import to_camel

from mantis.core.errors import MantisError, quoted
from mantis.results.dates import Calendar
from mantis.results.formats import logged
from mantis.results.formats.documents import shaped
from mantis.results.formats.logged import LoggedPlayer, id_in
from mantis.results.formats.reading import Entry, Options, Reading, check_count
from mantis.results.history import Provenance


class _Model(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class _Player(_Model):
    name: str | None = None
    is_anonymous: bool | None = None


class _Score(_Model):
    player_ref_id: int
    score: str | None = None
    winner: bool | None = None


class _Play(_Model):
    uuid: str | None = None
    bgg_id: str | None = None
    play_date: str
    modification_date: str | None = None
    ignored: bool | None = None
    uses_teams: bool | None = None
    player_scores: list[_Score] | None = None


def read(document: dict[str, Any], options: Options) -> Reading:
    games, players, plays = (_objects(document, name) for name in ("games", "players", "plays"))
    mantis = {
        id_in(game.get("id")) for game in games if logged.is_mantis(game.get("bggId"), game.get("name"))
    }
    people = {id_in(player.get("id")): player for player in players}
    # Other games' plays are not even checked: their oddities must not matter.
    ours = [(number, play) for number, play in enumerate(plays, 1) if id_in(play.get("gameRefId")) in mantis]
    check_count(len(ours))
    ours.sort(key=lambda numbered: str(numbered[1].get("playDate")))
    calendar = Calendar((str(play.get("playDate")) for _, play in ours), options.day_first)

    reading = Reading("BG Stats file")
    for number, raw in ours:
        where = f"play {number} ({quoted(raw.get('playDate', 'no date')).strip(chr(39))})"
        with reading.attempt(where):
            play = shaped(_Play, raw)
            if play.ignored:
                raise MantisError("it is marked as ignored in BG Stats")
            if play.uses_teams:
                raise MantisError("it was played in teams")
            seats = logged.seats_of([_logged(score, people) for score in play.player_scores or []])
            date = calendar.read(play.play_date)
            reading.entries.append(Entry(where, date, seats, options.rules, options.goal, kept=_kept(play)))
    logged.note_other_games(reading, len(plays) - len(ours))
    return reading


def _objects(document: dict[str, Any], name: str) -> list[dict[str, Any]]:
    values = document.get(name)
    if not isinstance(values, list):
        raise MantisError(
            f'this JSON is neither a BG Stats file nor a Mantis export: it has no "{name}" list'
        )
    return [value if isinstance(value, dict) else {} for value in values]


def _logged(score: _Score, people: dict[int, dict[str, Any]]) -> LoggedPlayer:
    if score.player_ref_id not in people:
        raise MantisError(f"its player {quoted(score.player_ref_id)} is not in the file")
    player = shaped(_Player, people[score.player_ref_id])
    name = "" if player.is_anonymous else player.name or ""
    return LoggedPlayer(name, score.score or "", bool(score.winner))


def _kept(play: _Play) -> Provenance:
    keys = [f"bgstats:{play.uuid.lower()}"] if play.uuid else []
    if bgg_id := id_in(play.bgg_id):
        keys.append(f"bgg:{bgg_id}")
    # Any stamp sorts after BoardGameGeek's lack of one, so the app's version of a play wins.
    return Provenance(tuple(keys), source_changed=(play.modification_date or "0").replace("T", " "))
