"""Recognising a regular, and the host's changes to the members."""

import pytest

from tests.party.club.clubs import (
    club_of,
    filed_copy,
    games_of,
    give_club,
    ids,
    new_room,
    nonce_of,
    results_of,
    sit,
    table_of,
)
from tests.party.helpers import add_table, column, win

pytestmark = pytest.mark.usefixtures("no_errors_logged")
THREE = ("Ana", "Bo", "Cy")


@pytest.fixture(scope="module")
def last_week():
    """Ana, Bo and Cy have played a game, and Ana has chosen character 7."""
    room = new_room(*THREE)
    room.phones[0].do("choose_badge", badge=7)
    win(room, "civilians")
    return filed_copy(room)


@pytest.fixture
def room(last_week):
    return new_room(week=1, given=last_week)


def play(room):
    win(room, "civilians")
    return games_of(room.advance_to("lobby"))


def regular(room, phone):
    return room.connect().do("peek", table=room.server.code, nonce=nonce_of(phone)).get("regular")


def leave(room, phone):
    phone.do("leave")
    room.phones.remove(phone)


def test_a_regular_is_known_by_name_on_any_phone_and_gets_their_character(room):
    sit(room, "Cy", "Di")
    sit(room, "ÁNA", phone="new")
    assert column(room.view, "badge") == [2, 0, 7]
    assert play(room) == {"ÁNA": 2, "Bo": 1, "Cy": 2, "Di": 1}


def test_a_regular_whose_character_is_taken_keeps_it_for_next_time(room):
    sit(room, "Bo").do("choose_badge", badge=7)
    sit(room, "Ana", "Cy")
    assert column(room.view, "badge") == [7, 0, 2]
    play(room)
    assert regular(room, "Ana") == {"name": "Ana", "badge": 7}


def test_only_a_regulars_own_phone_is_told_who_they_are(room):
    assert regular(room, "Ana") == {"name": "Ana", "badge": 7}
    assert regular(room, "new") is None
    assert "regular" not in room.connect().do("peek", table=room.server.code, name="Ana")


def test_a_shared_phone_keeps_both_members_and_names_neither(room):
    sit(room, "Cy", "Ana").do("add_seat", name="Bo")
    assert play(room) == dict.fromkeys(THREE, 2)
    assert regular(room, "Ana") is None
    assert regular(room, "Bo")["name"] == "Bo"


def test_another_name_on_a_regulars_phone_is_somebody_else(room):
    sit(room, "Di", phone="Ana")
    sit(room, "Bo", "Cy")
    assert play(room) == {"Ana": 1, "Bo": 2, "Cy": 2, "Di": 1}


def test_a_rename_a_claim_a_return_and_a_move_each_keep_the_member(room):
    before, ana = ids(room), sit(room, "Ana")
    ana.do("rename", player=ana.id, name="Annie")
    sit(room, "Bo", "Cy")
    play(room)
    room.phones[1] = room.claim("Bo", nonce=nonce_of("second"))
    room.answer_claim(room.phones[1])
    leave(room, room.phones[2])
    sit(room, "Cy", phone="third")
    ana.do("switch_table", table=add_table(room))
    ana.do("switch_table", table=room.server.code)
    assert play(room) == {"Annie": 3, "Bo": 3, "Cy": 3}
    assert ids(room)["Annie"] == before["Ana"]
    assert regular(room, "second")["name"] == "Bo"

    next_week = new_room(*THREE, week=2, given=filed_copy(room))
    assert play(next_week) == dict.fromkeys(THREE, 4)


def test_two_of_one_name_are_two_members_and_the_known_phone_is_the_regular(room):
    other = add_table(room)
    namesake = sit(room, "Ana", phone="stranger", table=other)
    room.phones.remove(namesake)
    sit(room, *THREE)
    play(room)
    room.host.do("group_tables", size=4)
    room.host.do("show_table", table=namesake.sync()["table"])
    room.phones.append(namesake)
    assert play(room) == {"Ana": 3, "Bo": 3, "Cy": 3, "Ana 2": 1}
    assert [regular(room, each)["name"] for each in ("Ana", "stranger")] == ["Ana", "Ana 2"]


