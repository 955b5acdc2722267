"""Import and export. Both run in another process, where they can't keep a live table waiting."""

import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from mantis.core.errors import MantisError
from mantis.results import jobs
from mantis.results.counts import read_goal
from mantis.results.dates import read_date
from mantis.results.formats.reading import MAX_FILE_BYTES, Options, column_names
from mantis.web.access import Owner
from mantis.web.errors import status_of
from mantis.web.results.lookups import Results
from mantis.web.templating import render

if TYPE_CHECKING:
    from mantis.results.importing import Report

router = APIRouter()
_ONE_AT_A_TIME = CapacityLimiter(1)
_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}


@router.get("/import")
def import_page(request: Request, _: Owner) -> Response:
    return _page(request, {})


# The form is read by hand, so that a stranger's upload is refused before it is taken in.
@router.post("/import")
async def upload(request: Request, _: Owner, ledger: Results) -> Response:
    async with request.form(max_files=1) as form:
        typed = {name: value.strip() for name, value in form.items() if isinstance(value, str)}
        preview = typed.get("action") != "import"
        try:
            report = await _import(ledger.folder, await _contents(form), _options(typed), preview)
        except MantisError as error:
            return await run_in_threadpool(_page, request, typed, status_of(error), error=str(error))
    return await run_in_threadpool(_page, request, typed, report=report, preview=preview)


@router.get("/export.{form}")
async def download(_: Owner, ledger: Results, form: Literal["csv", "json"]) -> Response:
    data = await to_process.run_sync(jobs.export_from, ledger.folder, form, limiter=_ONE_AT_A_TIME)
    saved_as = f'attachment; filename="mantis-results-{datetime.date.today()}.{form}"'
    return Response(data, media_type=_MEDIA_TYPES[form], headers={"Content-Disposition": saved_as})


async def _import(folder: Path, data: bytes, options: Options, preview: bool) -> "Report":
    try:
        return await to_process.run_sync(
            jobs.import_into, folder, data, options, preview, limiter=_ONE_AT_A_TIME
        )
    except BrokenWorkerProcess:
        raise MantisError("the import was stopped: try again, which adds nothing twice") from None


async def _contents(form: FormData) -> bytes:
    file = form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise MantisError("choose a file first")
    return await file.read(MAX_FILE_BYTES + 1)


def _options(typed: dict[str, str]) -> Options:
    return Options(
        rules=typed.get("rules") or None,
        goal=read_goal(typed.get("goal", "")),
        day_first={"day": True, "month": False}.get(typed.get("order", "")),
        date=read_date(typed["date"]) if typed.get("date") else None,
        fill_down="fill_down" in typed,
        players=column_names(typed.get("players", "")),
        encoding=typed.get("encoding") or None,
    )


def _page(request: Request, typed: dict[str, str], status_code: int = 200, **context: object) -> Response:
    return render(
        request, "results/import.html", status_code=status_code, typed=typed, limit=MAX_FILE_BYTES, **context
    )
