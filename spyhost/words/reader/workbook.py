"""Reads every sheet of an xlsx workbook."""

import datetime
import io
from collections.abc import Iterator, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum

from spyhost.words.reader import markers
from spyhost.words.reader.collector import Collector, label
from spyhost.words.reader.notes import ListError, Note
from spyhost.words.reader.row import Row
from spyhost.words.reader.tables import read_rows, read_texts
from spyhost.words.reader.vocabulary import names_no_theme
from spyhost.words.reader.workbook_guard import checked_copy

# Excel turns 7-11 or 9/11 into a date, and what was typed is lost. A word with this mark is
# skipped as damaged, while a column of dates is recognised and ignored.
_WAS_A_DATE = "\ufffd"


def read_workbook(data: bytes, found: Collector) -> None:
    for name, grid in _sheets(checked_copy(data)):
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
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for index, sheet in enumerate(workbook.sheets_metadata):
                if sheet.typ == SheetTypeEnum.WorkSheet:
                    grid = workbook.get_sheet_by_index(index).to_python(skip_empty_area=False)
                    yield sheet.name, grid
    except (KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a Rust panic is not an Exception, and cannot be imported
        raise ListError(Note("bad_workbook")) from error


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _WAS_A_DATE
    return str(value)
