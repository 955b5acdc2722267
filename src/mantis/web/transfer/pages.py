"""Import and export. Both run in another process, where they can't keep a live table waiting."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from anyio import BrokenWorkerProcess, to_process
from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from starlette.datastructures import UploadFile

from mantis.core.errors import MantisError, quoted
from mantis.results import Ledger
from mantis.results.counts import read_goal
from mantis.results.date_parsing import read_date
from mantis.transfer import jobs
from mantis.transfer.formats.reading import (
    EXPORT_MARK,
    HEAD_BYTES,
    MAX_ENTRIES,
    MAX_EXPORT_BYTES,
    MAX_FILE_BYTES,
    Options,
    TooLarge,
)
from mantis.transfer.formats.roles import Role
from mantis.transfer.report import ImportReport
from mantis.web.access.policy import AsOrganiser
from mantis.web.results.lookups import Results
from mantis.web.server.language import worded_for
from mantis.web.shared.allowance import transferring
from mantis.web.shared.errors import status_of
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words.messages.importing import HELPED_BY, Choosing, File

router = page_router("/results")
_NEAR = re.compile(r"near(?:-([0-9]{1,18}))?")
_COLUMN = "column:"
_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}
# The file that each club is importing through this process.
_uploads: dict[int, Path] = {}


@router.get("/import")
def import_page(request: Request, _: AsOrganiser) -> Response:
    return _page(request, {})


# The form is read by hand, so that a stranger's upload is refused before it is taken in.
@router.post("/import")
async def upload(request: Request, _: AsOrganiser, ledger: Results) -> Response:
    # Each near match has a field.
    async with request.form(max_files=1, max_fields=2 * MAX_ENTRIES) as form:
        typed = {name: value.strip() for name, value in form.items() if isinstance(value, str)}
        preview = typed.get("action") != "import"
        try:
            async with transferring(request):
                report = await _import(ledger, form.get("file"), _options(typed), preview)
        except MantisError as error:
            status = 413 if isinstance(error, TooLarge) else status_of(error)
            return await run_in_threadpool(_page, request, typed, status, problem=error)
    stale = not (preview or report.saved or report.question)
    problem = MantisError(Choosing.stale()) if stale else report.question
    status = 409 if stale else status_of(problem) if problem else 200
    return await run_in_threadpool(_page, request, typed, status, report=report, problem=problem)


@router.get("/import/progress")
def progress(request: Request, visit: AsOrganiser) -> Response:
    running = _uploads.get(visit.club.id)
    line = jobs.progress_of(running) if running else None
    return PlainTextResponse(worded_for(request, line) if line else "")


@router.get("/export.{form}")
async def download(
    request: Request,
    visit: AsOrganiser,
    ledger: Results,
    form: Literal["csv", "json"],
    semicolons: bool = False,
) -> Response:
    async with transferring(request):
        data = await to_process.run_sync(
            jobs.export_from, ledger.folder, ledger.club, form, ";" if semicolons else ","
        )
    named = [] if visit.club.is_household else re.findall("[a-z0-9]+", visit.club.name.lower())
    name = "-".join(["mantis-results", *named, str(visit.club.today())])
    saved_as = f'attachment; filename="{name}.{form}"'
    return Response(data, media_type=_MEDIA_TYPES[form], headers={"Content-Disposition": saved_as})


async def _import(
    ledger: Ledger, file: UploadFile | str | None, options: Options, preview: bool
) -> ImportReport:
    if not isinstance(file, UploadFile) or not file.filename:
        raise MantisError(File.not_chosen())
    with tempfile.TemporaryDirectory() as scratch:
        path = _uploads[ledger.club] = Path(scratch, "upload")
        try:
            with path.open("wb") as copy:
                await run_in_threadpool(shutil.copyfileobj, file.file, copy)
            return await to_process.run_sync(
                jobs.import_into, ledger.folder, ledger.club, path, options, preview
            )
        except BrokenWorkerProcess:
            raise MantisError(File.stopped()) from None
        finally:
            _uploads.pop(ledger.club, None)


def _options(typed: dict[str, str]) -> Options:
    near = ((_NEAR.fullmatch(name), choice) for name, choice in typed.items() if choice)
    if (year := typed.get("year")) and not re.fullmatch("(19|2[01])[0-9]{2}", year):
        raise MantisError(Choosing.no_year(text=quoted(year)))
    roles = {name: role for name, role in typed.items() if name.startswith(_COLUMN)}
    return Options(
        rules=typed.get("rules") or None,
        goal=read_goal(typed.get("goal", "")),
        day_first={"day": True, "month": False}.get(typed.get("order", "")),
        date=read_date(typed["date"]) if typed.get("date") else None,
        year=int(year) if year else None,
        fill_down=typed["fill_down"] != "no" if typed.get("fill_down") else None,
        columns={unquote(name.removeprefix(_COLUMN)): Role.named(role) for name, role in roles.items()},
        encoding=typed.get("encoding") or None,
        near={int(field[1]) if field[1] else None: choice for field, choice in near if field},
        previewed=typed.get("previewed") or None,
    )


def _page(request: Request, typed: dict[str, str], status_code: int = 200, **context: Any) -> Response:
    constants: dict[str, Any] = {
        "limit": MAX_FILE_BYTES,
        "export_limit": MAX_EXPORT_BYTES,
        "export_mark": EXPORT_MARK,
        "head_bytes": HEAD_BYTES,
        "helped_by": HELPED_BY,
    }
    return render(
        request, "transfer/import.html", status_code=status_code, typed=typed, **constants, **context
    )
