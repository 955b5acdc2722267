"""The roles that a sheet's column can have, and the headings that hint at them."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache

from mantis.core.errors import MantisError, quoted
from mantis.words import Listed
from mantis.words.messages.importing import Choosing


class Role(StrEnum):
    PLAYER = auto()
    """One player's scores, under their name."""
    PLACES = auto()
    """One player's places, under their name."""
    NAME = auto()
    SCORE = auto()
    PLACE = auto()
    NAMES = auto()
    SCORES = auto()
    WINNER = auto()
    LOSER = auto()
    """Beside losers, the winner's column is a seat of its own."""
    DATE = auto()
    TIME = auto()
    MATCH = auto()
    """Groups rows into a match, or puts matches in order: a match's number, a round or a table."""
    GAME = auto()
    """Which game was played, in a log of all games."""
    RULES = auto()
    GOAL = auto()
    NOTHING = auto()

    @classmethod
    def named(cls, word: str) -> "Role":
        try:
            return cls(word.strip().lower())
        except ValueError:
            raise MantisError(Choosing.no_role(role=quoted(word), roles=Listed([*cls], "or"))) from None


# No word here may be a likely first name: that is why "min" and "dag" are missing.
_WORDS = {
    Role.DATE: """
        date day when played playedon playdate dateplayed gamedate matchdate datetime
        datum fecha data dato paivamaara pvm tarih tanggal дата ημερομηνια 日付 日期 날짜
    """,
    Role.MATCH: """
        match matchid matchno matchnumber game gameid gameno gamenumber gamename play playid round table
        session night week spiel partie runde tisch partida partita juego mesa tavolo tafel spel ronde jogo
        gra игра партия
    """,
    Role.NAME: """
        player playername name firstname who person opponent spieler joueur nom jugador nombre
        giocatore nome speler naam jogador gracz spelare spiller namn navn игрок имя 名前 玩家 이름
    """,
    Role.SCORE: """
        score scores finalscore playerscore scorepile points pts cards count punkte punten puntos
        puntuacion punti punteggio pontos pontuacao punkty wynik poang poeng point очки счет 得点 点数
        分数 점수
    """,
    Role.WINNER: """
        winner winners winning won win wonby whowon iswinner sieger gewinner gagnant vainqueur ganador
        vincitore winnaar vencedor zwyciezca vinnare vinder vinner победитель 勝者
    """,
    Role.LOSER: "loser losers losing verlierer perdant perdedor",
    Role.NAMES: "players lineup whoplayed participants joueurs jugadores giocatori spelers",
    Role.PLACE: "rank ranking place placement position platz rang",
    Role.RULES: "rules ruleset",
    Role.GOAL: "goal housegoal target playedto",
    Role.TIME: "time timestamp start started starttime uhrzeit zeit heure hora tijd",
    # Often numbers, but nobody's score.
    Role.NOTHING: """
        note notes comment comments remarks location where venue order turnorder seat starter first
        firstplayer startplayer total totals sum average avg margin duration durationmin length minutes
        mins turns rounds year month weekday season rating playercount numplayers numberofplayers
        noofplayers highscore topscore index row unnamed lastname surname notizen bemerkung dauer
        minuten summe gesamt duree duracion durata totale totaal notas club verein
    """,
}
# These number matches in some sheets, and rows in others.
SERIALS = {"id", "no", "nr", "number", "#"}
_HINTS = {word: role for role, words in _WORDS.items() for word in words.split()}
_HINTS |= dict.fromkeys(SERIALS, Role.MATCH)
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_UNIT = r"(?:score|points|pts|cards|place)"
_AROUND_A_NAME = re.compile(rf"^{_UNIT}[ :_]+|(?:['’]s)?[ _]+(?:{_UNIT}|\({_UNIT}\))$", re.IGNORECASE)
# A form's grid heads each column with its question, and then the row's name in brackets.
_IN_A_GRID = re.compile(r".+ \[(?P<name>[^\W\d].*)\]")
_FILLERS = {"of", "in", "the", "per", "min", "num"}
_LONGEST = 100


def words_in(heading: str) -> list[str]:
    """Its words and numbers, without case, accents or asides."""
    letters = unicodedata.normalize("NFKD", _ASIDE.sub("", heading[:_LONGEST]).casefold())
    return re.findall(
        r"[^\W\d_]+|\d+|#", unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    )


@lru_cache(maxsize=1024)
def hint(heading: str) -> Role | None:
    """None for any other heading, such as a player's name."""
    if place_headed(heading):
        return None
    words = [word for word in words_in(_outside_its_grid(heading)) if not word.isdigit()]
    if whole := _HINTS.get("".join(words)):
        return whole
    # "Game length" and "Ana's place" are not players; "Ana's score" and "Doris Day" are.
    parts = [_HINTS.get(word) for word in words if word not in _FILLERS]
    known = bool(parts) and all(parts)
    if known and Role.DATE in parts:
        return Role.DATE
    if Role.NOTHING in parts or Role.TIME in parts:
        return Role.NOTHING
    if Role.PLACE in parts:
        return Role.PLACE
    if known:
        return next(
            (role for role in (Role.SCORE, Role.MATCH, Role.WINNER) if role in parts),
            parts[0],
        )
    return Role.NAME if Role.NAME in parts else None


def place_headed(heading: str) -> str:
    """The place of whoever is named under a heading such as "2nd" or "2. Platz", or else ""."""
    parts = re.fullmatch(r"([1-6])(?:\.|[^\W\d]{1,3})(?: (\w+))?", heading)
    return parts[1] if parts and _HINTS.get((parts[2] or "place").lower()) is Role.PLACE else ""


def player_in(heading: str) -> str:
    return _AROUND_A_NAME.sub("", _outside_its_grid(heading)[:_LONGEST])


def players_in(headings: Sequence[str]) -> list[str]:
    """Where a form asks the same of everybody, the names are what its questions don't share."""
    questions = [re.sub(r"['’]s\b|[¿?]", "", each).split() for each in headings if each.endswith("?")]
    if len(questions) < len(headings):
        return list(map(player_in, headings))
    shared = {word for words in questions for word in words if all(word in each for each in questions)}
    return [" ".join(word for word in words if word not in shared) for words in questions]


def _outside_its_grid(heading: str) -> str:
    parts = _IN_A_GRID.fullmatch(heading)
    return parts["name"] if parts and parts["name"].istitle() else heading
