import json
import re
from datetime import date
from pathlib import Path
from urllib.parse import urlencode

import pytest

from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.reader.read import read_list
from spyhost.words.themes import MAX_OWN_THEMES, OwnList
from tests.party.helpers import (
    VERSION_1,
    add_table,
    controls,
    fresh,
    give,
    post,
    start,
    upload,
    win,
    words_on,
)
from tests.support.raw_clients import as_host, fetch
from tests.support.room import Room
from tests.support.servers import Command, InProcess

DOCS = (Path(__file__).parents[2] / "docs" / "memory.md").read_text(encoding="utf-8")
DATA = Path(__file__).parents[1] / "data"
EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}
DECEMBER, APRIL = date(2026, 12, 10), date(2027, 4, 20)


def kept(server):
    return fetch(server, "/memory", headers=as_host(server)).json


def names_kept(server):
    return [each["name"] for each in kept(server)["lists"]]


def stored_list(name, *rows):
    rows = [row if isinstance(row, dict) else {"words": row} for row in rows]
    return {"name": f"{name}.csv", "themes": [{"name": name, "rows": rows}]}


def drop(room, name, text, **query):
    query = {"table": room.server.code, "name": name, "mode": "add", **query}
    return post(room.server, f"/lists?{urlencode(query)}", text.encode())


def settings_of(room):
    return controls(room.host)["settings"]


def revision(room):
    room.host.do("follow")
    return room.host.last("overview").get("memory_revision", 0)


def brought_back(room):
    room.host.do("follow")
    return room.host.last("overview").get("brought_back")


def test_version_1_opens_whole_and_is_kept_as_it_was(room):
    assert json.loads(re.search("```json(.+?)```", DOCS, re.DOTALL)[1]) == VERSION_1
    for _ in range(2):
        assert give(room.server, VERSION_1) == {"type": "ok"}
    assert controls(room.host)["settings"].items() >= VERSION_1["settings"].items()
    assert brought_back(room) == {"settings": True, "lists": ["party.txt"], "played": 1}
    assert kept(room.server) == VERSION_1
    assert words_on(room.seat(3).deal().phones) == {"Cat", "Dog"}


def test_another_list_of_the_same_name_does_not_cost_the_remembered_one(room):
    post(room.server, f"/lists?table={room.server.code}&name=party.txt&mode=add", b"Pen,Bus")
    for _ in range(2):
        give(room.server, VERSION_1)
    assert [each["name"] for each in kept(room.server)["lists"]] == ["party.txt", "party.txt (2)"]


def test_it_takes_the_hosts_key(room):
    assert post(room.server, "/memory", VERSION_1, key="wrong")["code"] == "bad_key"
    assert fetch(room.server, "/memory").status == 403


def test_it_learns_nothing_of_a_game_in_progress_and_no_wifi_password(room):
    upload(room.server, "drinks", ("Tea", "Coffee"), ("Cider", "Perry"))
    before = kept(room.server)
    room.host.do("wifi", name="Home", password="hunter2")
    [spy] = room.seat(3).deal().with_role("spy")
    room.vote_out(spy)
    assert kept(room.server) == before
    room.advance_to("over")
    assert kept(room.server) == before | {"played": [sorted(map(str.lower, words_on(room.phones)))]}


def test_what_the_first_release_stored_opens_whole(room):
    memory = json.loads((DATA / "memory-of-29b1fea.json").read_bytes())
    give(room.server, memory)
    for name in ("themes", "twists"):
        memory["settings"][name].sort()
    assert kept(room.server) == memory
    assert settings_of(room).items() >= memory["settings"].items()
    assert [fresh(room)[theme] for theme in ("food (2)", "food (3)", "Pets")] == [1, 0, 2]


def test_settings_come_back_until_the_first_deal_but_for_those_changed_tonight(room):
    room.seat(3, preset="imposter")
    give(room.server, VERSION_1)
    expected = VERSION_1["settings"] | {"preset": "imposter"}
    assert settings_of(room).items() >= expected.items()
    assert kept(room.server)["settings"] == expected


def test_settings_that_come_after_the_first_deal_wait_for_another_evening(room):
    before = settings_of(room.seat(3).deal())
    give(room.server, VERSION_1)
    assert (settings_of(room), fresh(room)["party"]) == (before, 1)
    assert kept(room.server)["settings"] == VERSION_1["settings"]


