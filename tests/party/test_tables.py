"""Several tables, and the end of a table."""

import gc

import pytest

from spyhost.party.party import MAX_TABLES
from spyhost.party.people.records import Device
from spyhost.party.table.table import Table
from spyhost.party.tick import IDLE_SECONDS
from tests.party.helpers import (
    add_table,
    column,
    controls,
    farewell,
    overview,
    refused,
    seat_ids,
    start,
    win,
)
from tests.support.room import NAMES


def thirteenth(room):
    answer = room.connect().ask("join", table=room.server.code, name="Max")
    assert answer["code"] == "table_full"
    return answer["other"]


def names_by_table(room):
    return [[name for _, name, _ in table["players"]] for table in overview(room)]


def test_a_thirteenth_guest_prompts_the_host_and_is_offered_the_new_table(room):
    assert not overview(room.seat(12))[0]["turned_away"]
    assert thirteenth(room) is None
    assert overview(room)[0]["turned_away"]
    assert add_table(room) == thirteenth(room)
    room.server.skip(60)
    assert not overview(room)[0]["turned_away"]


def test_a_thirteenth_guest_is_offered_a_lobby_first_and_no_table_that_is_spoken_for(room):
    room.seat(12)
    locked, one_phone, playing = (
        start(room, "host", key=room.server.key, table=room.server.add_table()) for _ in range(3)
    )
    locked.do("lock", locked=True)
    one_phone.do("one_phone", names=NAMES[:3])
    for name in NAMES[:3]:
        room.join(name, playing.view["table"])
    playing.move("deal")
    assert thirteenth(room) == playing.view["table"]
    assert add_table(room) == thirteenth(room)


def test_a_full_table_that_is_locked_prompts_nobody(room):
    room.seat(12).host.do("lock", locked=True)
    assert room.connect().refusal("join", table=room.server.code, name="Max") == "table_locked"
    assert not overview(room)[0]["turned_away"]


def test_an_added_table_copies_the_settings_and_some_player_always_has_its_controls(room):
    code = add_table(room.seat(0, preset="undercover"))
    first, second = room.join("Max", code), room.join("Ned", code)
    assert controls(first)["settings"]["preset"] == "undercover"
    assert not second.view["you"]["host"]
    first.do("leave")
    assert second.sync()["you"]["host"]


def test_nothing_crosses_between_tables(room):
    elsewhere = start(room, "join", table=add_table(room), name="Ana")
    elsewhere.do("settings", voting="hands")
    heard = len(elsewhere.messages)
    win(room.seat(3), "civilians")
    assert elsewhere.refusal("remove", player="p2") == "bad_target"
    assert len(elsewhere.messages) == heard + 1


def test_the_big_screen_turns_to_any_table_and_controls_that_one(room):
    code = add_table(room)
    assert room.host.refusal("show_table", table="AAAA") == "no_table"
    room.host.do("show_table", table=code)
    room.host.do("lock", locked=True)
    room.join("Ana")
    assert (room.view["table"], room.view["players"]) == (code, [])
    assert start(room, "host", key=room.server.key, table=code).view["locked"]
    assert start(room, "host", key=room.server.key).view["table"] == room.server.code


def test_the_overview_follows_every_table(room):
    room.host.do("follow")
    room.seat(3).deal().advance_to("clues").host.do("promote", player="p2")
    start(room, "claim", table=room.server.code, name="Bo")
    expected = {
        "code": room.server.code,
        "phase": "clues",
        "round": 1,
        "players": [["p1", "Ana", 0], ["p2", "Bo", 1], ["p3", "Cy", 2]],
        "promoted": "p2",
        "claims": 1,
        "takes_guests": True,
        "turned_away": False,
        "room": 9,
        "can_split": False,
    }
    room.host.wait(lambda: room.host.last("overview")["tables"] == [expected])


def test_a_full_lobby_splits_evenly_with_no_rescan_and_both_halves_can_deal(room):
    room.seat(12).host.do("split_table", table=room.server.code)
    assert names_by_table(room) == [list(NAMES[:6]), list(NAMES[6:])]
    for first in (room.phones[0], room.phones[6]):
        first.move("deal")
    assert all(phone.sync()["phase"] == "words" for phone in room.phones)
    resumed = start(room, "resume", token=room.phones[-1].token)
    assert resumed.view["table"] == overview(room)[1]["code"]


def test_a_split_keeps_shared_phones_whole_and_the_controls_where_they_are(room):
    ana, *_ = room.seat(4).phones
    ana.do("add_seat", name="Eli")
    ana.do("add_seat", name="Fay")
    room.host.do("promote", player="p4")
    room.host.do("split_table", table=room.server.code)
    assert names_by_table(room) == [["Bo", "Cy", "Di"], ["Ana", "Eli", "Fay"]]
    assert room.view["promoted"] == "p4"


