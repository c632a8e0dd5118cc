"""xls, ods and docx files, as other programs write them."""

import io
import zipfile
from pathlib import Path

import pytest

from spyhost.words.reader import ListError, Note
from spyhost.words.reader.read import read_list
from spyhost.words.reader_process import read_in_a_process

FILES = Path(__file__).parents[1] / "data" / "office-files"


def rows(data):
    entries = read_list(data).entries
    return [(entry.theme, *(word.text for word in entry.words)) for entry in entries]


def refusal(data):
    with pytest.raises(ListError) as raised:
        read_in_a_process(data)
    return raised.value.note


def with_part(name, part, change):
    changed = io.BytesIO()
    with zipfile.ZipFile(FILES / name) as source, zipfile.ZipFile(changed, "w") as copy:
        for each in source.infolist():
            content = source.read(each)
            copy.writestr(each, change(content) if each.filename == part else content)
    return changed.getvalue()


@pytest.mark.parametrize("name", ["sheets.xls", "sheets.ods"])
def test_every_sheet_is_read(name):
    data = (FILES / name).read_bytes()
    assert rows(data) == [("Pets", "Cat", "Dog"), (None, "Thé", "雨伞"), (None, "1984", "2001")]
    assert read_in_a_process(data).notes == (Note("date", 3, "Pets"),)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("table.docx", [(None, "Cat", "Dog"), (None, "Paris, Texas", "London, Ontario")]),
        ("tracked.docx", [(None, "Cat", "Dog"), (None, "Tea", "Coffee")]),
        (
            "lists.docx",
            [
                ("Pets", "Cat", "Dog"),
                ("Pets", "Owl", "Bat"),
                ("Drinks", "Tea", "Coffee"),
                ("Drinks", "Beer", "Wine"),
            ],
        ),
    ],
)
def test_a_word_document_gives_its_paragraphs_lists_and_tables(name, expected):
    assert rows((FILES / name).read_bytes()) == expected


def test_a_worksheet_for_a_class_gives_words_with_meanings():
    entries = read_list((FILES / "meanings.docx").read_bytes()).entries
    meanings = {entry.words[0].text: entry.meaning for entry in entries}
    assert meanings == {"owl": "a bird, awake at night", "jam": "confiture"}


@pytest.mark.parametrize(
    ("name", "part"), [("table.docx", "word/document.xml"), ("sheets.ods", "content.xml")]
)
def test_the_limit_on_the_unpacked_size_holds(name, part):
    data = with_part(name, part, lambda content: content.ljust(21 * 2**20))
    assert refusal(data) == Note("too_big", detail="20")


def test_so_do_the_limits_on_lines_and_cells():
    paragraphs = b"<w:body>" + b"<w:p><w:r><w:t>a</w:t></w:r></w:p>" * 101_000
    long = with_part(
        "table.docx", "word/document.xml", lambda x: x.replace(b"<w:body>", paragraphs)
    )
    assert refusal(long) == Note("too_many_cells")
    assert refusal((FILES / "far-cell.ods").read_bytes()) == Note("too_many_cells")


@pytest.mark.parametrize("name", ["sheets.xls", "sheets.ods", "table.docx"])
def test_a_file_that_was_cut_short_is_refused(name):
    assert refusal((FILES / name).read_bytes()[:1000]) == Note("bad_workbook")
