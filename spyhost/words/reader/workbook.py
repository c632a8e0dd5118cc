"""Reads every sheet of an xlsx workbook.

A hostile one can make calamine abort the process, so read workbooks through `words.apart`.
"""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum

from spyhost.words.reader import limits, markers
from spyhost.words.reader.collector import Collector, label
from spyhost.words.reader.formats import OTHER_ARCHIVES, unsupported
from spyhost.words.reader.notes import ListError, Note, too_big
from spyhost.words.reader.row import Row
from spyhost.words.reader.tables import read_rows, read_texts
from spyhost.words.reader.vocabulary import names_no_theme

# Excel turns 7-11 or 9/11 into a date, and what was typed is lost. A word with this mark is
# skipped as damaged, while a column of dates is recognised and ignored.
_WAS_A_DATE = "\ufffd"
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)><(?!/)')


def read_workbook(data: bytes, found: Collector) -> None:
    for name, grid in _sheets(data):
        found.sheet = label(name)
        theme = None if names_no_theme(name) else name
        rows = []
        for number, values in enumerate(grid, start=1):
            if (row := Row(number, [_text(value) for value in values], theme=theme)).cells:
                found.spend(lines=1, cells=len(row.cells))
                rows.append(row)
        if all(len(row.filled()) == 1 for row in rows):
            # Lines of text pasted into one column
            read_texts([Row(row.line, row.filled(), theme=theme) for row in rows], found)
        else:
            for row in rows:
                row.cells[0] = markers.without_marker(row.cells[0])
            read_rows(rows, found)


def _sheets(data: bytes) -> Iterator[tuple[str, Sequence[Sequence[object]]]]:
    try:
        _check(zipfile.ZipFile(io.BytesIO(data)))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for index, sheet in enumerate(workbook.sheets_metadata):
                if sheet.typ == SheetTypeEnum.WorkSheet:
                    grid = workbook.get_sheet_by_index(index).to_python(skip_empty_area=False)
                    yield sheet.name, grid
    except (ListError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a Rust panic is not an Exception, and cannot be imported
        raise ListError(Note("bad_workbook")) from error


def _check(archive: zipfile.ZipFile) -> None:
    """Refuses by name what an honest workbook can get wrong, such as a stray cell far away."""
    parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
    if "xl/workbook.xml" not in parts:
        kinds = (kind for name, kind in OTHER_ARCHIVES.items() if name in parts)
        raise unsupported(next(kinds, "ZIP"))
    if sum(part.file_size for part in parts.values()) > limits.MAX_UNPACKED_BYTES:
        raise too_big(limits.MAX_UNPACKED_BYTES)
    sheets = (part for name, part in parts.items() if "worksheets/" in name)
    # Without a size, `read` unpacks all of a part that has lied about it.
    if sum(_area(archive.open(part).read(part.file_size)) for part in sheets) > limits.MAX_AREA:
        raise ListError(Note("too_many_cells"))


def _area(sheet: bytes) -> int:
    """Calamine allocates the whole rectangle from A1 to the last row and column."""
    cells = _FILLED_CELL.findall(sheet)
    width = 0
    for letter in max((column.rjust(3) for column, _ in cells), default=b"").strip():
        width = 26 * width + letter - ord("A") + 1
    return width * max((int(row) for _, row in cells), default=0)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _WAS_A_DATE
    return str(value).strip()