def test_one_phone_or_a_game_in_play_cannot_be_split(room):
    assert room.seat(1).host.refusal("split_table", table=room.server.code) == "not_now"
    assert room.seat(6).deal().host.refusal("split_table", table=room.server.code) == "not_now"
    assert len(overview(room)) == 1


def test_a_moved_phone_takes_all_its_seats_and_scores_and_leaves_controls_and_claims_behind(room):
    win(room.seat(3), "civilians")
    shared = room.phone(next(p["id"] for p in room.view["players"] if "score" in p))
    room.advance_to("lobby").host.do("promote", player=shared.id)
    shared.do("add_seat", name="Di")
    claimant = start(room, "claim", table=room.server.code, name="Di")
    code, version = (
        start(room, "host", key=room.server.key, table=room.server.add_table()).view["table"],
        room.view["version"],
    )
    room.host.do("move_player", table=room.server.code, player="p4", to=code)
    assert (seat_ids(shared), shared.view["table"]) == (["p1", "p2"], code)
    assert (column(shared.view, "score"), shared.view["you"]["host"]) == ([2, None], False)
    assert shared.view["version"] > version
    assert (len(room.view["players"]), farewell(claimant)) == (2, "denied")


def test_a_move_needs_two_lobbies_room_and_a_free_name(room):
    here, there = room.seat(2).server.code, add_table(room)
    host_there = room.join("Ana", there)

    def refusal(player, table=here, to=there):
        return room.host.refusal("move_player", table=table, player=player, to=to)

    assert refusal("p1") == "name_taken"
    assert refusal("p9") == refusal("p2", to=here) == "bad_target"
    assert refusal("p2", to="AAAA") == "no_table"
    host_there.do("one_phone", names=list("ABCDEFGHIJKL"))
    assert refusal("p2") == "table_full"
    host_there.move("deal")
    assert refusal("p2") == refusal(host_there.id, table=there, to=here) == "not_now"
    assert names_by_table(room)[0] == ["Ana", "Bo"]


def test_closing_a_table_tells_its_people_and_turns_the_big_screen_to_another(room):
    code, other = room.server.code, add_table(room)
    ana, watcher = room.join("Ana"), start(room, "watch", table=code)
    room.host.do("close_table", table=code)
    assert (farewell(ana), farewell(watcher), room.view["table"]) == ("closed", "closed", other)
    assert refused(ana, "ready") == "not_allowed"
    assert room.connect().ask("resume", token=ana.token)["reason"] == "closed"
    assert room.host.refusal("close_table", table=code) == "no_table"
    room.host.do("close_table", table=other)
    assert len(overview(room)) == 1


def test_there_are_40_tables_at_most(room):
    for _ in range(MAX_TABLES - 1):
        room.seat(2).host.do("add_table")
    assert len({table["code"] for table in overview(room)}) == 40
    assert room.host.refusal("add_table") == "too_many_tables"
    assert room.host.refusal("split_table", table=room.server.code) == "too_many_tables"


def test_a_table_closes_24_hours_after_its_last_move_and_looking_is_no_move(room):
    ana, *_ = room.seat(3).deal().phones
    room.server.skip(24 * 3600 - 1)
    ana.move("ready")
    room.server.skip(24 * 3600 - 1)
    start(room, "resume", token=ana.token)
    start(room, "watch", table=room.server.code)
    assert (refused(ana, "deal"), farewell(ana)) == ("not_allowed", None)
    room.server.skip(1)
    ana.wait(lambda: ana.last("bye") == {"type": "bye", "reason": "closed"})
    assert room.connect().refusal("peek", table=room.server.code) == "no_table"


@pytest.mark.parametrize("screen", ["still open", "opened later"])
def test_after_the_24_hour_close_a_big_screen_gets_a_fresh_table(room, screen):
    room.seat(3, preset="imposter").deal()
    if screen == "opened later":
        room.host.close()
    room.server.skip(IDLE_SECONDS)
    if screen == "opened later":
        room.host = start(room, "host", key=room.server.key)
    assert (room.view["phase"], room.view["players"]) == ("lobby", [])
    assert room.view["imposter"]
    room.join("Ana", room.view["table"])


def test_a_closed_table_leaves_nothing_in_memory(room):
    def tables_in_memory():
        gc.collect()
        tables = (each for each in gc.get_objects() if type(each) is Table)
        return [table.code for table in tables if table.play.words is room.server.party.words]

    room.seat(3, clue_seconds=5).deal().advance_to("clues")
    for client in (room.host, start(room, "claim", table=room.server.code, name="Ana")):
        client.do("follow")
    assert tables_in_memory() == [room.server.code]
    room.server.skip(IDLE_SECONDS)
    assert tables_in_memory() == [room.view["table"]] != [room.server.code]
    devices = (each for each in gc.get_objects() if type(each) is Device)
    assert room.server.code not in {device.table_code for device in devices}
