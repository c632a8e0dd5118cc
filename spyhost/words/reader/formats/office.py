"""Recognises the files that are not text, and reads those that are workbooks or docx documents.

A hostile workbook can make calamine abort the process, so read through `words.reader_process`.
"""

import datetime
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from spyhost.words.reader import MAX_UNPACKED_BYTES, ListError, Note
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.tables import read_rows, read_texts
from spyhost.words.reader.names import field_of, is_a_container
from spyhost.words.reader.rows import Row, check_size, label, within_limits
from spyhost.words.reader.text.markers import without_marker

_MAX_AREA = 1_000_000  # of all sheets, with their empty cells
_SIGNATURES = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\x1f\x8b\x08": "gzip", b"Rar!\x1a": "RAR"}
_FORMAT_BY_PART = {
    "xl/workbook.xml": "workbook",
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.bin": "xlsb",
    "content.xml": "odt / odp",
    "index/document.iwa": "Numbers / Pages",
}
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)><(?!/)')
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Formatting, what tracked changes took away, readings above characters, and drawings
_NOT_TEXT = ("pPr", "del", "moveFrom", "rt", "drawing", "pict", "AlternateContent")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (ListError, MemoryError, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # A Rust panic is not an Exception, and cannot be imported.
        raise ListError(Note("bad_workbook")) from error


@_refusing_damage()
def format_of(data: bytes) -> str | None:
    """It is "workbook", "docx", the name of a format that is not read, or None for text."""
    if data.startswith(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"):  # doc, xls, or xlsx with a password
        return "doc" if "WordDocument".encode("utf-16-le") in data else "workbook"
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return next((name for start, name in _SIGNATURES.items() if data.startswith(start)), None)
    parts = ZipFile(io.BytesIO(data)).infolist()
    paths = {part.filename.lower().replace("\\", "/") for part in parts}
    name = next((name for path, name in _FORMAT_BY_PART.items() if path in paths), "ZIP")
    name = "workbook" if b"opendocument.spreadsheet" in data[:200] else name
    if name in ("workbook", "docx") and sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise ListError(Note("too_big", detail=str(MAX_UNPACKED_BYTES // 2**20)))
    return name


def _unpacked(data: bytes, pattern: str) -> list[bytes]:
    archive = ZipFile(io.BytesIO(data))
    parts = [part for part in archive.infolist() if re.search(pattern, part.filename)]
    # Without a size, `read` unpacks all of a part that has lied about it.
    return [archive.open(part).read(part.file_size) for part in parts]


def read_workbook(data: bytes, found: Collector) -> None:
    for name, grid in _sheets(data):
        found.sheet, theme = label(name), None if is_a_container(name) else name
        rows = within_limits(Row(n + 1, [*map(_as_text, x)], theme) for n, x in enumerate(grid))
        if any(len(row.filled()) > 1 for row in rows):
            read_rows([x.with_cells(without_marker(x.cells[0]), *x.cells[1:]) for x in rows], found)
        elif found.kind != "similar" and field_of(name) == "other":
            found.skip("title", *(row.line for row in rows))  # "Read me" would pass for words.
        else:  # Lines of text were pasted into one column.
            read_texts(rows, found)


def _sheets(data: bytes) -> Iterator[tuple[str, Sequence[Sequence[object]]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum  # Text must open without it.

    with _refusing_damage():
        # Calamine allocates the whole rectangle from A1, so one far cell could exhaust the memory.
        parts = _unpacked(data, "(?i)worksheets") if data.startswith(b"PK") else []
        check_size(sum(map(_area_of_xlsx, parts)), _MAX_AREA)
        workbook, area = CalamineWorkbook.from_filelike(io.BytesIO(data)), 0
        for index, about in enumerate(workbook.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                check_size(area := area + (last_row + 1) * (last_column + 1), _MAX_AREA)
                yield about.name, sheet.to_python(skip_empty_area=False)


def _area_of_xlsx(sheet: bytes) -> int:
    cells = _FILLED_CELL.findall(sheet)
    letters = max((column.rjust(3) for column, _ in cells), default=b"").strip()
    width: int = sum((letter - ord("@")) * 26**n for n, letter in enumerate(reversed(letters)))
    return width * max((int(row) for _, row in cells), default=0)


def _as_text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return "1900-01-01"  # It may have been typed as 7-11, and no date is dealt.
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()


@_refusing_damage()
def text_of_document(data: bytes) -> str:
    """A line for each paragraph, and for each row of a table."""
    # A style's id is in the author's language, and its name is always in English.
    headings = {
        _attribute(style, "styleId")
        for part in _unpacked(data, "^word/styles.xml$")
        for style in fromstring(part)
        if _attribute(style.find("{*}name"), "val").lower().startswith(("heading", "title"))
    }
    return "\n".join(_lines(fromstring(_unpacked(data, "^word/document.xml$")[0]), headings))


def _lines(parent: Element, headings: set[str]) -> Iterator[str]:
    for element in parent:
        if element.tag.endswith("}tr"):
            cells = element.iterfind("{*}tc")
            yield "\t".join(" ".join(" ".join(_lines(cell, set())).split()) for cell in cells)
        elif element.tag.endswith("}p"):
            is_heading = _attribute(element.find("{*}pPr/{*}pStyle"), "val") in headings
            yield ("# " if is_heading else "") + _text(element)
        else:
            yield from _lines(element, headings)


def _text(element: Element) -> str:
    name = element.tag.rpartition("}")[2]  # Word's strict format has another namespace.
    if name == "t":
        return element.text or ""
    return "" if name in _NOT_TEXT else _CHARACTERS.get(name) or "".join(map(_text, element))


def _attribute(element: Element | None, name: str) -> str:
    attributes = [] if element is None else element.items()
    return next((value for key, value in attributes if key.endswith("}" + name)), "")
