"""Reading in a child process. Each of these starts a real one."""

import io
import zipfile

import openpyxl
import psutil
import pytest
from click.testing import CliRunner

from spyhost.cli.pairs import pairs
from spyhost.words import reader_process
from spyhost.words.reader import ListError, Note, Options
from spyhost.words.reader.read import read_list
from spyhost.words.reader_process import read_in_a_process


def workbook_with(rows):
    plain, changed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(changed, "w") as copy:
        for name in source.namelist():
            sheet = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
            copy.writestr(name, sheet if name.endswith("sheet1.xml") else source.read(name))
    return changed.getvalue()


FIRST_ROW = '<row r="1"><c r="A1"><v>1984</v></c><c r="B1"><v>2001</v></c></row>'
ABORTS_CALAMINE = workbook_with(
    FIRST_ROW + '<row r="1048576"><c r="CK1"><v>1</v></c><c><v>2</v></c></row>'
)


def refusal(read, data):
    with pytest.raises(ListError) as raised:
        read(data)
    return raised.value.note, raised.value.notes


@pytest.mark.parametrize(
    ("data", "reading"),
    [
        ("theme,word 1,word 2,level,clue,also_a,also_b\n雨,Thé,Café,2,hot,Tea|Cha,".encode(), None),
        (b"Oak,Maple,Birch\nOwl\nFlute,Oboe,Horn", None),
        (b"Oak,Maple,Birch\nOwl\nFlute,Oboe,Horn", "pairs"),
        (workbook_with(FIRST_ROW), None),
    ],
    ids=["every column", "uncertain", "settled", "workbook"],
)
def test_the_result_is_that_of_reading_in_place(data, reading):
    assert read_in_a_process(data, Options(reading)) == read_list(data, Options(reading))


@pytest.mark.parametrize("data", [b"", b"Owl\nBat", b"x" * 3_000_000], ids=len)
def test_so_is_a_refusal(data):
    assert refusal(read_in_a_process, data) == refusal(read_list, data)


def test_a_workbook_that_aborts_calamine_is_refused_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = set(psutil.Process().children())
    cause, _ = refusal(read_in_a_process, ABORTS_CALAMINE)
    assert cause.code in ("gave_up", "too_many_cells")
    assert set(psutil.Process().children()) <= before
    assert list(tmp_path.iterdir()) == []


def test_the_command_line_refuses_it_too(tmp_path):
    (tmp_path / "list.xlsx").write_bytes(ABORTS_CALAMINE)
    result = CliRunner().invoke(pairs, ["show", str(tmp_path)], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Cannot read")


def test_a_child_that_overruns_is_ended(monkeypatch):
    monkeypatch.setattr(reader_process, "MAX_SECONDS", 0.001)
    before = set(psutil.Process().children())
    assert refusal(read_in_a_process, b"Cat,Dog") == (Note("gave_up"), ())
    assert set(psutil.Process().children()) <= before


def test_the_working_folder_cannot_lend_the_child_a_module(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise SystemExit(1)", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert len(read_in_a_process(b"Cat,Dog").entries) == 1
