"""Ballots, scores, seats and settings are never replaced without a word."""

from tests.party.helpers import (
    NONCE,
    add_table,
    column,
    controls,
    farewell,
    listed,
    seat_ids,
    start,
    win,
)
from tests.support.waiting import wait_until

NUMBERED = [f"Player {number}" for number in range(1, 5)]


def scores(view):
    return {player["name"]: player.get("score", 0) for player in view["players"]}


def approve(room, name):
    phone = start(room, "claim", table=room.server.code, name=name)
    room.host.do("answer_claim", number=phone.view["you"]["claim"]["number"], approve=True)
    return phone


def put_away(room, phone):
    seat = phone.id
    phone.close()
    wait_until(lambda: not listed(room.view, seat)["online"], "the phone to be away")


def test_a_ballot_from_an_older_connection_never_undoes_a_newer_one(room):
    old = room.seat(4).deal().advance_to("vote").phones[0]
    step, new = room.view["step"], start(room, "resume", token=old.token)
    new.do("vote", step=step, target="p3")
    new.close()
    assert old.refusal("vote", step=step, target="p2") == "stale"
    assert old.sync()["you"]["seats"][0]["vote"] == "p3"
    room.deal().advance_to("vote")
    old.move("vote", target="p2")


def test_a_pages_new_connection_ends_its_old_one(room):
    old, other_tab = (start(room, "host", key=room.server.key, page=n * 16) for n in "ab")
    start(room, "host", key=room.server.key, page="a" * 16)
    wait_until(lambda: old.closed, "the old connection to close")
    other_tab.do("lock", locked=True)


def test_scores_follow_their_owners_through_a_split_and_a_new_name(room):
    win(room.seat(6), "civilians")
    room.advance_to("lobby").host.do("rename", player="p6", name="Zed")
    before = scores(room.view)
    assert sorted(before.values()) == [0, 2, 2, 2, 2, 2]
    room.host.do("split_table", table=room.server.code)
    assert scores(room.view) | scores(room.phones[-1].sync()) == before
    assert len(room.view["players"]) == 3


def test_names_typed_over_numbered_players_keep_their_scores(room):
    room.host.do("one_phone", names=NUMBERED)
    room.join("Player 1")
    room.host.do("settings", voting="secret")
    win(room, "civilians")
    before = column(room.advance_to("lobby").view, "score")
    room.host.do("one_phone", names=["Ana", "Bo", "Player 3", "Di"], ask_first=True)
    assert column(room.view, "name") == ["Ana", "Bo", "Player 3", "Di"]
    assert column(room.view, "score") == before


def test_one_phone_for_all_can_ask_before_it_drops_anyone(room):
    before = room.seat(4).view
    answer = room.host.ask("one_phone", names=["Ana", "Cy", "Eve"], ask_first=True)
    assert (answer["code"], answer["players"], room.view) == ("would_drop", ["p2", "p4"], before)


def test_one_phone_for_all_goes_to_a_phone_that_is_awake(room):
    ana, bo, _ = room.seat(3).phones
    room.host.do("promote", player="p1")
    put_away(room, ana)
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    assert seat_ids(bo) == ["p1", "p2", "p3"]


def test_with_every_phone_asleep_the_first_to_wake_gets_the_seats(room):
    for phone in room.seat(3).phones:
        put_away(room, phone)
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    assert controls(room.host)["one_phone"] == 4
    assert len(seat_ids(start(room, "resume", token=room.phones[2].token))) == 4


def test_ballots_are_secret_again_once_people_have_their_phones_back(room):
    room.seat(3).host.do("one_phone", names=["Ana", "Bo", "Cy"])
    room.join("Late")
    assert room.view["voting"] == controls(room.host)["settings"]["voting"] == "hands"
    approve(room, "Bo")
    assert room.view["voting"] == controls(room.host)["settings"]["voting"] == "secret"


def test_a_show_of_hands_that_the_host_chose_outlasts_the_one_phone(room):
    room.seat(3, voting="hands").host.do("one_phone", names=["Ana", "Bo", "Cy"])
    approve(room, "Bo")
    assert room.view["voting"] == "hands"


def test_a_phone_changes_table_with_all_its_seats_or_keeps_them_all(room):
    other, phone = (
        add_table(room),
        start(room, "join", table=room.server.code, name="Ana", nonce=NONCE),
    )
    phone.do("add_seat", name="Bo")
    strangers = [room.join(f"Guest {number}", other) for number in range(11)]
    assert phone.refusal("switch_table", table=other) == "table_full"
    assert (seat_ids(phone), farewell(phone)) == (["p1", "p2"], None)
    strangers[-1].do("leave")
    phone.do("switch_table", table=other)
    assert (phone.view["table"], len(seat_ids(phone)), room.view["players"]) == (other, 2, [])


def test_nobody_changes_table_out_of_a_game_or_into_a_locked_one(room):
    other = add_table(room)
    assert room.seat(3).deal().phones[0].refusal("switch_table", table=other) == "not_now"
    start(room, "host", key=room.server.key, table=other).do("lock", locked=True)
    assert room.join("Late").refusal("switch_table", table=other) == "table_locked"


def test_a_newcomer_who_takes_the_one_phone_pushes_no_sleeper_off_the_table(room):
    for phone in room.seat(3).phones:
        put_away(room, phone)
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    assert len(seat_ids(room.join("Zed"))) == 4
    assert column(room.view, "name") == ["Zed", "Ana", "Bo", "Cy"]
