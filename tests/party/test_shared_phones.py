import pytest

from tests.party.helpers import column, farewell, refused, seat_ids, win
from tests.support.room import NAMES

SIX = list(NAMES[:6])


def test_a_shared_phone_names_the_seat_in_each_move_and_has_a_ballot_for_each(room):
    shared, _ = room.seat(2).phones
    shared.do("add_seat", name="Cy")
    room.deal()
    assert refused(shared, "ready") == shared.refusal("leave") == "bad_message"
    shared.move("ready", seat="p3")
    assert column(room.view, "ready") == [False, False, True]
    room.advance_to("vote").vote({"p1": "p3", "p3": "p2"})
    assert [seat["vote"] for seat in shared.sync()["you"]["seats"]] == ["p3", "p2"]


def test_five_players_on_three_phones_play_to_a_winner(room):
    ana, bo, _ = room.seat(3).phones
    ana.do("add_seat", name="Di")
    bo.do("add_seat", name="Eli")
    win(room, "spies")


def test_a_shared_phone_keeps_its_token_and_controls_until_its_last_seat_goes(room):
    shared = room.join("Ana")
    shared.do("add_seat", name="Bo")
    room.host.do("promote", player="p1")
    shared.do("leave", seat="p1")
    assert (farewell(shared), seat_ids(shared), shared.view["promoted"]) == (None, ["p2"], "p2")
    room.host.do("remove", player="p2")
    assert farewell(shared) == "removed"


def test_a_friend_added_in_a_game_waits_and_a_thirteenth_is_refused(room):
    shared = room.seat(3).deal().phones[0]
    for name in NAMES[3:]:
        shared.do("add_seat", name=name)
    assert column(room.view, "status") == ["in"] * 3 + ["waiting"] * 9
    assert shared.refusal("add_seat", name="Max") == "table_full"


def test_one_phone_plays_a_whole_game_with_no_big_screen(room):
    room.host.do("one_phone", names=SIX)
    room.host.close()
    phone = room.host = room.join("Ana")
    assert (column(phone.view, "name"), phone.view["voting"]) == (SIX, "hands")
    [white] = room.seat(1, white=True).deal().with_role("white")
    civilian = room.with_role("civilian")[0]
    room.advance_to("vote").host.move("hands", targets=[white, civilian])
    room.advance_to("vote").host.move("hands", targets=[white])
    word = next(seat["word"] for seat in phone.view["you"]["seats"] if seat["id"] == civilian)
    room.advance_to("guess").host.move("guess", seat=white, text=word)
    assert phone.view["winner"] == "white"


@pytest.mark.parametrize(
    ("joins_as", "names"), [("Zed", ["Zed", "Bo", "Cy"]), ("cy", ["cy", "Ana", "Bo"])]
)
def test_the_next_phone_to_join_gets_every_seat_and_keeps_its_own_name(room, joins_as, names):
    room.host.do("one_phone", names=NAMES[:3])
    peeked = room.connect().do("peek", table=room.server.code)
    assert peeked["one_phone"] == {"players": 3, "name": "Ana"}
    phone = room.join(joins_as)
    assert (column(phone.view, "name"), seat_ids(phone)) == (names, column(phone.view, "id"))
    assert "one_phone" not in room.connect().do("peek", table=room.server.code)


def test_the_wait_for_one_phone_can_be_called_off_and_twice_does_no_harm(room):
    for names in (SIX, [], []):
        room.host.do("one_phone", names=names)
    assert seat_ids(room.join("Zed")) == ["p1"]


@pytest.mark.parametrize("promoted", [None, "p2"])
def test_one_phone_is_the_promoted_or_first_one_with_exactly_those_names_in_order(room, promoted):
    phones = room.seat(3).phones
    holder = phones.pop(1 if promoted else 0)
    room.host.do("promote", player=promoted)
    room.host.do("one_phone", names=["Zed", "CY", "Ana"])
    assert column(room.view, "name") == ["Zed", "CY", "Ana"]
    assert seat_ids(holder) == column(room.view, "id") == ["p4", "p3", "p1"]
    assert holder.view["you"]["host"]
    # Bo is not among the names, and is not told that the seat has moved.
    assert [farewell(phone) for phone in phones] == [
        "replaced" if promoted else "removed",
        "replaced",
    ]


def test_one_phone_can_swap_all_twelve_players_for_others(room):
    phone = room.seat(12).phones[0]
    room.host.do("one_phone", names=[f"Player {number}" for number in range(12)])
    assert (len(seat_ids(phone)), column(room.view, "badge")) == (12, list(range(12)))


def test_one_phone_takes_3_to_12_names_and_only_in_the_lobby(room):
    for names in (NAMES[:2], [*NAMES, "Max"]):
        assert room.host.refusal("one_phone", names=names) == "bad_setup"
    assert room.seat(3).deal().host.refusal("one_phone", names=SIX) == "not_now"