def test_someone_who_has_played_and_left_is_not_a_namesake_at_another_table(room):
    ana = sit(room, "Bo", "Cy", "Ana")
    play(room)
    leave(room, ana)
    sit(room, "Ana", phone="stranger", table=add_table(room)).do(
        "switch_table", table=room.server.code
    )
    assert play(room) == {"Ana": 2, "Bo": 3, "Cy": 3, "Ana 2": 1}


def test_whoever_used_a_name_meanwhile_gives_its_member_back(room):
    leave(room, sit(room, "Bo", "Cy", "Ana"))
    stranger = sit(room, "Ana", phone="stranger")
    stranger.do("rename", player=stranger.id, name="Zed")
    sit(room, "Ana")
    assert play(room) == {"Ana": 2, "Bo": 2, "Cy": 2, "Zed": 1}


def test_a_name_typed_over_last_weeks_placeholder_is_not_that_member():
    def evening(names, **fields):
        room = new_room("Ana", **fields)
        for each in names:
            room.host.do("one_phone", names=each)
        room.host.do("settings", voting="secret")
        play(room)
        return room

    unnamed = ["Ana", "Player 2", "Player 3"]
    room = evening([unnamed, THREE], week=1, given=filed_copy(evening([unnamed])))
    assert games_of(room) == {"Ana": 2, "Bo": 1, "Cy": 1, "Player 2": 1, "Player 3": 1}


def test_guests_who_played_before_the_memory_came_are_its_members(last_week):
    room = new_room(*THREE, week=1)
    play(room)
    give_club(room, last_week)
    assert play(room) == dict.fromkeys(THREE, 3)


def test_a_merged_member_has_the_games_names_and_phones_of_both(room):
    sit(room, "Bo", "Cy")
    sit(room, "Annie", phone="new")
    play(room)
    points = sum(table_of(room)[name]["points"] for name in ("Ana", "Annie"))
    room.host.do("merge_members", member=ids(room)["Annie"], into=ids(room)["Ana"])
    assert games_of(room) == dict.fromkeys(THREE, 2)
    assert table_of(room)["Ana"]["points"] == points
    assert regular(room, "new") == {"name": "Ana", "badge": 7}


def test_a_seat_that_was_dealt_in_twice_by_mistake_can_be_merged_once_it_has_gone(room):
    extra = sit(room, *THREE, "Annie")
    play(room)
    merge = {"member": ids(room)["Annie"], "into": ids(room)["Ana"]}
    assert room.host.refusal("merge_members", **merge) == "not_now"
    leave(room, extra)
    room.host.do("merge_members", **merge)
    assert games_of(room) == dict.fromkeys(THREE, 2)
    sit(room, "Annie")
    assert play(room) == dict.fromkeys(THREE, 3) | {"Annie": 1}


def test_the_hosts_name_for_a_member_stays(room):
    room.host.do("rename_member", member=ids(room)["Bo"], name=" Robert ")
    sit(room, *THREE)
    assert play(room) == {"Ana": 2, "Robert": 2, "Cy": 2}
    assert [row["name"] for row in results_of(room)] == list(THREE)


def test_a_bad_change_is_refused_and_changes_nothing(room):
    before, ana, refusal = club_of(room), ids(room)["Ana"], room.host.refusal
    assert refusal("rename_member", member=ana, name="bo") == "name_taken"
    assert refusal("rename_member", member=ana, name=" ") == "bad_name"
    assert refusal("merge_members", member=ana, into=ana) == "bad_target"
    for nobody in ("", "unknown"):
        assert refusal("merge_members", member=ana, into=nobody) == "bad_target"
        assert refusal("forget_member", member=nobody) == "bad_target"
    assert club_of(room) == before
