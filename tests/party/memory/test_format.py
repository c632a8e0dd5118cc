"""What is stored opens whole, and damage costs only what it hit."""

import json
import re
from pathlib import Path

import pytest

from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.reader.read import read_list
from spyhost.words.themes import OwnList
from tests.party.helpers import VERSION_1, call, controls, fresh, give, words_on
from tests.party.memory.memories import EMPTY, kept, stored_list
from tests.support.direct import DirectServer

DOCS = (Path(__file__).parents[3] / "docs" / "memory.md").read_text(encoding="utf-8")
DATA = Path(__file__).parents[2] / "data"


def test_version_1_opens_whole_and_is_kept_as_it_was(room):
    assert json.loads(re.search("```json(.+?)```", DOCS, re.DOTALL)[1]) == VERSION_1
    for _ in range(2):
        assert give(room.server, VERSION_1) == {"type": "ok"}
    assert controls(room.host)["settings"].items() >= VERSION_1["settings"].items()
    assert kept(room.server) == VERSION_1
    assert words_on(room.seat(3).deal().phones) == {"Cat", "Dog"}


def test_what_the_first_release_stored_opens_whole(room):
    memory = json.loads((DATA / "memory-of-29b1fea.json").read_bytes())
    give(room.server, memory)
    for name in ("themes", "twists"):
        memory["settings"][name].sort()
    assert kept(room.server) == memory
    assert controls(room.host)["settings"].items() >= memory["settings"].items()
    assert [fresh(room)[theme] for theme in ("food (2)", "food (3)", "Pets")] == [1, 0, 2]


def test_a_list_comes_back_with_all_that_its_entries_had(room):
    def words(*texts):
        return tuple(map(Word, texts))

    long_name = "x" * 30
    lists = {
        "Pasted list 1": [Entry(words("owl"), meaning="a bird"), Entry(words("bat"), "Cave")],
        "hints.csv": [Entry((Word("Cat", ("Kitty",)),), level=1, shared_clues=("Purr", "Milk"))],
        "pets.csv": [Entry(words("Cat", "Dog", "Fish"), "pets", is_category=True)],
        "many.csv": [Entry(words(f"a{n}", "b"), f"theme {n}") for n in range(30)],
        "long.csv": [Entry(words("a", "b"), long_name + "!")],
        "longer.csv": [Entry(words("c", "d"), long_name + "?"), Entry(words("e", "f"), "food")],
    }
    themes, later = room.server.party.words.themes, DirectServer()
    for name, entries in lists.items():
        themes.add(OwnList.of(name, entries))
    give(later, kept(room.server))
    assert later.party.words.themes.own == themes.own


def test_every_sample_file_comes_back_as_it_was_read(server):
    themes, later = server.party.words.themes, DirectServer()
    for name in json.loads((DATA / "pair-files" / "expected.json").read_bytes()):
        path = DATA / "pair-files" / name
        themes.add(OwnList.of(name, read_list(path.read_bytes()).entries, path.stem))
    give(later, kept(server))
    assert later.party.words.themes.own == themes.own != {}


def test_megabytes_of_lists_and_played_pairs_are_kept_whole(room):
    def pairs(name):
        return [[f"{name}cup{n:040}", f"{name}tea{n:040}"] for n in range(8000)]

    lists = [stored_list(name, *pairs(name)) for name in "ab"]
    memory = EMPTY | {"lists": lists, "played": pairs("c") + pairs("d")}
    assert len(json.dumps(memory)) > 3_000_000
    assert give(room.server, memory) == {"type": "ok"}
    assert kept(room.server) == memory


def test_a_setting_that_is_not_understood_costs_only_itself(room):
    usual = controls(room.host)["settings"]
    unknown = {"preset": "werewolf", "language": "xx", "new": 1}
    give(room.server, EMPTY | {"settings": unknown | {"themes": ["gone", "food"], "match": 5}})
    assert controls(room.host)["settings"] == usual | {"themes": ["food"], "match": 5}


@pytest.mark.parametrize(
    "damaged", [[], {"version": 1}, VERSION_1 | {"version": 3}, b'{"version":1,"se', b"[" * 5000]
)
def test_what_is_no_memory_changes_nothing(room, damaged):
    before = room.view
    assert give(room.server, damaged)["code"] == "bad_message"
    assert room.view == before


@pytest.mark.parametrize(
    "row", [None, {}, {"words": []}, {"words": ["a", 5]}, {"words": ["a", "b"], "level": 9}]
)
def test_damage_costs_only_the_row_that_it_hit(room, row):
    [whole] = VERSION_1["lists"]
    [theme] = whole["themes"]
    hit = whole | {"themes": [theme | {"rows": [row, *theme["rows"]]}, 7]}
    damaged = VERSION_1 | {"lists": ["x", hit], "played": [[1], *VERSION_1["played"]]}
    answer = call(room.server, "/memory", damaged)
    assert (answer.json, answer.headers["Memory-Skipped"]) == ({"type": "ok"}, "4")
    assert kept(room.server) == VERSION_1


def test_a_pair_that_has_lost_a_word_is_not_dealt_and_costs_no_other(room):
    lists = [stored_list("ours", ["Tea"], ["Cat", "Dog"])]
    give(room.server, EMPTY | {"lists": lists, "settings": {"themes": ["ours"]}})
    assert {words_on(room.seat(3).deal().phones) for _ in range(3)} == {frozenset({"Cat", "Dog"})}
