"""Asking for a seat back by name."""

from spyhost.party.people.waiting_lists import MAX_CLAIMS
from tests.party.helpers import NONCE, controls, farewell, refused, seat_ids, start


def claim(room, name, **fields):
    return start(room, "claim", table=room.server.code, name=name, **fields)


def answer(room, claimant, *, approve):
    room.host.do("answer_claim", number=claimant.view["you"]["claim"]["number"], approve=approve)


def test_a_name_alone_takes_no_seat(room):
    new = claim(room.seat(3).deal(), "ana")
    assert (seat_ids(new), refused(new, "ready", seat="p1")) == ([], "not_allowed")
    assert controls(room.host)["claims"] == [new.view["you"]["claim"]]
    assert new.view["you"]["claim"]["player"] == "p1"
    assert "claim" not in room.phones[0].sync()["you"]


def test_an_approved_claim_moves_the_seat_ends_the_old_token_and_is_told_to_everyone(room):
    old, bo, _ = room.seat(3).deal().advance_to("vote").phones
    old.move("vote", target="p2")
    seat, new = old.seat, claim(room, "Ana")
    answer(room, new, approve=True)
    assert new.sync()["you"] == {"host": False, "seats": [seat]}
    assert (farewell(old), seat_ids(old)) == ("replaced", [])
    assert refused(old, "vote", target="p3") == "not_allowed"
    assert room.connect().ask("resume", token=old.token)["reason"] == "replaced"
    assert seat_ids(start(room, "resume", token=new.token)) == ["p1"]
    assert bo.sync()["notices"] == [{"number": 1, "kind": "reclaimed", "player": "p1"}]
    assert "notices" not in room.deal().view


def test_a_denied_claim_ends_the_new_token_only(room):
    ana, new = room.join("Ana"), claim(room, "Ana")
    number = new.view["you"]["claim"]["number"]
    answer(room, new, approve=False)
    assert (farewell(new), seat_ids(ana)) == ("denied", ["p1"])
    assert room.connect().refusal("resume", token=new.token) == "bad_token"
    assert room.host.refusal("answer_claim", number=number, approve=True) == "bad_target"


def test_approving_one_of_two_askers_denies_the_other(room):
    first, second = claim(room.seat(1), "Ana"), claim(room, "Ana")
    answer(room, second, approve=True)
    assert (farewell(first), seat_ids(second)) == ("denied", ["p1"])
    assert controls(room.host)["claims"] == []


def test_a_claim_is_made_once_survives_a_reload_and_can_be_withdrawn(room):
    first, again = claim(room.seat(1), "Ana", nonce=NONCE), claim(room, "Ana", nonce=NONCE)
    assert (again.token, len(controls(room.host)["claims"])) == (first.token, 1)
    start(room, "resume", token=first.token).do("leave")
    assert (farewell(first), controls(room.host)["claims"]) == ("left", [])


def test_a_claim_needs_a_player_of_that_name_and_ends_when_they_go(room):
    waiting = claim(room.seat(4).deal(), "Ana")
    room.host.do("remove", player="p1")
    assert farewell(waiting) == "denied"
    for name in ("Ana", "Nobody"):
        assert room.connect().refusal("claim", table=room.server.code, name=name) == "bad_target"


def test_claims_do_not_pile_up(room):
    room.seat(1)
    for _ in range(MAX_CLAIMS):
        claim(room, "Ana")
    assert room.connect().refusal("claim", table=room.server.code, name="Ana") == "too_fast"


def test_a_seat_claimed_from_a_shared_phone_leaves_it_the_others(room):
    shared = room.join("Ana")
    shared.do("add_seat", name="Bo")
    new = claim(room, "Bo")
    answer(room, new, approve=True)
    assert (seat_ids(shared), farewell(shared), seat_ids(new)) == (["p1"], None, ["p2"])


def test_a_guest_with_a_flat_battery_moves_onto_a_friends_phone(room):
    ana, bo, _ = room.seat(3).deal().phones
    assert ana.refusal("claim_seat", name="Ana") == "bad_target"
    ana.do("claim_seat", name="Bo")
    answer(room, ana, approve=False)
    assert (seat_ids(ana), farewell(ana)) == (["p1"], None)
    ana.do("claim_seat", name="Bo")
    bos_seat = bo.sync()["you"]["seats"][0] | {"can": ["ready", "look"]}
    answer(room, ana, approve=True)
    assert (ana.sync()["you"]["seats"][1], farewell(bo)) == (bos_seat, "replaced")


def test_the_controls_move_with_the_promoted_seat(room):
    old = room.join("Ana")
    room.host.do("promote", player="p1")
    new = claim(room, "Ana")
    assert not new.view["you"]["host"]
    answer(room, new, approve=True)
    assert (old.sync()["you"]["host"], new.sync()["you"]["host"]) == (False, True)


def test_a_seat_that_moves_to_an_older_connection_can_still_change_its_ballot(room):
    friend, _, voter, _ = room.seat(4).deal().advance_to("vote").phones
    voter.move("vote", target="p2")
    friend.do("claim_seat", name="Cy")
    room.host.do("answer_claim", number=friend.sync()["you"]["claim"]["number"], approve=True)
    friend.move("vote", seat="p3", target="p4")
    assert [seat["vote"] for seat in friend.sync()["you"]["seats"]] == [None, "p4"]
