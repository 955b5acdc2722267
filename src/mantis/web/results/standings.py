"""The standings page."""

from fastapi import APIRouter, Request, Response

from mantis.core.rules import Rules
from mantis.results.periods import Period
from mantis.results.standings import ranked, verdict
from mantis.web.results.charts import Scale
from mantis.web.results.lookups import Results
from mantis.web.templating import render

router = APIRouter()
_PERIODS = {
    "all": "All time",
    "today": "Today",
    "week": "This week",
    "month": "This month",
    "year": "This year",
}


@router.get("")
def standings(request: Request, ledger: Results, period: str = "all", rules: str = "") -> Response:
    rows = ledger.standings(Period.named(period), Rules.named(rules) if rules else None)
    periods = _PERIODS | {year: year for year in ledger.years()}
    return render(
        request,
        "results/standings.html",
        rows=ranked(rows),
        verdict=verdict(rows),
        scale=Scale.around([row.rating for row in rows]),
        period=period,
        periods={period: period} | periods if period not in periods else periods,
        rules=rules,
        latest=ledger.matches(limit=5),
    )
