"""Waiting for a seat at a full table."""

from functools import partial

from spyhost.party.people.waiting_lists import Queue
from spyhost.party.seats import admission
from tests.party.helpers import (
    NONCE,
    add_table,
    column,
    controls,
    farewell,
    overview,
    seat_ids,
    wait,
)
from tests.support.room import Room

queue_up = partial(Room.arrive, wait=True)


def test_the_queue_is_seated_in_order_before_any_newcomer_and_keeps_its_tokens(room):
    first, second = queue_up(room.seat(12), "Mo"), queue_up(room, "Nia")
    assert first.view["you"] == {"host": False, "seats": [], "queued_as": "Mo", "queued": ["Mo"]}
    assert (room.view["queue"], overview(room)[0]["turned_away"]) == (2, True)
    room.phones[0].do("leave")
    assert column(room.view, "name")[-1] == "Mo"
    assert room.refused_join("Oz") == first.refusal("add_seat", name="Oz") == "table_full"
    other = add_table(room)
    assert room.introduce("resume", token=second.token).view["table"] == other
    assert seat_ids(second)


def test_a_second_tap_is_one_place_and_leaving_gives_it_up(room):
    room.seat(12)
    first, again = (queue_up(room, "Mo", nonce=NONCE) for _ in range(2))
    assert (again.token, room.view["queue"]) == (first.token, 1)
    again.do("leave")
    assert (farewell(again), "queue" in room.view) == ("left", False)


def test_nobody_queues_for_a_locked_table_under_a_seated_name_or_past_the_limit(room, monkeypatch):
    refusal = partial(room.refused_join, wait=True)
    monkeypatch.setattr(admission, "MAX_QUEUED", 1)
    room.seat(12).host.do("lock", locked=True)
    assert refusal("Mo") == "table_locked"
    room.host.do("lock", locked=False)
    assert [refusal("Ana"), refusal("Mo"), refusal("Nia")] == ["name_taken", None, "table_full"]


def test_a_sleeping_phone_keeps_its_place_for_half_an_hour_but_takes_no_free_seat(room):
    queue_up(room.seat(12), "Mo").close()
    room.host.do("settings", seats=20)
    room.server.skip(Queue.expiry_seconds)
    assert (room.view["queue"], len(room.view["players"])) == (1, 12)
    assert "queue" not in wait(room, 1)


def test_a_computer_player_gets_up_for_a_person_who_waits(room):
    room.seat(11).host.do("add_stand_in")
    queue_up(room, "Mo")
    assert (column(wait(room, 1), "name")[-1], "clue_style" in room.view) == ("Mo", False)


def test_the_queue_of_a_locked_table_gets_the_seats_of_another(room):
    waiting = queue_up(room.seat(12), "Xu")
    room.host.do("lock", locked=True)
    room.phones[0].do("leave")
    assert not seat_ids(waiting)
    assert add_table(room) == waiting.view["table"]


def test_a_friend_waits_too_and_is_counted(room):
    ana = room.seat(12).phones[0]
    ana.do("add_seat", name="Friend", wait=True)
    queued = queue_up(room, "Xu")
    queued.do("add_seat", name="Yan")
    queued.do("add_seat", name="Zed")
    assert queued.refusal("add_seat", name="yan") == "name_taken"
    queued.do("leave", name="Zed")
    assert (room.view["queue"], controls(room.host)["queued"]) == (3, ["Friend", "Xu", "Yan"])
    assert overview(room)[0]["queue"] == 3
    assert (ana.view["you"]["queued"], queued.view["you"]["queued_as"]) == (["Friend"], "Xu")

    room.phones[1].do("leave")
    room.phones[2].do("leave")
    assert (len(seat_ids(ana)), len(seat_ids(queued)), room.view["queue"]) == (2, 1, 1)
    room.host.do("group_tables", size=4)
    assert (len(seat_ids(queued)), queued.view["you"].get("queued")) == (2, None)
