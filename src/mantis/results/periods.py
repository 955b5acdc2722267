"""The stretch of history that standings cover."""

import calendar
import datetime
import re
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.words.messages.standings import Periods


class Period(NamedTuple):
    """Both days are included."""

    since: datetime.date = datetime.date.min
    until: datetime.date = datetime.date.max

    @classmethod
    def named(cls, name: str, today: datetime.date | None = None) -> "Period":
        """`all`, `year`, `month`, `week` or `today`; or a year, month or day, or two with `..` between."""
        name = name.strip().lower()
        today = today or datetime.date.today()
        monday = today - datetime.timedelta(days=today.weekday())
        spelled = {
            "all": "..",
            "year": f"{today:%Y}",
            "month": f"{today:%Y-%m}",
            "week": f"{monday}..{monday + datetime.timedelta(days=6)}",
            "today": f"{today}",
        }.get(name, name)
        first, dots, last = spelled.partition("..")
        try:
            period = cls(_span(first).since, _span(last if dots else first).until)
        except ValueError:
            raise MantisError(Periods.unknown(name=quoted(name))) from None
        if period.since > period.until:
            raise MantisError(Periods.backwards(name=quoted(name)))
        return period

    @classmethod
    def is_name(cls, name: str) -> bool:
        try:
            cls.named(name)
        except MantisError:
            return False
        return True

    def including(self, day: datetime.date) -> "Period":
        return Period(min(self.since, day), max(self.until, day))


ALL_TIME = Period()


def _span(text: str) -> Period:
    if not text:
        return ALL_TIME
    parts = re.fullmatch(r"(\d{4})(?:-(\d\d?))?(?:-(\d\d?))?", text)
    if not parts:
        raise ValueError(text)
    year, last_month = int(parts[1]), int(parts[2] or 12)
    return Period(
        datetime.date(year, int(parts[2] or 1), int(parts[3] or 1)),
        datetime.date(year, last_month, int(parts[3] or calendar.monthrange(year, last_month)[1])),
    )
