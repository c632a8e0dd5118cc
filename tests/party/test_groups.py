"""Twenty at a table, the queue at a full one, and a class in groups."""

from collections import Counter

import pytest

from spyhost.party.people.waiting_lists import Queue
from spyhost.party.seats import admission
from tests.party.helpers import (
    NONCE,
    add_table,
    column,
    controls,
    farewell,
    overview,
    start,
    upload,
    wait,
)
from tests.support.waiting import wait_until


def arrive(room, name, **fields):
    return start(room, "join", table=room.server.code, name=name, wait=True, **fields)


def class_of(room, pupils):
    return [arrive(room, f"Pupil {number}") for number in range(pupils)]


def sizes(room):
    return sorted(len(table["players"]) for table in overview(room))


def test_a_table_seats_twelve_until_the_host_makes_room_for_twenty(room):
    assert (
        room.seat(12).connect().refusal("join", table=room.server.code, name="Mo") == "table_full"
    )
    view = room.seat(20).deal().view
    assert (view["seats"], view["setup"]["spies"]) == (20, 4)
    assert sorted(column(view, "badge")) == list(range(20))
    assert room.host.ask("settings", seats=18, white=True)["players"] == ["p19", "p20"]
    assert controls(room.host)["settings"]["white"] is None


def test_one_phone_takes_twenty(room):
    names = [f"Player {number}" for number in range(20)]
    assert room.seat(1).host.refusal("one_phone", names=names) == "bad_setup"
    room.seat(1, seats=20).host.do("one_phone", names=names)
    assert len(room.deal().phones[0].sync()["you"]["seats"]) == 20


def test_the_queue_is_seated_in_order_as_room_is_made_and_keeps_its_token(room):
    *_, first, second = class_of(room, 14)
    you = first.sync()["you"]
    assert you == {"host": False, "seats": [], "queued_as": "Pupil 12", "queued": ["Pupil 12"]}
    assert (room.view["queue"], overview(room)[0]["turned_away"]) == (2, True)
    room.host.do("settings", seats=13)
    assert column(wait(room, 1), "name")[-1] == "Pupil 12"
    other = add_table(room)
    wait(room, 1)
    assert start(room, "resume", token=second.token).sync()["table"] == other
    assert second.sync()["you"]["seats"]


def test_a_second_tap_is_one_place_and_leaving_gives_it_up(room):
    room.seat(12)
    first, again = (arrive(room, "Mo", nonce=NONCE) for _ in range(2))
    assert (again.token, room.view["queue"]) == (first.token, 1)
    again.do("leave")
    assert (farewell(again), "queue" in room.view) == ("left", False)


def test_nobody_queues_for_a_locked_table_under_a_seated_name_or_past_the_limit(room, monkeypatch):
    def refusal(name):
        return room.connect().refusal("join", table=room.server.code, name=name, wait=True)

    monkeypatch.setattr(admission, "MAX_QUEUED", 1)
    room.seat(12).host.do("lock", locked=True)
    assert refusal("Mo") == "table_locked"
    room.host.do("lock", locked=False)
    assert [refusal("Ana"), refusal("Mo"), refusal("Nia")] == ["name_taken", None, "table_full"]


def test_a_sleeping_phone_keeps_its_place_for_half_an_hour_but_takes_no_free_seat(room):
    *_, asleep = class_of(room, 13)
    asleep.close()
    wait_until(lambda: not any(guest.device.viewers for guest in room.server.table.queue))
    room.host.do("settings", seats=20)
    room.server.skip(Queue.expiry_seconds)
    assert (room.view["queue"], len(room.view["players"])) == (1, 12)
    assert "queue" not in wait(room, 1)


