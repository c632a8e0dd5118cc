from tests.party.helpers import NONCE, column, controls, farewell, listed, refused, seat_ids
from tests.support.room import NAMES


def test_two_taps_on_join_make_one_seat_even_once_the_table_is_locked(room):
    first = room.arrive("Ana", nonce=NONCE)
    room.host.do("lock", locked=True)
    second = room.arrive("Ana", nonce=NONCE)
    assert (second.token, seat_ids(second)) == (first.token, ["p1"])
    assert column(room.view, "name") == ["Ana"]
    for nonce, code in [(None, "name_taken"), (NONCE + "2", "name_taken"), ("1", "bad_message")]:
        assert room.refused_join("Ana", nonce=nonce) == code


def test_the_seat_word_and_ballot_wait_for_a_phone_that_drops_and_all_its_tabs_share_them(room):
    ana, *_ = room.seat(3).deal().advance_to("vote").phones
    ana.move("vote", target="p2")
    ana.close()
    assert not listed(room.host.view, "p1")["online"]
    tab, other_tab = (room.introduce("resume", token=ana.token) for _ in range(2))
    assert (tab.view["you"], listed(room.view, "p1")["online"]) == (ana.view["you"], True)
    other_tab.move("vote", target="p3")
    assert tab.seat["vote"] == "p3"
    tab.do("leave")
    assert farewell(other_tab) == "left"


def test_a_late_guest_watches_and_is_dealt_into_the_next_game(room):
    late = room.seat(3).deal().join("Di")
    assert (listed(late.view, "p4")["status"], late.seat["word"]) == ("waiting", None)
    assert refused(late, "ready") == "not_allowed"
    room.advance_to("vote")
    assert refused(late, "vote", target="p1") == "not_allowed"
    assert refused(room.phones[0], "vote", target="p4") == "bad_target"
    room.vote({"p1": "p2", "p2": "p1", "p3": "p1"})
    assert room.view["phase"] == "reveal"
    assert column(room.deal().view, "status") == ["in"] * 4


def test_a_locked_table_keeps_out_newcomers_and_nobody_else(room):
    ana = room.join("Ana")
    room.host.do("lock", locked=True)
    assert room.view["locked"]
    assert room.refused_join("Bo") == ana.refusal("add_seat", name="Bo") == "table_locked"
    room.introduce("resume", token=ana.token)
    room.claim("Ana")
    room.introduce("watch", table=room.server.code)
    room.host.do("promote", player="p1")
    ana.do("add_seat", name="Bo")
    room.host.do("lock", locked=False)
    room.join("Cy")


def test_a_table_seats_twelve_until_the_host_makes_room_for_twenty(room):
    assert room.seat(12).refused_join("Mo") == "table_full"
    view = room.seat(20).deal().view
    assert (view["seats"], view["setup"]["spies"]) == (20, 4)
    assert sorted(column(view, "badge")) == list(range(20))
    assert room.host.ask("settings", seats=18, white=True)["players"] == ["p19", "p20"]
    assert controls(room.host)["settings"]["white"] is None


def test_a_friend_added_in_a_game_waits_and_a_thirteenth_is_refused(room):
    shared = room.seat(3).deal().phones[0]
    for name in NAMES[3:]:
        shared.do("add_seat", name=name)
    assert column(room.view, "status") == ["in"] * 3 + ["waiting"] * 9
    assert shared.refusal("add_seat", name="Max") == "table_full"
