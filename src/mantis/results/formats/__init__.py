"""Files of results. A file is told by what it holds, whatever it is called."""

import codecs
import re

from mantis.core.errors import MantisError, quoted
from mantis.results.formats.reading import MAX_FILE_BYTES, Options, Reading

# What spreadsheets write. With more to choose from, a short file's "Zoë" is misread.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# JSON with a comment or a code fence counts, so that it is refused as such. "[Date]" is a heading.
_JSON = re.compile(r"(?://.*\n|```.*\n)?\s*(?:\{|\[\s*[][{])")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_file(data: bytes, options: Options) -> Reading:
    if len(data) > MAX_FILE_BYTES:
        raise MantisError(f"the file is too large: the limit is {MAX_FILE_BYTES // 10**6} MB")
    if data.startswith(_OLD_EXCEL):
        raise MantisError("this is an old or password-protected Excel file: save it as plain .xlsx or CSV")
    if data.startswith(_ZIP):
        from mantis.results.formats import grids, sheets

        return sheets.read(grids.from_xlsx(data), options)
    text, encoding = _decoded(data, options.encoding)
    reading = _read_text(text, options)
    if encoding == "cp1252" and not options.encoding and not text.isascii():
        reading.notes.append(
            "The file is not Unicode, so it was read as Western European text. If names look wrong, save it"
            " as UTF-8, or name its encoding with --encoding."
        )
    return reading


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    try:
        allowed = [codecs.lookup(encoding).name] if encoding else _ENCODINGS
    except (LookupError, ValueError):
        raise MantisError(f"unknown encoding {quoted(encoding)}: try cp1250, cp1251 or mac-roman") from None
    # Names and numbers look like noise to the default threshold.
    best = from_bytes(data, cp_isolation=allowed, threshold=10).best()
    if best is None:
        raise MantisError(
            f"the file is not text in {encoding or 'a usual encoding'}: save it as CSV UTF-8 or .xlsx, or"
            " name its encoding with --encoding"
        )
    return str(best), best.encoding


def _read_text(text: str, options: Options) -> Reading:
    start = text.lstrip("\ufeff \t\r\n")
    if not start:
        raise MantisError("the file is empty")
    if start.startswith("<"):
        from mantis.results.formats import bgg

        return bgg.read(start, options)
    if _JSON.match(start):
        from mantis.results.formats import bgstats, documents, own

        document = documents.parse(start)
        return own.read_json(document) if "format" in document else bgstats.read(document, options)
    from mantis.results.formats import grids, sheets

    return sheets.read([grids.from_csv(text)], options)
