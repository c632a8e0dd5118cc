"""Asking for a seat back by name."""

from spyhost.party.people.waiting_lists import MAX_CLAIMS, Claims
from tests.party.helpers import NONCE, add_table, controls, farewell, listed, refused, seat_ids


def test_a_name_alone_takes_no_seat(room):
    new = room.seat(3).deal().claim("ana")
    assert (seat_ids(new), refused(new, "ready", seat="p1")) == ([], "not_allowed")
    assert controls(room.host)["claims"] == [new.view["you"]["claim"]]
    assert new.view["you"]["claim"]["player"] == "p1"
    assert "claim" not in room.phones[0].view["you"]


def test_an_approved_claim_moves_the_seat_ends_the_old_token_and_is_told_to_everyone(room):
    old, bo, _ = room.seat(3).deal().advance_to("vote").phones
    old.move("vote", target="p2")
    seat, new = old.seat, room.claim("Ana")
    room.answer_claim(new)
    assert new.view["you"] == {"host": False, "seats": [seat]}
    assert (farewell(old), seat_ids(old)) == ("replaced", [])
    assert refused(old, "vote", target="p3") == "not_allowed"
    assert room.connect().ask("resume", token=old.token)["reason"] == "replaced"
    assert seat_ids(room.introduce("resume", token=new.token)) == ["p1"]
    assert bo.view["notices"] == [{"number": 1, "kind": "reclaimed", "player": "p1"}]
    assert "notices" not in room.deal().view


def test_a_denied_claim_ends_the_new_token_only(room):
    ana, new = room.join("Ana"), room.claim("Ana")
    number = new.view["you"]["claim"]["number"]
    room.answer_claim(new, approve=False)
    assert (farewell(new), seat_ids(ana)) == ("denied", ["p1"])
    assert room.connect().refusal("resume", token=new.token) == "bad_token"
    assert room.host.refusal("answer_claim", number=number, approve=True) == "bad_target"


def test_approving_one_of_two_askers_denies_the_other(room):
    first, second = room.seat(1).claim("Ana"), room.claim("Ana")
    room.answer_claim(second)
    assert (farewell(first), seat_ids(second)) == ("denied", ["p1"])
    assert controls(room.host)["claims"] == []


def test_a_claim_is_made_once_survives_a_reload_and_can_be_withdrawn(room):
    first, again = room.seat(1).claim("Ana", nonce=NONCE), room.claim("Ana", nonce=NONCE)
    assert (again.token, len(controls(room.host)["claims"])) == (first.token, 1)
    room.introduce("resume", token=first.token).do("leave")
    assert (farewell(first), controls(room.host)["claims"]) == ("left", [])


def test_a_claim_needs_a_player_of_that_name_and_ends_when_they_go(room):
    waiting = room.seat(4).deal().claim("Ana")
    room.host.do("remove", player="p1")
    assert farewell(waiting) == "denied"
    for name in ("Ana", "Nobody"):
        assert room.connect().refusal("claim", table=room.server.code, name=name) == "bad_target"


def claim_from(room, guest):
    phone = room.connect(address=f"192.0.2.{guest}")
    phone.do("claim", table=room.server.code, name="Ana")
    return phone


def test_abandoned_claims_count_once_and_then_expire(room):
    room.seat(3).host.do("lock", locked=True)
    for _ in range(MAX_CLAIMS):
        claim_from(room, 1).close()
    assert len(controls(room.host)["claims"]) == 1
    owner = claim_from(room, 2)
    room.server.skip(Claims.expiry_seconds + 1)
    assert controls(room.host)["claims"] == [owner.view["you"]["claim"]]


def test_a_list_full_of_one_guests_claims_makes_room_for_anothers(room):
    room.seat(3)
    first, *_ = [claim_from(room, 1) for _ in range(MAX_CLAIMS)]
    pest = room.connect(address="192.0.2.1")
    assert pest.refusal("claim", table=room.server.code, name="Ana") == "too_fast"
    assert claim_from(room, 2).view["you"]["claim"] in controls(room.host)["claims"]
    assert farewell(first) == "denied"


def test_a_guest_with_a_flat_battery_moves_onto_a_friends_phone(room):
    ana, bo, _ = room.seat(3).deal().phones
    assert ana.refusal("claim_seat", name="Ana") == "bad_target"
    ana.do("claim_seat", name="Bo")
    room.answer_claim(ana, approve=False)
    assert (seat_ids(ana), farewell(ana)) == (["p1"], None)
    ana.do("claim_seat", name="Bo")
    bos_seat = bo.seat | {"can": ["ready", "look"]}
    room.answer_claim(ana)
    assert (ana.view["you"]["seats"][1], farewell(bo)) == (bos_seat, "replaced")


def test_a_seat_that_moves_to_an_older_connection_can_still_change_its_ballot(room):
    friend, _, voter, _ = room.seat(4).deal().advance_to("vote").phones
    voter.move("vote", target="p2")
    friend.do("claim_seat", name="Cy")
    room.answer_claim(friend)
    friend.move("vote", seat="p3", target="p4")
    assert [seat["vote"] for seat in friend.view["you"]["seats"]] == [None, "p4"]


def test_every_takeover_has_a_notice_of_its_own(room):
    room.seat(3).deal()
    for number in range(1, 16):
        room.server.skip(5)
        room.answer_claim(room.claim("Ana"))
        assert room.view["notices"][-1] == {"number": number, "kind": "reclaimed", "player": "p1"}


def test_a_replacement_phone_finds_its_seat_at_whichever_table(room):
    room.seat(6).host.do("group_tables", size=3)
    code = room.server.code
    lost = next(phone for phone in room.phones if phone.view["table"] != code)
    name, table, player = listed(lost.view, lost.id)["name"], lost.view["table"], lost.id
    phone = room.connect()
    assert phone.do("peek", table=code, name=name.lower())["name_in_use"]
    assert "name_in_use" not in phone.do("peek", table=code, name="Nobody")
    phone.do("claim", table=code, name=name)
    room.host.do("show_table", table=table)
    room.answer_claim(phone)
    assert (phone.view["table"], phone.id) == (table, player)
    assert room.introduce("join", table=code, name=name).view["table"] == code


def test_of_namesakes_a_claim_finds_the_one_at_its_table_or_else_one_whose_phone_is_away(room):
    home, other, third = room.server.code, add_table(room), add_table(room)
    room.join("Ana")
    room.join("Ana", other).close()
    found = [
        room.introduce("claim", table=code, name="Ana").view["table"] for code in (home, third)
    ]
    assert found == [home, other]


def test_a_phone_with_the_controls_cannot_approve_its_own_claim(room):
    holder = room.connect(address="192.0.2.7")
    holder.do("join", table=room.server.code, name="Holder")
    ana, bo = room.seat(2).phones
    room.host.do("show_table", table=add_table(room))
    assert holder.view["you"]["host"]
    holder.move("deal")
    holder.do("claim_seat", name="Bo")
    second_browser = room.connect(address="192.0.2.7")
    second_browser.do("join", table=room.server.code, name="Dummy")
    second_browser.do("claim_seat", name="Bo")
    numbers = [each.view["you"]["claim"]["number"] for each in (holder, second_browser)]
    assert controls(holder)["claims"] == []
    for number in numbers:
        assert holder.refusal("answer_claim", number=number, approve=True) == "not_allowed"
        assert bo.refusal("answer_claim", number=number, approve=True) == "not_allowed"
    assert [each["number"] for each in ana.view["you"]["rulings"]["claims"]] == numbers
    ana.do("answer_claim", number=numbers[0], approve=True)
    assert len(seat_ids(holder)) == 2
