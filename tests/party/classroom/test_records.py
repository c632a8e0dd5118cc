"""What is kept of a lesson, how it is erased, and that the club gets none of it."""

import json

import msgspec
import pytest

from spyhost.party.club.recognising import phone_hash
from tests.party.classroom.reports import (
    REGISTER,
    SEATED,
    added_up,
    begin,
    lines_of,
    play,
    report_of,
)
from tests.party.club.clubs import club_of, made_up_club, new_room
from tests.party.evening.restarts import memory_of, restarted, started, take, with_nonces
from tests.party.helpers import NONCE, call, win


def traces(room):
    text = json.dumps([memory_of(room, part) for part in (None, "evening", "rest")])
    wanted = [*(f'"{name}"' for name in {*REGISTER, *SEATED}), "zq p"]
    return [it for it in (*wanted, *(phone_hash(NONCE + name) for name in SEATED)) if it in text]


def test_a_restart_brings_the_report_back_and_the_lesson_goes_on(room):
    first = play(begin(room))
    new = restarted(room)
    assert report_of(new) == report_of(room)
    second = play(new)
    assert lines_of(new) == added_up(first, second)


def test_it_comes_back_with_its_register_after_classroom_was_switched_off(room):
    play(begin(room))
    room.host.do("classroom", on=False)
    assert report_of(restarted(room)) == report_of(room)


def test_each_game_of_two_copies_counts_once(room):
    first = play(begin(room))
    new = restarted(room)
    second, third = play(room), play(new)
    take(new, memory_of(room), memory_of(room), memory_of(new))
    assert lines_of(new) == added_up(first, second, third)


def test_a_newer_copy_takes_the_place_of_an_older(room):
    play(begin(room))
    older = memory_of(room)
    play(room)
    assert report_of(take(started(), older, memory_of(room))) == report_of(room)


@pytest.mark.parametrize("field", ["games", "register", "on"])
def test_damage_costs_only_the_piece_that_it_hit(room, field):
    games = play(begin(room)), play(room)
    memory, new = memory_of(room), started()
    lesson = memory["evening"]["lesson"]
    lesson[field] = [{"game": 7}, lesson["games"][1]] if field == "games" else 7
    assert call(new.server, "/memory", memory).headers["Memory-Skipped"] == "1"
    assert lines_of(new) == added_up(*games[field == "games" :])
    assert new.server.party.classroom.is_on


def test_a_new_evening_erases_every_pupil_and_an_old_copy_brings_none_back(room):
    play(begin(room, match=1))
    room.host.do("classroom", on=True, names=["Zed"], replace=True)
    memory = memory_of(room)
    assert len(traces(room)) == 11
    room.host.do("new_evening")
    assert traces(take(room, memory)) == [] and report_of(room)["pupils"] == []


def test_a_stale_evening_is_filed_without_its_pupils(room):
    play(begin(room))
    new = take(started(hours_later=7), memory_of(room, "rest"), memory_of(room, "evening"))
    assert traces(new) == [] and new.server.party.classroom.is_on


def test_forgetting_everyone_erases_the_games_for_good(room):
    play(begin(room))
    memory = memory_of(room)
    room.host.do("forget_members")
    assert "zq p" not in traces(take(room, memory)) and lines_of(room) == {}


def test_pupils_with_the_names_and_phones_of_members_are_not_taken_for_them(room):
    win(with_nonces(room, *SEATED), "civilians")
    room.host.do("new_evening")
    room.phones, club = [], memory_of(room)["club"] | {"jokes": None}
    play(begin(room, match=1))
    new = restarted(room)
    new.host.do("classroom", on=False)
    play(new)
    new = restarted(new)
    assert memory_of(new)["club"] | {"jokes": None} == club
    assert not any(member.get("here") for member in club_of(new)["members"])
    assert "club_remark" not in new.view and report_of(new)["games"] == 2


def test_members_who_become_pupils_get_no_remark():
    room = new_room("Ana", "Bo", "Cy", "Di", given=msgspec.json.encode(made_up_club(5)))
    assert "club_remark" in room.view
    room.host.do("classroom", on=True)
    assert "club_remark" not in room.view
