"""Reads every sheet of an xlsx, xls or ods workbook.

A hostile one can make calamine abort the process, so read workbooks through `words.reader_process`.
"""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum

from spyhost.words.reader import limits
from spyhost.words.reader.collector import Collector, label
from spyhost.words.reader.columns.tables import read_rows, read_texts
from spyhost.words.reader.columns.vocabulary import Kind, kind_of, names_no_theme
from spyhost.words.reader.formats.signatures import unpacked
from spyhost.words.reader.notes import ListError, Note
from spyhost.words.reader.row import Row
from spyhost.words.reader.text import markers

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
        is_one_column = all(len(row.filled()) == 1 for row in rows)
        if is_one_column and found.kind != "similar" and kind_of(name) is Kind.OTHER:
            for row in rows:  # of a sheet such as "Read me", which would pass for single words
                found.skip("title", row.line)
        elif is_one_column:
            # Lines of text pasted into one column
            read_texts([Row(row.line, row.filled(), theme=theme) for row in rows], found)
        else:
            for row in rows:
                row.cells[0] = markers.without_marker(row.cells[0])
            read_rows(rows, found)


def _sheets(data: bytes) -> Iterator[tuple[str, Sequence[Sequence[object]]]]:
    try:
        if data.startswith(b"PK"):
            _check_area(_area_of_xlsx(zipfile.ZipFile(io.BytesIO(data))))
        area = 0
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for index, about in enumerate(workbook.sheets_metadata):
                if about.typ == SheetTypeEnum.WorkSheet:
                    sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
                    last_row, last_column = sheet.end or (0, 0)
                    _check_area(area := area + (last_row + 1) * (last_column + 1))
                    yield about.name, sheet.to_python(skip_empty_area=False)
    except (ListError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a Rust panic is not an Exception, and cannot be imported
        raise ListError(Note("bad_workbook")) from error


def _check_area(cells: int) -> None:
    if cells > limits.MAX_AREA:
        raise ListError(Note("too_many_cells"))


def _area_of_xlsx(archive: zipfile.ZipFile) -> int:
    """Known before calamine opens it, since one stray cell far away could exhaust the memory."""
    sheets = (name for name in archive.namelist() if "worksheets" in name.lower())
    return sum(_area(unpacked(archive, name)) for name in sheets)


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
        return "1900-01-01"  # it may have been typed as 7-11, and no date is dealt
    return str(value).strip()
