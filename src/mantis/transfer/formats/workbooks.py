"""Excel's and LibreOffice's workbooks, read by calamine."""

import datetime
import io

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from mantis.core.errors import MantisError
from mantis.results.counts import number_in
from mantis.results.date_parsing import is_date
from mantis.transfer.formats import workbook_details
from mantis.transfer.formats.grids import Grid, check_extent, filled
from mantis.transfer.formats.workbook_details import Span, Survey
from mantis.words.messages.importing import File


def read(data: bytes) -> list[Grid]:
    try:
        surveyed = workbook_details.of(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            _grid(book, sheet.name, surveyed[sheet.name])
            if sheet.visible == SheetVisibleEnum.Visible
            else Grid(sheet.name, [], hidden=True)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except MantisError:
        raise
    # A damaged workbook raises whatever the parsers of its parts do.
    except Exception:
        raise MantisError(File.bad_workbook()) from None


def _grid(book: CalamineWorkbook, name: str, survey: Survey) -> Grid:
    sheet = book.get_sheet_by_name(name)
    rows = [[""] * survey.width for _ in range(survey.height)]
    for row, values in zip(rows, sheet.to_python(skip_empty_area=False), strict=False):
        row[: len(values)] = map(_text, values)
    for (top, left), text in survey.unread.items():
        rows[top][left] = text
    covered = 0
    for span in sheet.merged_cell_ranges or survey.merged:
        covered += _spread(rows, span)
        check_extent(covered)
    return Grid(name, list(filled(rows)), hidden_columns=survey.hidden)


def _spread(rows: list[list[str]], span: Span) -> int:
    """A merged cell's value is in each of its cells, but words that run sideways are a long title."""
    (top, left), (bottom, right) = span
    spanned = [row for row in rows[top : bottom + 1] if any(row)]
    text = "".join(rows[top][left : left + 1]) if top < len(rows) else ""
    is_value = len(text) == 1 or number_in(text) is not None or is_date(text)
    width = right + 1 - left if is_value and sum(map(bool, rows[top])) > 1 else 1
    for row in spanned if text else ():
        row[left : left + width] = [text] * width
    return (bottom + 1 - top) * width


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