@pytest.mark.parametrize(
    ("pupils", "size", "groups"),
    [(35, 5, [5] * 7), (28, 5, [4, 4, 5, 5, 5, 5]), (5, 3, [5]), (41, 20, [13, 14, 14])],
)
def test_a_class_becomes_groups_and_all_are_dealt(room, pupils, size, groups):
    phones = class_of(room, pupils)
    room.host.do("group_tables", size=size)
    assert sizes(room) == groups
    room.host.do("deal_all")
    views = [phone.sync() for phone in phones]
    assert all(view["you"]["seats"][0]["word"] for view in views)
    assert sorted(Counter(view["table"] for view in views).values()) == groups


def test_grouping_again_keeps_phones_whole_and_scores_and_closes_emptied_tables(room):
    phones = class_of(room, 9)
    for name in ("Ana", "Bo", "Cy"):
        phones[0].do("add_seat", name=name)
    room.server.table.seating.named("Pupil 3").person.points = 10
    room.host.do("group_tables", size=3)
    assert sizes(room) == [4, 4, 4]
    room.host.do("group_tables", size=6)
    assert (sizes(room), len(phones[0].sync()["you"]["seats"])) == ([6, 6], 4)
    assert 10 in column(phones[3].sync(), "score")
    assert all(table["promoted"] for table in overview(room))


def test_namesakes_are_kept_apart_or_numbered(room):
    room.seat(12)
    twins = [arrive(room, "Mo"), arrive(room, "Mo")]
    room.host.do("group_tables", size=7)
    assert len({twin.sync()["table"] for twin in twins}) == 2
    room.host.do("group_tables", size=14)
    assert {"Mo", "Mo 2"} <= set(column(room.view, "name"))


def test_a_game_in_progress_is_left_alone_and_a_finished_one_only_on_request(room):
    class_of(room, 6)
    room.seat(0).host.do("group_tables", size=3)
    before = room.deal().view
    room.host.do("deal_all")
    assert room.view == before
    assert room.host.refusal("group_tables", size=3) == "bad_setup"
    for player in before["players"][:2]:
        room.host.do("remove", player=player["id"])
    winner = room.advance_to("over").view["winner"]
    assert [table.get("winner") for table in overview(room)] == [winner, None]
    room.host.do("show_table", table=overview(room)[1]["code"])
    room.host.move("abandon")
    room.host.do("group_tables", size=5)
    assert sizes(room) == [1, 3]
    room.host.do("group_tables", size=5, finished=True)
    assert sizes(room) == [4]


def test_all_tables_get_the_same_settings_and_list_and_a_short_list_deals_what_it_can(room):
    class_of(room, 9)
    room.host.do("group_tables", size=3)
    upload(room.server, "unit4", ("Tea", "Coffee"), ("Cat", "Dog"))
    room.host.do("settings", clue_style="together", autoplay=True)
    room.host.do("share_settings")
    assert len({table.play.settings for table in room.server.party.tables.values()}) == 1
    room.host.do("deal_all")
    assert [table["phase"] for table in overview(room)] == ["words", "words", "lobby"]
    assert room.host.refusal("deal_all") == "no_pairs"


def test_a_stand_in_gets_up_for_a_person_who_waits(room):
    room.seat(11).host.do("add_stand_in")
    arrive(room, "Mo")
    assert (column(wait(room, 1), "name")[-1], "clue_style" in room.view) == ("Mo", False)


def test_the_controls_of_a_group_pass_on_when_their_phone_stays_away(room):
    phones = class_of(room, 6)
    room.host.do("group_tables", size=3)
    flat, heir, _ = (phone for phone in phones if phone.sync()["table"] != room.server.code)
    if not flat.view["you"]["host"]:
        room.host.do("show_table", table=flat.view["table"])
        room.host.do("promote", player=flat.id)
        room.host.do("show_table", table=room.server.code)
    flat.close()
    heir.wait(lambda: not all(column(heir.view, "online")))
    wait(room, 119)
    assert heir.sync()["promoted"] == flat.id
    wait(room, 2)
    assert heir.sync()["promoted"] != flat.id
