"""What calamine doesn't tell of a sheet. It gives an error as a blank, which here means "didn't play"."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import Element

import xlrd
from defusedxml import ElementTree

from mantis.core.errors import MantisError
from mantis.transfer.formats.grids import MAX_COLUMNS, check_extent
from mantis.transfer.formats.reading import TooLarge
from mantis.words.messages.importing import File

MAX_UNPACKED_BYTES = 50_000_000
Span = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of a range's first cell, and of its last."""


@dataclass
class Survey:
    height: int = 0
    width: int = 0
    hidden: set[int] = field(default_factory=set)
    unread: dict[tuple[int, int], str] = field(default_factory=dict)
    """Errors, and formulas that were saved without a value."""
    merged: list[Span] = field(default_factory=list)

    def reach(self, height: int, width: int) -> None:
        """calamine makes every cell up to the farthest, so a small file could ask for all the memory."""
        self.height, self.width = max(self.height, height), max(self.width, width)
        check_extent(self.height * self.width, columns=self.width)


def of(data: bytes) -> dict[str, Survey]:
    """By the sheets' names."""
    surveyed = dict(_zipped(data) if data.startswith(b"PK") else _xls(data))
    check_extent(sum(each.height * each.width for each in surveyed.values()))
    return surveyed


def _zipped(data: bytes) -> Iterator[tuple[str, Survey]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLarge(File.too_large_unpacked(megabytes=MAX_UNPACKED_BYTES // 10**6))
    if "xl/workbook.xml" in archive.namelist():
        book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
        # Programs that can't work formulas out may save each as 0, and ask Excel to do it on opening.
        unworked = ["", "0"] if book.findall("{*}calcPr[@fullCalcOnLoad='1']") else [""]
        for sheet in map(_attributes, book.iterfind("{*}sheets/{*}sheet")):
            yield sheet["name"], _xlsx(archive.open(paths[sheet["id"]]), unworked)
    elif {"content.xml", "mimetype"} <= set(archive.namelist()):
        for table in ElementTree.fromstring(archive.read("content.xml")).iterfind(".//{*}table"):
            yield _attributes(table)["name"], _ods(table)
    else:
        raise MantisError(File.not_a_workbook())


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx(part: IO[bytes], unworked: list[str]) -> Survey:
    survey, row = Survey(), -1
    for _, element in ElementTree.iterparse(part):
        if element.tag.endswith("}col") and element.get("hidden") in ("1", "true"):
            survey.hidden.update(range(int(element.get("min")) - 1, int(element.get("max")))[:MAX_COLUMNS])
        elif element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                row, column = _position(cell.get("r")) or (row, column + 1)
                value, formula = cell.findtext("{*}v", ""), cell.findtext("{*}f")
                if len(cell):
                    survey.reach(row + 1, column + 1)
                if value and cell.get("t") == "e":
                    survey.unread[row, column] = value
                # A formula whose value is the empty text has that type.
                elif formula is not None and value in unworked and cell.get("t", "n") == "n":
                    survey.unread[row, column] = f"={formula}"
            element.clear()
    return survey


def _position(reference: str | None) -> tuple[int, int] | None:
    if not (parts := re.fullmatch(r"([A-Z]+)(\d+)", (reference or "").upper())):
        return None
    column = sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(parts[1])))
    return int(parts[2]) - 1, column - 1


def _ods(table: Element) -> Survey:
    survey = Survey()
    for columns, _, told in _repeated(table.findall(".//{*}table-column"), "columns"):
        survey.hidden.update(columns[:MAX_COLUMNS] if told.get("visibility") == "collapse" else ())
    for rows, row, _ in _repeated(table.findall(".//{*}table-row"), "rows"):
        for columns, cell, told in _repeated(list(row), "columns"):
            shown = cell.findtext("{*}p", told.get("formula", "").removeprefix("of:"))
            if shown or "value-type" in told:
                survey.reach(rows.stop, columns.stop)
            if shown.startswith(("#", "Err:", "=")):
                survey.unread |= {(top, left): shown for top in rows for left in columns}
            down, across = (int(told.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if down * across > 1:
                survey.merged.append(((rows[0], columns[0]), (rows[0] + down - 1, columns[0] + across - 1)))
    return survey


def _repeated(elements: list[Element], way: str) -> Iterator[tuple[range, Element, dict[str, str]]]:
    """Each element with the rows or columns that it stands for, and its attributes."""
    places = range(0)
    for element in elements:
        told = _attributes(element)
        places = range(places.stop, places.stop + int(told.get(f"number-{way}-repeated", 1)))
        yield places, element, told


def _xls(data: bytes) -> Iterator[tuple[str, Survey]]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for sheet in book.sheets():
        survey = Survey(hidden={column for column, told in sheet.colinfo_map.items() if told.hidden})
        for top, row in enumerate(sheet.get_rows()):
            for left, cell in enumerate(row):
                if cell.value != "":
                    survey.reach(top + 1, left + 1)
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    survey.unread[top, left] = xlrd.error_text_from_code[int(cell.value)]
        yield sheet.name, survey
