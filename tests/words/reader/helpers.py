"""Short ways to read a list, to write what it gives, and to make a workbook."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from spyhost.words.reader import ListError, Options
from spyhost.words.reader.read import read_list

DATA = Path(__file__).parents[2] / "data"
TWO = "Cat|Dog; Tea|Coffee"


def read(text, *arguments, **options):
    return read_list(
        text.encode() if isinstance(text, str) else text, Options(*arguments, **options)
    )


def words(text, reading=None):
    return [[word.text for word in entry.words] for entry in read(text, reading).entries]


def pairs(text, reading=None):
    """Like "Cat|Dog; Tea|Coffee"."""
    return "; ".join(map("|".join, words(text, reading)))


def shown(found):
    """Like "Pets: Cat (purr, milk) = Katze; Tea|Coffee"."""
    return "; ".join(
        (f"{entry.theme}: " if entry.theme else "")
        + "|".join(word.text for word in entry.words)
        + (f" ({', '.join(entry.shared_clues)})" if entry.shared_clues else "")
        + (f" = {entry.meaning}" if entry.meaning else "")
        for entry in found.entries
    )


def themes(text):
    return [entry.theme for entry in read(text).entries]


def notes(text):
    return [(note.code, note.line) for note in read(text).notes]


def refusal(text, read=read):
    with pytest.raises(ListError) as raised:
        read(text)
    return raised.value.note


def saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def with_parts(replacements, data=None):
    with zipfile.ZipFile(io.BytesIO(data or workbook({"Sheet1": [["Cat", "Dog"]]}))) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | replacements)


def sheet_part(rows):
    return {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}
