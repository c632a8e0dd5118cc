"""Encodings, workbooks, Word documents, other formats and the limits."""

import datetime
import io
import tracemalloc
import zipfile

import openpyxl
import pytest

from spyhost.words import bank
from spyhost.words.reader import MAX_LIST_BYTES, MAX_PAIRS, Note
from spyhost.words.reader.read import read_list
from spyhost.words.reader_process import read_in_a_process
from tests.words.reader.helpers import (
    DATA,
    TWO,
    read,
    refusal,
    saved,
    sheet_part,
    shown,
    with_parts,
    words,
    workbook,
    zipped,
)

OFFICE = DATA / "office-files"


@pytest.mark.parametrize(
    ("language", "codec"),
    [
        *(("fr", codec) for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        *(("fr", codec) for codec in ("utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850")),
        *(("zh", codec) for codec in ("utf-16-le", "gbk")),
        ("de", "cp1252"),
        ("zh-TW", "cp950"),
        ("ja", "cp932"),
        ("ko", "cp949"),
        ("ar", "cp1256"),
    ],
)
def test_encodings(language, codec):
    rows = [[word.text for word in entry.words] for entry in bank.themes(language)["food"]]
    rows = [
        row for row in rows if "".join(row).encode(codec, "ignore").decode(codec) == "".join(row)
    ]
    data = "\r\n".join(map(";".join, rows)).encode(codec)
    assert words(data) == rows
    is_a_guess = codec not in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
    assert [note.code for note in read_list(data).notes] == ["encoding"] * is_a_guess


def test_an_accent_at_the_end_of_a_long_list_decides_its_encoding():
    data = f"Cat,Dog\n#{' ' * 300_000}\nThé,Café".encode()
    assert words(data) == [["Cat", "Dog"], ["Thé", "Café"]]


def test_every_sheet_is_read():
    found = read_list(
        workbook(
            {
                "Pets": [["Our list"], [], [None, "Civilian", "Spy"], [None, "Cat", "Dog"]],
                "Empty": [],
                "Read me": [["Put two words on each row, one in each column."]],
                "Feuil2": [[1984, 2001.0], ["dog", "cat"]],
                "Pasted": [["Tea / Coffee"], ["Jam / Honey"]],
            }
        )
    )
    assert shown(found) == "Pets: Cat|Dog; 1984|2001; Pasted: Tea|Coffee; Pasted: Jam|Honey"
    assert found.notes == (
        Note("title", 1, "Pets"),
        Note("title", 1, "Read me"),
        Note("repeat", 2, "Feuil2"),
    )


def test_a_sheet_of_notes_is_not_played_as_single_words():
    sheets = {"Read me": [["Made by Ana"]], "Pets": [["Cat"], ["Dog"], ["Fish"]]}
    assert words(workbook(sheets)) == [["Cat"], ["Dog"], ["Fish"]]


def test_definitions_beside_a_sheet_of_pairs_are_not_dealt():
    pairs = [["Cat", "Dog"], ["Tea", "Coffee"], ["Bus", "Train"]]
    defined = [["owl", "a bird that hunts at night"], ["jam", "fruit boiled with sugar"]]
    assert words(workbook({"Pairs": pairs, "Glossary": defined})) == pairs


def test_a_word_that_excel_made_a_date_is_skipped():
    found = read_list(workbook({"S": [["Cat", "Dog"], [datetime.date(2024, 7, 11), "Spar"]]}))
    assert found.notes == (Note("date", 2, "S"),)


def test_formatting_far_from_the_words_is_harmless():
    book = openpyxl.Workbook()
    book.active.append(["Cat", "Dog"])
    book.active["XFD1048576"].font = openpyxl.styles.Font(bold=True)
    assert words(saved(book)) == [["Cat", "Dog"]]


@pytest.mark.parametrize(
    ("parts", "code"),
    [
        (
            sheet_part('<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'),
            "too_many_cells",
        ),
        (sheet_part('<row><c t="s"><v>99</v></c></row>'), "bad_workbook"),
        (sheet_part("<row><c"), "bad_workbook"),
        ({"xl/styles.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "bad_workbook"),
        ({"xl/padding.xml": " " * 21 * 2**20}, "too_big"),
    ],
)
def test_workbooks_that_would_exhaust_memory_or_are_damaged(parts, code):
    assert refusal(with_parts(parts)).code == code


def test_a_sheet_that_lies_about_its_size_is_not_unpacked_whole():
    size = 10_000_000
    honest = with_parts({"xl/worksheets/sheet1.xml": " " * size})
    lie = honest.replace(size.to_bytes(4, "little"), (1000).to_bytes(4, "little"))
    tracemalloc.start()
    cause = refusal(lie)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cause.code == "bad_workbook"
    assert peak < size / 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "parts",
    [
        sheet_part('<row r="999999999"><c><v>1</v></c></row>'),
        sheet_part('<row><c t="s"><v>0</v></c></row>' * 1000)
        | {"xl/sharedStrings.xml": f"<sst><si><t>{'x' * 2_000_000}</t></si></sst>"},
    ],
    ids=["far row", "one string many times"],
)
def test_workbooks_that_hide_their_size_end_only_the_child(parts):
    cause = refusal(with_parts(parts), read_in_a_process)
    assert cause.code in ("gave_up", "bad_workbook", "no_pairs")


def test_a_false_count_of_strings_is_harmless():
    data = with_parts({"xl/sharedStrings.xml": '<sst uniqueCount="99999999999"/>'})
    assert [word.text for word in read_in_a_process(data).entries[0].words] == ["Cat", "Dog"]


@pytest.mark.slow
def test_a_stray_cell_far_down_is_named():
    book = openpyxl.Workbook()
    book.active.append(["Cat", "Dog"])
    book.active["A400000"] = "Owl"
    assert read_in_a_process(saved(book)).notes == (Note("one_word", 400_000, "Sheet"),)
    book.active["A1000000"] = "Bat"
    assert refusal(saved(book), read_in_a_process) == Note("too_many_cells")


def test_a_panic_in_calamine_is_a_refusal(monkeypatch):
    class Panicking:
        @staticmethod
        def from_filelike(_):
            raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr("python_calamine.CalamineWorkbook", Panicking)
    assert refusal(with_parts({})) == Note("bad_workbook")


REFUSED = {
    "nothing": (b"", Note("empty")),
    "blank": (b"\xef\xbb\xbf \r\n", Note("empty")),
    "pdf": (b"%PDF-1.7\n1,2", Note("unsupported", detail="PDF")),
    "rtf": (b"{\\rtf1 Cat, Dog}", Note("unsupported", detail="RTF")),
    "html": (b"<!DOCTYPE html>\n<p>Cat, Dog</p>", Note("unsupported", detail="HTML")),
    "damaged xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Note("bad_workbook")),
    "damaged docx": (zipped({"word/document.xml": ""}), Note("bad_workbook")),
    "odt": (zipped({"content.xml": ""}), Note("unsupported", detail="odt / odp")),
    "zip": (zipped({"a.csv": "Cat,Dog"}), Note("unsupported", detail="ZIP")),
    "cut short": (b"PK\x03\x04Cat,Dog", Note("bad_workbook")),
    "png": (b"\x89PNG\r\n\x1a\nCat,Dog", Note("binary")),
    "program": (bytes(range(256)) * 4, Note("binary")),
    "large": (b"Cat,Dog".ljust(MAX_LIST_BYTES + 1), Note("too_big", detail="2")),
    "lines": (b"a\n" * 100_001, Note("too_many_cells")),
    "far cell": ((OFFICE / "far-cell.ods").read_bytes(), Note("too_many_cells")),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_their_cause(name):
    data, cause = REFUSED[name]
    assert refusal(data) == cause


@pytest.mark.slow
def test_the_limit_on_pairs():
    full = "".join(f"cat{n},dog{n}\n" for n in range(MAX_PAIRS)).encode()
    assert len(read_list(full).entries) == MAX_PAIRS
    assert refusal(full + b"Owl,Bat") == Note("too_many_pairs", detail="20000")


def test_past_a_thousand_skipped_lines_the_rest_are_counted():
    notes = read_list(b"Cat,Dog\n" * 1_201).notes
    assert (len(notes), notes[-1]) == (1_001, Note("more_skipped", detail="200"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sheets.xls", "Pets: Cat|Dog; Thé|雨伞; 1984|2001"),
        ("sheets.ods", "Pets: Cat|Dog; Thé|雨伞; 1984|2001"),
        ("table.docx", "Cat|Dog; Paris, Texas|London, Ontario"),
        ("tracked.docx", TWO),
        ("lists.docx", "Pets: Cat|Dog; Pets: Owl|Bat; Drinks: Tea|Coffee; Drinks: Beer|Wine"),
        ("meanings.docx", "owl = a bird, awake at night; jam = confiture"),
    ],
)
def test_files_as_other_programs_write_them(name, expected):
    data = (OFFICE / name).read_bytes()
    assert shown(read(data)) == expected
    assert (Note("date", 3, "Pets") in read(data).notes) == name.startswith("sheets")
    assert refusal(data[:1000]) == Note("bad_workbook")


@pytest.mark.parametrize("name", ["table.docx", "sheets.ods"])
def test_the_limit_on_the_unpacked_size_holds_for_them_too(name):
    data = io.BytesIO((OFFICE / name).read_bytes())
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 21 * 2**20)
    assert refusal(data.getvalue()) == Note("too_big", detail="20")


@pytest.mark.parametrize("limit", ["MAX_LINES", "MAX_CELLS"])
def test_the_limits_on_lines_and_cells_hold_in_every_format(limit, monkeypatch):
    monkeypatch.setattr(f"spyhost.words.reader.rows.{limit}", 1)
    office = [(OFFICE / name).read_bytes() for name in ("table.docx", "sheets.xls")]
    for data in ("Cat,Dog\nOwl,Bat", '[["Cat","Dog"],["Owl","Bat"]]', *office):
        assert refusal(data).code == "too_many_cells"
