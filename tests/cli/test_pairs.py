import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from spyhost.cli import list_files
from spyhost.cli.pairs import pairs
from spyhost.cli.terminal import printable
from spyhost.words.reader import MAX_LIST_BYTES
from spyhost.words.themes import bundled


def run(*arguments):
    return CliRunner().invoke(pairs, [str(each) for each in arguments], catch_exceptions=False)


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_list_counts_every_theme():
    lines = [line.split() for line in run("list").stdout.splitlines()]
    english = bundled("en")
    assert ["en:", str(sum(map(len, english.values()))), "pairs"] in lines
    assert ["food", str(len(english["food"]))] in lines


def test_show_prints_distinct_pairs_and_keeps_notes_apart(tmp_path):
    first = written(tmp_path / "a.txt", "Cat,Dog\nOwl\n")
    result = run("show", first, written(tmp_path / "b.xlsx", "dog / cat\nTea / Coffee"))
    assert (result.exit_code, result.stdout) == (0, "Cat\tDog\nTea\tCoffee\n")
    assert "a.txt: line 2: skipped" in result.stderr


def test_show_fails_for_a_file_without_pairs_and_still_shows_the_others(tmp_path):
    bad, good = written(tmp_path / "bad", "Owl\nBat"), written(tmp_path / "good", "Cat,Dog")
    result = run("show", bad, tmp_path / "missing", good)
    assert (result.exit_code, result.stdout) == (1, "Cat\tDog\n")
    assert "bad: no pair was found" in result.stderr
    assert "missing: there is no such file" in result.stderr


def test_show_names_the_other_readings_and_takes_one(tmp_path):
    file = written(tmp_path / "a.csv", "Cat,Dog,Furry\nTea,Coffee,Hot")
    assert "or try --reading pairs (Two similar words" in run("show", file).stderr
    assert run("show", "--reading", "pairs", file).stdout == "Cat\tDog\nTea\tCoffee\n"
    assert run("show", "--reading", "sideways", file).exit_code == 2


def test_a_pipe_gets_utf8_and_only_the_child_imports_the_readers_libraries(tmp_path):
    script = (
        "import sys; from spyhost.cli.pairs import pairs; pairs(standalone_mode=False);"
        "assert not {'python_calamine', 'chardet', 'yaml'} & set(sys.modules)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, "show", written(tmp_path / "a.txt", "雨伞,Crêpe")],
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert result.stdout.decode().splitlines() == ["雨伞\tCrêpe"]


def test_show_names_the_reading_that_shows_a_list_of_another_kind(tmp_path):
    file = written(tmp_path / "a.txt", "le frigo - fridge\nle four - oven\nla porte - door")
    refused = run("show", file)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "it is not clear what kind of list this is" in refused.stderr
    assert "--reading meanings shows them" in refused.stderr
    for reading in ("meanings", "hints", "singles"):
        assert run("show", "--reading", reading, file).stdout == "le frigo\nle four\nla porte\n"
    assert run("show", "--reading", "pairs", file).stdout.startswith("le frigo\tfridge\n")


def test_names_cannot_command_the_terminal():
    assert printable("a\x1b[2J\n\u202e\udce9é") == "a\\x1b[2J\\n\\u202e\\udce9é"
    assert "\x1b" not in run("show", "no\x1b]0;x\x07").stderr


def test_a_folder_gives_its_visible_files_in_order(tmp_path):
    for name in ("b.csv", "a.txt", ".DS_Store", "~$b.xlsx", "Thumbs.db"):
        written(tmp_path / name, "Cat,Dog")
    (tmp_path / "old").mkdir()
    assert [path.name for path in list_files.files_at(tmp_path)] == ["a.txt", "b.csv"]


def test_unreadable_paths_are_named_with_their_cause(tmp_path):
    with pytest.raises(list_files.UnreadableList, match="the folder has no files"):
        list_files.files_at(tmp_path)
    large = written(tmp_path / "large.csv", " " * (MAX_LIST_BYTES + 1))
    with pytest.raises(
        list_files.UnreadableList, match=r"large\.csv: the list is larger than 2 MB\.$"
    ):
        list_files.read_file(large)
