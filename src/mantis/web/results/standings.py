"""The standings page."""

import datetime

from fastapi import Request, Response

from mantis.core.rules import Rules
from mantis.people import creatures
from mantis.results.periods import ALL_TIME, Period
from mantis.results.seasons import called, running
from mantis.results.standings import Column, by_wins, headlines, medallists, sorted_by
from mantis.web.access.policy import AsReader
from mantis.web.people.membership import waiting_for
from mantis.web.results.charts import Scale
from mantis.web.results.lookups import ClubSeasons, Results
from mantis.web.shared.allowance import RATES
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render

router = page_router("/results")


@router.get("", dependencies=[RATES])
def standings(
    request: Request,
    visit: AsReader,
    ledger: Results,
    seasons: ClubSeasons,
    period: str | None = None,
    rules: str = "",
    sort: Column = "rating",
    today: datetime.date | None = None,
) -> Response:
    """`today` is the reader's day, which need not be the club's."""
    club_day, all_seasons = visit.club.today(), seasons.all()
    if period is None:
        period = now.name if (now := running(all_seasons, club_day)) else "all"
    season = called(all_seasons, period)
    days = asked = season.days if season else Period.named(period, today or club_day)
    # A phone dates what it records, and the club dates a game on screen. Both are "today" to the reader.
    if visit.club.zone and not season and asked != Period.named(period, club_day):
        days = asked.including(club_day)
    rule_set = Rules.named(rules) if rules else None
    season = season and season.under(rule_set)
    rows, months = ledger.standings(days, rule_set), ledger.months()
    with ledger.database.reading() as db:
        pictures = creatures.of_players(db)
    return render(
        request,
        "results/standings.html",
        rows=sorted_by(rows, sort),
        creatures=pictures,
        by_wins=by_wins(rows) if visit.club.is_household else [],
        headlines=headlines(rows),
        medallists=medallists(rows),
        scale=Scale.around([row.rating for row in rows]),
        period=season.name if season else period.strip().lower(),
        days=days,
        all_time=days == ALL_TIME,
        months=months,
        rules=rules,
        sort=sort,
        today=today or club_day,
        club_day=club_day,
        stretched=days != asked,
        latest=ledger.matches(period=days, rules=rule_set, limit=5),
        practice=not months and ledger.matches("unrated", limit=1),
        seasons=all_seasons,
        waiting=waiting_for(visit),
        featured=[each for each in all_seasons if each.days.since <= club_day][:2],
        season=season,
        overtaken=season and season.overtaken_in(rows),
    )
