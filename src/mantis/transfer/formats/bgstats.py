"""BG Stats: a full export, or a shared .bgsplay file."""

import re
from typing import Any

import pydantic
from pydantic.alias_generators import to_camel

from mantis.core.errors import MantisError, quoted
from mantis.results.counts import number_in
from mantis.results.history import Provenance
from mantis.transfer.formats import play_logs
from mantis.transfer.formats.documents import shaped
from mantis.transfer.formats.play_logs import LoggedPlayer, id_in
from mantis.transfer.formats.questions import calendar_for
from mantis.transfer.formats.reading import IN_FILE, Entry, Options, Reading, check_count
from mantis.words.messages.importing import File, Skip, Source, Where

# It is JSON within a text, whose other oddities must not matter.
_NON_PLAYER = re.compile(r"""["']isNpc["']\s*:\s*(?:1|true)""", re.IGNORECASE)


class _Model(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class _Player(_Model):
    name: str | None = None
    is_anonymous: bool | None = None
    uuid: str | None = None
    meta_data: object = None


class _Score(_Model):
    player_ref_id: int
    score: str | None = None
    winner: bool | None = None
    rank: object = None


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
        id_in(game.get("id")) for game in games if play_logs.is_mantis(game.get("bggId"), game.get("name"))
    }
    people = {id_in(player.get("id")): player for player in players}
    # Other games' plays are not even checked: their oddities must not matter.
    ours = [(number, play) for number, play in enumerate(plays, 1) if id_in(play.get("gameRefId")) in mantis]
    check_count(len(ours))
    ours.sort(key=lambda numbered: str(numbered[1].get("playDate")))
    calendar = calendar_for([str(play.get("playDate")) for _, play in ours], options)

    reading = Reading(Source.bg_stats())
    for number, raw in ours:
        where = Where.dated_play(number=number, date=quoted(raw.get("playDate", "?")).strip("'"))
        with reading.attempt(where):
            play = shaped(_Play, raw)
            if play.ignored:
                raise MantisError(Skip.ignored())
            if play.uses_teams:
                raise MantisError(Skip.teams())
            played = [_logged(score, people) for score in play.player_scores or []]
            seats, date = play_logs.seats_of(played, reading, where), calendar.read(play.play_date)
            entry = Entry(where, date, seats, options.rules, options.goal, kept=_kept(play))
            reading.entries.append(entry._replace(people=[player.person for player in played]))
    play_logs.note_other_games(reading, len(plays) - len(ours))
    return reading


def _objects(document: dict[str, Any], name: str) -> list[dict[str, Any]]:
    values = document.get(name)
    if not isinstance(values, list):
        raise MantisError(File.other_json(name=name))
    return [value if isinstance(value, dict) else {} for value in values]


def _logged(score: _Score, people: dict[int, dict[str, Any]]) -> LoggedPlayer:
    if score.player_ref_id not in people:
        raise MantisError(Skip.unknown_player(player=quoted(score.player_ref_id)))
    player = shaped(_Player, people[score.player_ref_id])
    name = "" if player.is_anonymous else player.name or ""
    # A number means somebody only within its file.
    person = f"bgstats-{player.uuid.lower()}" if player.uuid else f"{IN_FILE}{score.player_ref_id}"
    is_human = not _NON_PLAYER.search(str(player.meta_data))
    # The app works out whatever sum is typed for a person.
    worked_out = number_in(text := score.score or "", one_persons=True)
    text = text if worked_out is None else f"{worked_out:g}"
    return LoggedPlayer(name, text, bool(score.winner), person, id_in(score.rank), is_human)


def _kept(play: _Play) -> Provenance:
    keys = [f"bgstats:{play.uuid.lower()}"] if play.uuid else []
    if bgg_id := id_in(play.bgg_id):
        keys.append(f"bgg:{bgg_id}")
    # Any stamp sorts after BoardGameGeek's lack of one, so the app's version of a play wins.
    return Provenance(tuple(keys), source_changed=(play.modification_date or "0").replace("T", " "))
