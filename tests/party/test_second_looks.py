"""A second look on a shared phone is told to the table, and is never Mister White's way out."""

from tests.party.helpers import start


def one_phone(room, **settings):
    phone = room.seat(1, **settings).phones[0]
    for name in ("Bo", "Cy", "Di", "Eli", "Fay"):
        phone.do("add_seat", name=name)
    room.deal()
    return phone


def test_a_look_is_announced_once_and_forgotten_with_the_game(room):
    phone = one_phone(room)
    for seat in ("p2", "p2", "p3"):
        phone.do("look", seat=seat)
    assert room.view["notices"] == [
        {"number": 1, "kind": "look", "player": "p2"},
        {"number": 2, "kind": "look", "player": "p3"},
    ]
    room.server.skip(5)
    phone.do("look", seat="p3")
    assert room.view["notices"][-1]["number"] == 3
    assert "notices" not in room.deal().view


def test_no_word_is_on_offer_while_that_phone_is_owed_a_guess(room):
    phone = one_phone(room, white=True)
    room.vote_out(*room.with_role("white"))
    for phase in ("reveal", "guess"):
        room.advance_to(phase)
        assert not any("look" in seat.get("can", ()) for seat in phone.sync()["you"]["seats"])
        assert phone.refusal("look", seat="p1") == "not_now"
    room.advance_to("clues")
    phone.do("look", seat="p1")


def test_a_phone_stays_shared_until_the_game_ends(room):
    phone = room.seat(4).phones[0]
    phone.do("add_seat", name="Eli")
    room.deal().host.do("remove", player="p5")
    assert start(room, "resume", token=phone.token).view["you"]["shared"]
    room.deal()
    assert "shared" not in phone.sync()["you"]


def test_every_takeover_has_a_notice_of_its_own(room):
    room.seat(3).deal()
    for number in range(1, 16):
        claim = start(room, "claim", table=room.server.code, name="Ana").view["you"]["claim"]
        room.server.skip(5)
        room.host.do("answer_claim", number=claim["number"], approve=True)
        assert room.view["notices"][-1] == {"number": number, "kind": "reclaimed", "player": "p1"}