def test_of_two_browsers_the_firsts_settings_are_played_and_saved_and_a_file_wins(room):
    first, second = {"preset": "imposter"}, {"preset": "undercover", "match": 5}
    for settings in ({}, first, second):
        give(room.server, EMPTY | {"settings": settings})
    assert kept(room.server)["settings"] == first
    assert (settings_of(room)["preset"], settings_of(room)["match"]) == ("imposter", 0)
    post(room.server, "/memory?from=file", EMPTY | {"settings": second})
    assert kept(room.server)["settings"] == second
    assert settings_of(room).items() >= second.items()


def test_remembered_themes_follow_a_list_that_has_to_take_another_name(room):
    drop(room, "party.txt", "word 1,word 2\nPen,Bus")
    room.host.do("settings", themes=None)
    give(room.server, VERSION_1)
    assert settings_of(room)["themes"] == ["party (2)"]


def test_lists_with_the_same_pairs_are_all_kept(room):
    plain, fixed = ["Cafe", "The"], {"words": ["Café", "Thé"], "level": 2}
    lists = [stored_list("old", plain), stored_list("fixed", fixed), stored_list("copy", plain)]
    for _ in range(2):
        give(room.server, EMPTY | {"lists": lists})
    assert kept(room.server)["lists"] == lists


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
    with room.server.party.locked():
        for name, entries in lists.items():
            room.server.party.words.themes.add(OwnList.of(name, entries))
    with InProcess() as later:
        give(later, kept(room.server))
        assert later.party.words.themes.own == room.server.party.words.themes.own


def test_every_sample_file_comes_back_as_it_was_read(room):
    themes = room.server.party.words.themes
    with room.server.party.locked():
        for name in json.loads((DATA / "pair-files" / "expected.json").read_bytes()):
            path = DATA / "pair-files" / name
            themes.add(OwnList.of(name, read_list(path.read_bytes()).entries, path.stem))
    with InProcess() as later:
        give(later, kept(room.server))
        assert later.party.words.themes.own == themes.own != {}


def test_lists_that_the_party_has_no_room_for_are_still_kept(room):
    def browser(letter, count=40):
        lists = [stored_list(f"{letter}{n}", ["Tea", "Coffee"]) for n in range(count)]
        return EMPTY | {"lists": lists}

    for letter in "abab":
        assert give(room.server, browser(letter)) == {"type": "ok"}
    both = browser("a")["lists"] + browser("b")["lists"]
    assert kept(room.server)["lists"] == both
    assert brought_back(room)["no_room_for"] == [each["name"] for each in both[MAX_OWN_THEMES:]]
    assert give(room.server, browser("c", 200))["code"] == "too_many_lists"
    room.host.do("delete_list", name="a0.csv")
    with InProcess() as later:
        give(later, kept(room.server))
        assert (kept(later)["lists"], list(later.party.words.themes.lists)[-1]) == (
            both[1:],
            "b24.csv",
        )


def test_the_revision_grows_with_what_there_is_to_keep_and_not_with_a_game_in_progress(room):
    first = start(room, "host", key=room.server.key)
    elsewhere = start(room, "host", key=room.server.key, table=add_table(room))
    elsewhere.do("follow")
    first.do("settings", level="any")
    elsewhere.wait(lambda: elsewhere.last("overview").get("memory_revision") == 1)
    [spy] = room.seat(3).deal().with_role("spy")
    assert revision(room.vote_out(spy)) == 1
    assert revision(room.advance_to("over")) == 2
    assert (
        fetch(room.server, "/memory", headers=as_host(room.server)).headers["Memory-Revision"]
        == "2"
    )


@pytest.mark.parametrize(
    ("chosen_on", "chosen", "stored", "in_december", "in_april"),
    [
        (DECEMBER, ["christmas", "food"], ["food"], ["christmas", "food"], ["food"]),
        (APRIL, ["food"], ["food"], ["christmas", "food"], ["food"]),
        (DECEMBER, ["food"], ["food"], ["food"], ["food"]),
        (APRIL, *[["christmas", "food"]] * 4),
        (DECEMBER, *[["christmas"]] * 4),
        (APRIL, *[["pictures"]] * 4),
    ],
    ids=["left on", "left off", "switched off", "switched on", "alone", "only pictures"],
)
def test_a_season_follows_the_date_unless_the_host_touched_it(
    chosen_on, chosen, stored, in_december, in_april
):
    with InProcess(today=chosen_on) as server, Room(server) as room:
        room.host.do("settings", themes=chosen)
        memory = kept(server)
    assert memory["settings"] == {"themes": stored}
    for today, themes in ((DECEMBER, in_december), (APRIL, in_april)):
        with InProcess(today=today) as server, Room(server) as room:
            give(server, memory)
            assert settings_of(room)["themes"] == themes


