import json
import re
from pathlib import Path

import pytest

from tests.party.helpers import VERSION_1, controls, fresh, give, post, upload, win, words_on
from tests.support.room import Room
from tests.support.servers import Command, InProcess
from tests.web.wire import fetch

DOCS = (Path(__file__).parents[2] / "docs" / "memory.md").read_text(encoding="utf-8")


def kept(server):
    return fetch(server, "/memory", headers={"Authorization": f"Bearer {server.key}"}).json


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


@pytest.mark.parametrize("use", [lambda room: room.seat(1), lambda room: room.seat(0, level="any")])
def test_a_table_in_use_keeps_its_settings_and_the_memory_loses_none(room, use):
    before = controls(use(room).host)["settings"]
    give(room.server, VERSION_1)
    assert (controls(room.host)["settings"], fresh(room)["party"]) == (before, 1)
    assert kept(room.server)["settings"].items() >= VERSION_1["settings"].items()


def test_flags_win_and_are_not_remembered(tmp_path):
    (tmp_path / "pets.txt").write_text("Owl,Bat\n", encoding="utf-8")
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
        VERSION_1 | {"played": [[1]]},
        VERSION_1 | {"lists": [{"name": "x", "themes": []}]},
    ],
)
def test_a_damaged_memory_changes_nothing(room, damaged):
    before = room.view
    assert give(room.server, damaged)["code"] == "bad_message"
    assert room.view == before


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


@pytest.mark.slow
def test_the_largest_memory_can_be_given_back(room):
    for name in "abc":
        upload(
            room.server,
            name,
            *((f"{name} tea {n:020}", f"{name} cup {n:020}") for n in range(9000)),
        )
    memory = kept(room.server)
    assert [each["name"] for each in memory["lists"]] == ["b", "c"]
    with InProcess() as server:
        assert give(server, memory) == {"type": "ok"}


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
