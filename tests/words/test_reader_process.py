"""Reading in a child process. Each of these starts a real one."""

import psutil
import pytest

from spyhost.words import reader_process
from spyhost.words.reader import ListError, Note, Options
from spyhost.words.reader.read import read_list
from spyhost.words.reader_process import read_in_a_process
from tests.party.helpers import add_list
from tests.words.reader.helpers import refusal, sheet_part, with_parts, workbook

FAR_CELLS = '<row r="1048576"><c r="CK1"><v>1</v></c><c><v>2</v></c></row>'
ABORTS_CALAMINE = with_parts(sheet_part(f'<row><c r="A1"><v>1984</v></c></row>{FAR_CELLS}'))


def test_the_result_is_that_of_reading_in_place_in_any_working_folder(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise SystemExit(1)", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    named = ["theme,word 1,word 2,level,clue,also_a,also_b", "雨,Thé,Café,2,hot,Tea|Cha,"]
    uncertain = ["Left,Right,First", "Oak,Maple,Birch", "Owl", "Flute,Oboe,Horn"]
    sheets = {"Named": named, "Uncertain": uncertain}
    data = workbook({name: [line.split(",") for line in lines] for name, lines in sheets.items()})
    options = Options("pairs", frozenset({1}))
    assert read_in_a_process(data, options) == read_list(data, options)


def test_a_refusal_keeps_its_notes():
    with pytest.raises(ListError) as raised:
        read_in_a_process(b"Owl\nBat")
    assert raised.value.note == Note("no_pairs")
    assert raised.value.notes == (Note("one_word", 1), Note("one_word", 2))


def test_a_workbook_that_aborts_calamine_is_refused_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = set(psutil.Process().children())
    assert refusal(ABORTS_CALAMINE, read_in_a_process).code in ("gave_up", "too_many_cells")
    assert set(psutil.Process().children()) <= before
    assert list(tmp_path.iterdir()) == []


def test_a_child_that_overruns_is_ended(room, monkeypatch):
    monkeypatch.undo()  # The upload is to start a child, as it does outside the tests.
    monkeypatch.setattr(reader_process, "MAX_SECONDS", 0.001)
    before = set(psutil.Process().children())
    assert add_list(room, "ours", "Cat,Dog")["cause"]["code"] == "gave_up"
    assert set(psutil.Process().children()) <= before