def test_flags_win_and_are_not_remembered(tmp_path):
    (tmp_path / "pets.txt").write_text("word 1,word 2\nOwl,Bat\n", encoding="utf-8")
    memory = VERSION_1 | {"settings": VERSION_1["settings"] | {"language": "zh"}}
    with Command("--lang", "fr", "--pairs", str(tmp_path)) as server, Room(server) as room:
        give(server, memory)
        settings = controls(room.host)["settings"]
        assert [settings[name] for name in ("language", "themes", "preset")] == [
            "fr",
            ["pets"],
            "undercover",
        ]
        assert kept(server) == memory


def test_a_setting_that_is_not_understood_costs_only_itself(room):
    settings = {
        "preset": "werewolf",
        "language": "xx",
        "themes": ["gone", "food"],
        "match": 5,
        "new": 1,
    }
    give(room.server, VERSION_1 | {"settings": settings})
    now = controls(room.host)["settings"]
    assert [now[name] for name in ("preset", "language", "themes", "match")] == [
        "classic",
        "en",
        ["food"],
        5,
    ]


@pytest.mark.parametrize(
    "damaged",
    [
        [],
        {"version": 1},
        VERSION_1 | {"version": 2},
        b'{"version":1,"se',
        b"[" * 5000,
    ],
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
    answer = fetch(room.server, "/memory", damaged, as_host(room.server))
    assert (answer.json, answer.headers["Memory-Skipped"]) == ({"type": "ok"}, "4")
    assert kept(room.server) == VERSION_1


def test_a_pair_that_has_lost_a_word_is_not_dealt_and_costs_no_other(room):
    lists = [stored_list("ours", ["Tea"], ["Cat", "Dog"])]
    give(room.server, EMPTY | {"lists": lists, "settings": {"themes": ["ours"]}})
    assert {words_on(room.seat(3).deal().phones) for _ in range(3)} == {frozenset({"Cat", "Dog"})}


def test_forgetting_takes_no_list_and_no_played_pair_of_tonight(room):
    give(room.server, VERSION_1 | {"settings": {"themes": ["party"]}})
    drop(room, "party.txt", "word 1,word 2\nOak,Elm", replaces="party.txt")
    assert brought_back(room)["lists"] == []
    win(room.seat(3), "civilians")
    room.host.move("abandon")
    room.host.do("forget")
    assert (names_kept(room.server), settings_of(room)["themes"]) == (["party.txt"], ["party"])
    assert kept(room.server)["played"] == [["elm", "oak"]]


def test_forgetting_undoes_what_came_back_and_keeps_what_the_host_has_done_since(room):
    usual = controls(room.host)["settings"]
    give(room.server, VERSION_1)
    room.seat(14, match=3).host.do("forget")
    assert controls(room.host)["settings"] == usual | {"match": 3, "seats": 14}
    assert (brought_back(room), kept(room.server)["lists"], kept(room.server)["played"]) == (
        None,
        [],
        [],
    )


def test_megabytes_of_lists_and_played_pairs_are_kept_whole(room):
    def pairs(name):
        return [[f"{name}cup{n:040}", f"{name}tea{n:040}"] for n in range(8000)]

    lists = [stored_list(name, *pairs(name)) for name in "ab"]
    memory = EMPTY | {"lists": lists, "played": pairs("c") + pairs("d")}
    assert len(json.dumps(memory)) > 3_000_000
    assert give(room.server, memory) == {"type": "ok"}
    assert kept(room.server) == memory


def test_four_evenings_of_ten_games_on_two_themes_repeat_no_pair():
    memory, pairs = None, []
    for _ in range(4):
        # The same seed each time, so that without the memory every evening would be the same.
        with InProcess(seed=1) as server, Room(server) as room:
            if memory:
                give(server, memory)
            else:
                room.host.do("settings", themes=["jobs", "music"])
            assert controls(room.seat(3).host)["settings"]["themes"] == ["jobs", "music"]
            for _ in range(10):
                win(room, "civilians")
                pairs.append(words_on(room.phones))
            memory = kept(server)
    assert len(set(pairs)) == 40
