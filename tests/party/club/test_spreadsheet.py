"""/results.csv"""

import gzip
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from spyhost.party.club.spreadsheet import as_text
from tests.party.club.clubs import new_room, results_of
from tests.party.helpers import call, win

FORMULAS = [
    "=1+1",
    "+1",
    "-",
    "-x",
    "@x",
    "＝1+1",
    "＋A1",
    "－A1",
    "＠x",
    " =1",
    "\u3000=1",
    "\u200b=1",
]
VALUES = [
    "007",
    "1/2",
    "1e5",
    "TRUE",
    "false",
    "Wahr",
    "#N/A",
    "#DIV/0!",
    "50%",
    "$5",
    "(3)",
    "1,5",
]
VALUES += ["Jan 2", "2 March", "3 pm", "12:30", "2024-01-02", "3月4日", "１２", "٣"]
ORDINARY = [
    "Ana",
    "Ana 2",
    "May",
    "R2-D2",
    "7up",
    "e",
    "O'Neil",
    "#tag",
    "a=b",
    "李明",
    "سارة",
    "🙂",
]
ORDINARY += ['a,b;"c"', "true love"]


def test_only_what_would_not_stay_text_gets_an_apostrophe():
    for cell in [*FORMULAS, *VALUES, "\tx"]:
        assert as_text(cell) == f"'{cell}"
    for cell in [*ORDINARY, ""]:
        assert as_text(cell) == cell


def test_there_is_a_row_for_each_player_of_each_finished_game(no_errors_logged):
    names = ["=1+1", "李明", 'a,b;"c"', "007"]
    room = new_room(*names)
    room.host.do("settings", clue_style="typed")
    [spy] = room.deal().with_role("spy")
    clues = {"p1": "1/2", "p2": "热", "p3": 'x,"y"', "p4": "@home"}
    room.advance_to("clues").give_clues(clues.get).vote_out(spy).advance_to("over")
    first = room.view
    win(room, "spies")
    room.deal()

    answer, rows = call(room.server, "/results.csv"), results_of(room)
    assert answer.data.startswith(b"\xef\xbb\xbfgame,table,name,role,word,won,points,clues\r\n")
    assert answer.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert [row["game"] for row in rows] == ["1"] * 4 + ["2"] * 4
    assert [row["name"] for row in rows[:4]] == ["'=1+1", "李明", 'a,b;"c"', "'007"]
    assert [row["clues"] for row in rows[:4]] == ["'1/2", "热", 'x,"y"', "'@home"]
    for row, player in zip(rows, first["players"], strict=False):
        assert (row["table"], row["role"], row["word"]) == (
            first["table"],
            player["role"],
            player["word"],
        )
        assert (row["won"], row["points"]) == (("0", "0") if player["id"] == spy else ("1", "2"))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("ssconvert"), reason="needs Gnumeric")
def test_a_real_spreadsheet_reads_each_name_as_one_cell_of_text(tmp_path):
    room = new_room("Ana", "Bo", "Cy")
    names = [name for name in (*FORMULAS, *VALUES, *ORDINARY) if name == name.strip()]
    for name in names:
        room.host.do("rename", player="p1", name=name)
        win(room, "spies")
    (tmp_path / "results.csv").write_bytes(call(room.server, "/results.csv").data)
    command = ["ssconvert", "results.csv", "results.gnumeric"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    book = ElementTree.fromstring(gzip.decompress((tmp_path / "results.gnumeric").read_bytes()))
    cells = {
        (int(each.get("Row")), int(each.get("Col"))): each for each in book.findall(".//{*}Cell")
    }
    text, number = "60", "40"
    for game, name in enumerate(names):
        cell, points = cells[1 + 3 * game, 2], cells[1 + 3 * game, 6]
        assert (cell.text.removeprefix("'"), cell.get("ValueType")) == (name, text)
        assert points.get("ValueType") == number
