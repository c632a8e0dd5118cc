"""One phone for all."""

import pytest

from tests.party.helpers import NONCE, column, controls, farewell, scores, seat_ids
from tests.support.room import NAMES

SIX = list(NAMES[:6])


def put_every_phone_away(room):
    for phone in room.seat(3).phones:
        phone.close()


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
    assert list(map(farewell, phones)) == ["replaced" if promoted else "removed", "replaced"]


def test_it_takes_from_three_names_to_as_many_as_there_are_seats_and_only_in_the_lobby(room):
    phone, twenty = room.seat(12).phones[0], [f"Player {number}" for number in range(20)]
    for names in (twenty[:2], twenty[:13]):
        assert room.host.refusal("one_phone", names=names) == "bad_setup"
    room.host.do("one_phone", names=twenty[:12])
    assert (len(seat_ids(phone)), column(room.view, "badge")) == (12, list(range(12)))
    room.host.do("settings", seats=20)
    room.host.do("one_phone", names=twenty)
    assert len(seat_ids(phone)) == 20
    assert room.deal().host.refusal("one_phone", names=SIX) == "not_now"


def test_one_phone_for_all_seats_the_names_as_typed_whatever_the_host_called_them(room):
    ana = room.arrive("Ana", nonce=NONCE)
    ana.do("add_seat", name="Bob")
    room.host.do("rename", player="p2", name="Sam")
    ana.do("leave", seat="p2")
    room.host.do("one_phone", names=["Ana", "Bob", "Sam"])
    assert column(ana.view, "name") == ["Ana", "Bob", "Sam"]


def test_one_phone_for_all_can_ask_before_it_drops_anyone(room):
    before = room.seat(4).view
    answer = room.host.ask("one_phone", names=["Ana", "Cy", "Eve"], ask_first=True)
    assert (answer["code"], answer["players"], room.view) == ("would_drop", ["p2", "p4"], before)


def test_one_phone_for_all_goes_to_a_phone_that_is_awake(room):
    ana, bo, _ = room.seat(3).phones
    room.host.do("promote", player="p1")
    ana.close()
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    assert seat_ids(bo) == ["p1", "p2", "p3"]


def test_with_every_phone_asleep_the_first_to_wake_gets_the_seats(room):
    put_every_phone_away(room)
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    assert controls(room.host)["one_phone"] == 4
    assert len(seat_ids(room.introduce("resume", token=room.phones[2].token))) == 4


def test_a_newcomer_who_takes_the_one_phone_pushes_no_sleeper_off_the_table(room):
    put_every_phone_away(room)
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    assert len(seat_ids(room.join("Zed"))) == 4
    assert column(room.view, "name") == ["Zed", "Ana", "Bo", "Cy"]


@pytest.mark.parametrize("chosen", ["secret", "hands"])
def test_votes_are_by_hands_until_people_have_their_phones_back(room, chosen):
    room.seat(3, voting=chosen).host.do("one_phone", names=["Ana", "Bo", "Cy"])
    room.join("Late")
    assert room.view["voting"] == controls(room.host)["settings"]["voting"] == "hands"
    room.answer_claim(room.claim("Bo"))
    assert room.view["voting"] == controls(room.host)["settings"]["voting"] == chosen
    assert (seat_ids(room.phones[0]), farewell(room.phones[0])) == (["p1", "p3"], None)


def test_a_name_typed_over_a_placeholder_takes_its_seat_and_any_points_of_its_own(room):
    room.seat(3).server.table.seating.named("Bo").person.points = 10
    room.host.do("one_phone", names=["Ana", "Player 2", "Player 3"])
    for seat in room.server.table.seating.players:
        seat.person.points += 2
    room.host.do("one_phone", names=["Ana", "Bo", "Zed"], ask_first=True)
    assert scores(room.view) == {"Ana": 2, "Bo": 12, "Zed": 2}


def test_a_second_ana_is_no_placeholder(room):
    room.seat(12)
    room.arrive("Mo", wait=True)
    room.arrive("Mo", wait=True)
    room.host.do("settings", seats=14)
    names = list(scores(room.view))
    room.host.do("one_phone", names=names)
    assert names[-1] == "Mo 2"
    names[-1] = "Zed"
    assert room.host.refusal("one_phone", names=names, ask_first=True) == "would_drop"
