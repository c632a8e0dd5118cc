"""Several seats on one phone, and what the table is told so that its holder cannot cheat."""

from tests.party.helpers import column, refused, seat_ids


def one_phone(room, **settings):
    phone = room.seat(1, **settings).phones[0]
    for name in ("Bo", "Cy", "Di", "Eli", "Fay"):
        phone.do("add_seat", name=name)
    room.deal()
    return phone


def test_a_shared_phone_names_the_seat_in_each_move_and_has_a_ballot_for_each(room):
    shared, _ = room.seat(2).phones
    shared.do("add_seat", name="Cy")
    room.deal()
    assert refused(shared, "ready") == shared.refusal("leave") == "bad_message"
    shared.move("ready", seat="p3")
    assert column(room.view, "ready") == [False, False, True]
    room.advance_to("vote").vote({"p1": "p3", "p3": "p2"})
    assert [seat["vote"] for seat in shared.view["you"]["seats"]] == ["p3", "p2"]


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
        assert not any("look" in seat.get("can", ()) for seat in phone.view["you"]["seats"])
        assert phone.refusal("look", seat="p1") == "not_now"
    room.advance_to("clues")
    phone.do("look", seat="p1")


def test_a_phone_stays_shared_until_the_game_ends(room):
    phone = room.seat(4).phones[0]
    phone.do("add_seat", name="Eli")
    room.deal().host.do("remove", player="p5")
    assert room.introduce("resume", token=phone.token).view["you"]["shared"]
    room.deal()
    assert "shared" not in phone.view["you"]


def test_a_move_that_is_changed_on_a_shared_phone_is_announced(room):
    ana, bo, _ = room.seat(3, clue_style="together").phones
    ana.do("add_seat", name="Friend")
    friend = seat_ids(ana)[1]
    room.deal().advance_to("clues")
    for text in ("one", "one", "two"):
        ana.move("clue", seat=friend, text=text)
        bo.move("clue", text=text)
    room.advance_to("vote")
    for target in ("p1", "p1", "p3"):
        ana.move("vote", seat=friend, target=target)
        bo.move("vote", target=target)
    told = [(notice["kind"], notice["player"]) for notice in bo.view["notices"]]
    assert told == [("changed_clue", friend), ("changed_vote", friend)]
