"""What comes back from earlier evenings, what is kept of this one, and forgetting."""

from datetime import date

import pytest

from spyhost.words.themes import MAX_OWN_THEMES
from tests.party.helpers import (
    VERSION_1,
    add_list,
    add_table,
    call,
    controls,
    fresh,
    give,
    post,
    upload,
    win,
    words_on,
)
from tests.party.memory.memories import EMPTY, kept, stored_list
from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import Room
from tests.support.servers import Command

DECEMBER, APRIL = date(2026, 12, 10), date(2027, 4, 20)


def names_kept(server):
    return [each["name"] for each in kept(server)["lists"]]


def settings_of(room):
    return controls(room.host)["settings"]


def revision(room):
    room.host.do("follow")
    return room.host.last("overview").get("memory_revision", 0)


def brought_back(room):
    room.host.do("follow")
    return room.host.last("overview").get("brought_back")


def test_it_takes_the_hosts_key(room):
    assert post(room.server, "/memory", VERSION_1, key="wrong")["code"] == "bad_key"
    assert room.server.fetch("/memory", None, {}).status_code == 403


def test_it_learns_nothing_of_a_game_in_progress_and_no_wifi_password(room):
    upload(room.server, "drinks", ("Tea", "Coffee"), ("Cider", "Perry"))
    before = kept(room.server)
    room.host.do("wifi", name="Home", password="hunter2")
    [spy] = room.seat(3).deal().with_role("spy")
    room.vote_out(spy)
    assert kept(room.server) == before
    room.advance_to("over")
    assert kept(room.server) == before | {"played": [sorted(map(str.lower, words_on(room.phones)))]}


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


def test_flags_win_and_are_not_remembered(tmp_path):
    (tmp_path / "pets.txt").write_text("word 1,word 2\nOwl,Bat\n", encoding="utf-8")
    memory = VERSION_1 | {"settings": VERSION_1["settings"] | {"language": "zh"}}
    with Command("--lang", "fr", "--pairs", str(tmp_path)) as server, Room(server) as room:
        give(server, memory)
        expected = {"language": "fr", "themes": ["pets"], "preset": "undercover"}
        assert settings_of(room).items() >= expected.items()
        assert kept(server) == memory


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
    memory = kept(DirectRoom(DirectServer(today=chosen_on)).seat(0, themes=chosen).server)
    assert memory["settings"] == {"themes": stored}
    for today, themes in ((DECEMBER, in_december), (APRIL, in_april)):
        give(server := DirectServer(today=today), memory)
        assert settings_of(DirectRoom(server))["themes"] == themes


def test_a_remembered_list_and_its_theme_take_another_name_beside_one_of_tonight(room):
    add_list(room, "party.txt", "word 1,word 2\nPen,Bus")
    room.host.do("settings", themes=None)
    for _ in range(2):
        give(room.server, VERSION_1)
    assert names_kept(room.server) == ["party.txt", "party.txt (2)"]
    assert settings_of(room)["themes"] == ["party (2)"]


def test_lists_with_the_same_pairs_are_all_kept(room):
    plain, fixed = ["Cafe", "The"], {"words": ["Café", "Thé"], "level": 2}
    lists = [stored_list("old", plain), stored_list("fixed", fixed), stored_list("copy", plain)]
    for _ in range(2):
        give(room.server, EMPTY | {"lists": lists})
    assert kept(room.server)["lists"] == lists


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
    give(later := DirectServer(), kept(room.server))
    assert (kept(later)["lists"], list(later.party.words.themes.lists)[-1]) == (both[1:], "b24.csv")


def test_the_revision_grows_with_what_there_is_to_keep_and_not_with_a_game_in_progress(room):
    first = room.big_screen()
    elsewhere = room.big_screen(add_table(room))
    elsewhere.do("follow")
    first.do("settings", level="any")
    room.server.skip(0)
    assert elsewhere.last("overview").get("memory_revision") == 1
    [spy] = room.seat(3).deal().with_role("spy")
    assert revision(room.vote_out(spy)) == 1
    assert revision(room.advance_to("over")) == 2
    assert call(room.server, "/memory").headers["Memory-Revision"] == "2"


def test_forgetting_takes_no_list_and_no_played_pair_of_tonight(room):
    give(room.server, VERSION_1 | {"settings": {"themes": ["party"]}})
    add_list(room, "party.txt", "word 1,word 2\nOak,Elm", replaces="party.txt")
    assert brought_back(room)["lists"] == []
    win(room.seat(3), "civilians")
    room.host.move("abandon")
    room.host.do("forget")
    assert (names_kept(room.server), settings_of(room)["themes"]) == (["party.txt"], ["party"])
    assert kept(room.server)["played"] == [["elm", "oak"]]


def test_forgetting_undoes_what_came_back_and_keeps_what_the_host_has_done_since(room):
    usual = controls(room.host)["settings"]
    give(room.server, VERSION_1)
    assert brought_back(room) == {"settings": True, "lists": ["party.txt"], "played": 1}
    room.seat(14, match=3).host.do("forget")
    assert controls(room.host)["settings"] == usual | {"match": 3, "seats": 14}
    assert brought_back(room) is None
    assert kept(room.server)["lists"] == []
    assert kept(room.server)["played"] == []


def test_four_evenings_of_ten_games_on_two_themes_repeat_no_pair():
    memory, pairs = EMPTY | {"settings": {"themes": ["jobs", "music"]}}, set()
    for _ in range(4):
        room = DirectRoom().seat(3)  # with the same seed, so only the memory makes it differ
        give(room.server, memory)
        for _ in range(10):
            win(room, "civilians")
            pairs.add(words_on(room.phones))
        memory = kept(room.server)
    assert (len(pairs), memory["settings"]["themes"]) == (40, ["jobs", "music"])
