"""The club in the whole memory: over a restart, over the weeks, and in a file."""

import pytest

from tests.party.club.clubs import club_of, games_of, ids, nonce_of, results_of, sit, table_of
from tests.party.evening.restarts import memory_of, open_file, restarted, started, take
from tests.party.helpers import column, win

FOUR = ("Ana", "Bo", "Cy", "Zelda")
HOURS_IN_A_WEEK = 7 * 24


@pytest.fixture
def room(room):
    sit(room, *FOUR).do("choose_badge", badge=9)
    win(room, "spies")
    return room


def test_the_results_and_the_members_go_on_after_a_restart(room):
    rows, members = results_of(room), ids(room)
    new = restarted(room.deal())
    assert results_of(new) == rows
    new.phones[0].do("rename", player="p1", name="Annie")
    win(new, "civilians")
    assert [row["game"] for row in results_of(new)] == ["1"] * 4 + ["2"] * 4
    assert ids(new)["Annie"] == members["Ana"]
    assert {(row["games"], row["evenings"]) for row in table_of(new).values()} == {(2, 1)}


def test_three_weeks_add_up_though_the_rest_is_saved_only_at_each_start(room):
    rest = memory_of(started(), "rest")
    for week in (1, 2):
        room = take(started(hours_later=week * HOURS_IN_A_WEEK), rest, memory_of(room, "evening"))
        rest = memory_of(room, "rest")
        assert (room.view["players"], results_of(room)) == ([], [])
        answer = room.connect().do("peek", table=room.server.code, nonce=nonce_of("Zelda"))
        assert answer["regular"] == {"name": "Zelda", "badge": 9}
        sit(room, *reversed(FOUR))
        assert column(room.view, "badge") == [9, 2, 1, 0]
        win(room, "civilians")
    assert {(row["games"], row["evenings"]) for row in table_of(room).values()} == {(3, 3)}


@pytest.mark.parametrize("ends_the_evening", [False, True])
def test_no_older_copy_or_file_brings_back_someone_who_was_forgotten(room, ends_the_evening):
    older = memory_of(room)
    win(room, "spies")
    room.phones.pop().do("leave")
    room.host.do("forget_member", member=ids(room)["Zelda"])
    if ends_the_evening:
        room.host.do("new_evening")
    newer = memory_of(room)
    for each in (room, take(started(), newer, older), take(started(), older, newer)):
        assert open_file(each, older) == {"type": "ok"}
        assert "Zelda" not in str(memory_of(each))
        assert games_of(each) == dict.fromkeys(FOUR[:3], 2)


def test_another_laptops_file_adds_its_evening_once(room):
    elsewhere = started()
    sit(elsewhere, "Ana", "Bo", "Di")
    win(elsewhere, "civilians")
    rows, file = results_of(room), memory_of(elsewhere)
    for _ in range(2):
        assert open_file(room, file) == {"type": "ok"}
        assert games_of(room) == {"Ana": 2, "Bo": 2, "Cy": 1, "Di": 1, "Zelda": 1}
    assert results_of(room) == rows
    assert [each["name"] for each in club_of(room)["members"] if each.get("here")] == list(FOUR)
