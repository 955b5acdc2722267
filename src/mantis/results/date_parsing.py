"""Dates as people and spreadsheets write them. The day is taken as written, whatever the time zone."""

import datetime
import itertools
import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from babel.dates import get_month_names
from dateutil.parser import parser, parserinfo

from mantis.core.errors import MantisError, quoted
from mantis.words.messages.importing import Dates

_WEEKDAY = r"(?:[^\W\d]{2,12}[.,]* )?"
_TIME = r"(?:[ t,(].*)?"
_YEAR_FIRST = re.compile(rf"{_WEEKDAY}(\d{{4}}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)[.日일]?{_TIME}")
_COMPACT = re.compile(r"(20\d\d)(\d\d)(\d\d)(?:t.*)?")
_YEAR_LAST = re.compile(rf"{_WEEKDAY}(\d\d?)(?:[-/]|\. ?| )(\d\d?)(?:[-/]|\. ?| )(\d{{4}}|[2-9]\d)\.?{_TIME}")
# Wherever dates are written with dots, the day comes first.
_DOTTED = re.compile(r"\D*\d\d?\. ?\d\d?\.")
_SERIAL = re.compile(r"([3-6]\d{4})(?:[.,]\d+)?")
_CLOCK = re.compile(r"(?<![\d:+-])([01]?\d|2[0-3])[:h]([0-5]\d)(?::([0-5]\d))?\s*(?:([ap])\.?m)?")
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_LONGEST = 60
_LEAP_YEAR = 2000
_LANGUAGES = "en", "de", "fr", "es", "it", "nl", "pt", "sv", "da", "nb"


class Spelling(NamedTuple):
    """What a text means if days are written first, and if months are. Most texts mean one thing."""

    day_first: datetime.date | None
    month_first: datetime.date | None


class Calendar:
    """Reads the dates of one file, which all put day and month in the same order."""

    def __init__(self, texts: Sequence[str], day_first: bool | None = None, year: int | None = None) -> None:
        """`year` is that of the first date that is written without one."""
        self._year, self._last = year, datetime.date.min
        whole = (_in_year(text, year) if year and lacks_year(text) else text for text in texts)
        self._day_first = _order(whole) if day_first is None else day_first
        months = [self._month(text) for text in texts if year and lacks_year(text)]
        steps = [(after - before) % 12 for before, after in itertools.pairwise(months)]
        self._way = -1 if sum(step >= 9 for step in steps) > sum(0 < step <= 3 for step in steps) else 1
        """Whether the months run forwards or backwards."""

    def read(self, text: str) -> datetime.date:
        if not text.strip():
            raise MantisError(Dates.missing())
        if not (self._year and lacks_year(text)):
            return self._read(text)
        # Far against the way that the months run is past New Year. Nearly a year onwards is a late entry.
        months = self._month(text) - self._last.month
        if self._last != datetime.date.min and not -6 < months * self._way <= 9:
            self._year += 1 if months < 0 else -1
        self._last = self._read(_in_year(text, self._year))
        return self._last

    def _month(self, text: str) -> int:
        return self._read(_in_year(text, _LEAP_YEAR)).month

    def _read(self, text: str) -> datetime.date:
        # A date that can be read only one way is right in any file.
        day_first, month_first = _spelling(text)
        date = (day_first or month_first) if self._day_first else (month_first or day_first)
        if date is None:
            raise MantisError((Dates.no_year if lacks_year(text) else Dates.not_whole)(text=quoted(text)))
        return date


def is_date(text: str) -> bool:
    return any(_spelling(text))


def day_in(text: str) -> Hashable:
    """Equal for two texts of one file that mean the same day, whatever their times."""
    return _spelling(text) if is_date(text) else text


def lacks_year(text: str) -> bool:
    return not is_date(text) and not text.isdigit() and is_date(_in_year(text, _LEAP_YEAR))


def _in_year(text: str, year: int) -> str:
    separator = next((each for each in "/.-" if each in text), " ")
    return f"{text.rstrip('.')}{separator}{year}"


def time_in(text: str) -> datetime.timedelta | None:
    """The time of day, beside a date or on its own."""
    if _SERIAL.fullmatch(text):
        return datetime.timedelta(days=float(text.replace(",", ".")) % 1) or None
    if not (clock := _CLOCK.search(text[:_LONGEST].lower())):
        return None
    hours = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    return datetime.timedelta(hours=hours, minutes=int(clock[2]), seconds=int(clock[3] or 0))


def read_date(text: str, today: datetime.date | None = None) -> datetime.date:
    """One date, typed by hand."""
    days_ago = {"today": 0, "yesterday": 1}.get(text.strip().lower())
    if days_ago is not None:
        return (today or datetime.date.today()) - datetime.timedelta(days=days_ago)
    meanings = sorted({date for date in _spelling(text) if date})
    if len(meanings) > 1:
        if _DOTTED.match(text):
            return Calendar([text]).read(text)
        raise MantisError(Dates.either(text=quoted(text), one=meanings[0], other=meanings[1]))
    if not meanings:
        raise MantisError(Dates.not_a_date(text=quoted(text)))
    return meanings[0]


def _order(texts: Iterable[str]) -> bool:
    """Whether days come first, judged by the dates that can be read only one way, or else by dots."""
    evidence, doubtful, all_dotted = set(), None, True
    for text in texts:
        day_first, month_first = _spelling(text)
        if day_first and month_first and day_first != month_first:
            doubtful = doubtful or Dates.no_order(text=quoted(text), one=day_first, other=month_first)
            all_dotted = all_dotted and bool(_DOTTED.match(text))
        elif day_first != month_first:
            evidence.add(day_first is not None)
    if all_dotted and not evidence:
        return True
    if doubtful and len(evidence) != 1:
        raise MantisError(doubtful)
    return True in evidence


@lru_cache(maxsize=16384)
def _spelling(text: str) -> Spelling:
    if not 5 <= len(text) <= _LONGEST:
        return Spelling(None, None)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().lstrip("'").split())
    if parts := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        date = _date(*map(int, parts.groups()))
    elif serial := _SERIAL.fullmatch(text):
        date = _SERIAL_ZERO + datetime.timedelta(days=int(serial[1]))
    elif parts := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, parts.groups())
        year += 2000 if year < 100 else 0
        return Spelling(_date(year, second, first), _date(year, first, second))
    else:
        date = _with_month_name(text)
    return Spelling(date, date)


def _date(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None


def _with_month_name(text: str) -> datetime.date | None:
    plain = _without_accents(text)
    if not re.search(r"\d", plain) or not any(map(_parser().info.month, re.findall("[a-z]+", plain))):
        return None
    # Whatever is missing would be filled in from the default: two defaults show it up.
    defaults = datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 2)
    try:
        dates = {_parser().parse(plain, default, ignoretz=True, fuzzy=True).date() for default in defaults}
    except (ValueError, ArithmeticError):
        return None
    return dates.pop() if len(dates) == 1 else None


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def _names_of(month: int) -> tuple[str, ...]:
    names = [
        _without_accents(get_month_names(width, context, language)[month]).rstrip(".")
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
    ]
    # Excel's own word for March in German.
    return (*names, "Mrz") if month == 3 else tuple(names)


@cache
def _parser() -> parser:
    class Months(parserinfo):
        MONTHS = [_names_of(month) for month in range(1, 13)]  # type: ignore[misc]  # noqa: RUF012

    return parser(Months())
