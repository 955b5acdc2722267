"""Files of results. A file is told by what it holds, whatever it is called."""

import codecs
import io
import re
from collections.abc import Sequence
from typing import BinaryIO, TextIO

from mantis.core.errors import MantisError, quoted
from mantis.transfer.formats import bgg, bgstats, documents, grids, own, spreadsheets, workbooks
from mantis.transfer.formats.reading import (
    EXPORT_MARK,
    HEAD_BYTES,
    Answer,
    Habit,
    Options,
    Question,
    Reading,
    check_size,
)
from mantis.words.messages.importing import File

# UTF-32's marks come first, since one of them starts like UTF-16's.
_MARKED = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}
# What Excel saves a plain CSV file in, by region.
_OFFERED = "cp1252 mac-roman cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp932 cp936 cp949 cp950"
# JSON with a comment or a code fence counts, so that it is refused as such. "[Date]" is a heading.
_JSON = re.compile(r"(?://.*\n|```.*\n)?\s*(?:\{|\[\s*[][{])")
_UNAUTHORIZED = re.compile(r"(?:<[^>]*>|[\s\d])*Unauthorized\b")
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_file(file: BinaryIO, options: Options, habits: Sequence[Habit] = ()) -> Reading:
    size = file.seek(0, io.SEEK_END)
    head, tail = _piece(file, 0), _piece(file, size - HEAD_BYTES)
    check_size(size, EXPORT_MARK in _ascii(head))
    file.seek(0)
    if head.startswith(_WORKBOOKS):
        check_size(size)
        return spreadsheets.read(workbooks.read(file.read()), options, habits)
    own.check_last_line(_ascii(head), _ascii(tail))
    encoding = next((name for name, marks in _MARKED.items() if head.startswith(marks)), options.encoding)
    try:
        text = io.TextIOWrapper(file, encoding or "utf-8", newline="")
    except (LookupError, ValueError):
        raise MantisError(File.unknown_encoding(encoding=quoted(encoding))) from None
    try:
        return _read_text(text, size, options, habits)
    except UnicodeError:
        raise _which_encoding(_piece(file, file.tell() - HEAD_BYTES), encoding) from None
    finally:
        # Or it would close the caller's file.
        text.detach()


def _piece(file: BinaryIO, start: int) -> bytes:
    file.seek(max(0, start))
    return file.read(HEAD_BYTES)


def _ascii(data: bytes) -> str:
    """Enough to know an export by, in any encoding. The NULs are UTF-16's."""
    return data.replace(b"\0", b"").decode("ascii", "ignore")


def _which_encoding(data: bytes, tried: str | None) -> MantisError:
    """Any guessing misreads a short file's names, so the person is shown how they would read."""
    if b"\0" in data or b"\x1a" in data[:-1]:
        return MantisError(File.not_text())
    cells = dict.fromkeys(cell for cell in re.split(rb'[,;\t"<>\r\n]', data) if not cell.isascii())
    sample = b", ".join(sorted(cells, key=len)[:3])
    readings: dict[str, str] = {}
    for encoding in _OFFERED.split():
        readings.setdefault(sample.decode(encoding, "replace")[:80], encoding)
    answers = [Answer(text, {"encoding": name}) for text, name in readings.items() if "\ufffd" not in text]
    return Question(File.which_encoding(encoding=tried or "UTF-8"), answers)


def _read_text(text: TextIO, size: int, options: Options, habits: Sequence[Habit]) -> Reading:
    start = text.read(HEAD_BYTES).lstrip("\ufeff \t\r\n")
    text.seek(0)
    if not start and size <= HEAD_BYTES:
        raise MantisError(File.empty())
    if _UNAUTHORIZED.match(start[:1000]):
        raise MantisError(File.unauthorized())
    if start.startswith("<"):
        check_size(size)
        return bgg.read(text.read(), options)
    if not _JSON.match(start):
        return spreadsheets.read([grids.from_csv(text)], options, habits)
    if EXPORT_MARK not in start:
        if "format" not in (document := documents.parse(text.read())):
            return bgstats.read(document, options)
        text.seek(0)
    return own.read_json(text, options)
