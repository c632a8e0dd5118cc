"""Pointing and calling the vote, on a phone of one's own and on a shared one."""

from tests.pages.phone.steps import taps, time_runs_out
from tests.pages.support.people import Guest
from tests.pages.support.table import ballots, deal_until, id_of
from tests.party.talk.discussions import discussing, marked, send


def pointing(room):
    return room.view.get("pointing", {})


def test_a_tap_points_another_face_changes_it_at_once_and_a_double_tap_acts_once(zed, room):
    discussing(room.deal())
    zed.tap("Bo")
    assert (pointing(room), zed.control("Bo").on) == ({"p1": "p2"}, True)
    zed.tap_at_once("Cy")
    assert pointing(room) == {"p1": "p3"}
    for pause in (0, 400, 600):
        zed.wait(pause)
        zed.tap_at_once("Cy")
        assert pointing(room) == {"p1": "p3"}
    zed.wait(200)
    zed.tap_at_once("Cy")
    assert pointing(room) == {}


def test_a_double_tap_on_all_clues_acts_once(zed, room):
    discussing(room.seat(5, clue_style="typed").deal())
    zed.tap("All clues")
    zed.wait(400)
    zed.tap_at_once("All clues")
    assert zed.control("All clues").on
    zed.tap("All clues")
    assert not zed.control("All clues").on


def test_a_typed_table_has_the_most_accused_under_its_lamp(zed, room):
    discussing(room.seat(5, clue_style="typed").deal())
    zed.has(".hot-seat")
    for pointer, target, lit in (("p1", "p2", 1), ("p2", "p3", 2), ("p3", "p4", 0)):
        send(room, pointer, "point", target=target)
        assert len(zed.texts(".hot-seat .character")) == lit


def test_a_tap_meant_for_the_last_clue_points_at_nobody(zed, room):
    room.deal().advance_to("clues")
    zed.wait(2000)
    discussing(room)
    zed.tap_at_once("Bo")
    zed.tap_at_once("Call the vote")
    assert (pointing(room), marked(room, "calls_vote")) == ({}, set())


def test_a_tap_meant_for_a_face_as_the_vote_opens_is_no_ballot(server, zed, room):
    server.clock.freeze()
    discussing(room.seat(5, vote_seconds=30).deal())
    zed.tap("Bo")
    zed.wait(3000)
    room.host.move("next")
    zed.wait(600)
    zed.tap_at_once("Cy")
    assert (zed.texts("[aria-pressed=true]"), ballots(room)) == ([], {})
    room.vote({"p2": "p4"})
    time_runs_out(room)
    assert room.view["result"]["votes"] == {"p4": 1}


def test_everybody_sees_who_points_at_whom_and_only_those_who_are_in_can_point(
    zed, room, devices, url
):
    discussing(deal_until(room, "civilian", "Zed").vote_out("p1"))
    for pointer, target in (("p2", "p4"), ("p3", "p4"), ("p4", "p2")):
        send(room, pointer, "point", target=target)
    send(room, "p2", "call_vote")
    for phone in (zed, Guest(devices.open(f"{url}?watch"))):
        phone.sees("Call the vote · 2 more needed")
        assert phone.texts(".suspects .fit") == ["Bo", "Cy", "Di", "Eli"]
        assert phone.texts(".finger") == ["Di", "Di", "Bo", ""]
        assert phone.attributes(".suspects .tag", "data-fingers") == ["1", None, "2", None]
        assert phone.texts("[data-lit] .fit") == ["Di"]
        assert phone.texts(".suspects button, button.calls") == []


def test_a_call_is_counted_and_taken_back_and_the_last_one_opens_the_vote(zed, room):
    discussing(room.deal())
    zed.tap("Call the vote")
    send(room, "p2", "call_vote")
    assert (zed.control("Call the vote").on, zed.texts(".calls small")) == (True, ["1 more needed"])
    zed.tap("Call the vote")
    assert marked(room, "calls_vote") == {"p2"}
    send(room, "p3", "call_vote")
    zed.tap("Call the vote")
    assert zed.headline == "Who is the spy?"


def test_a_shared_phone_asks_each_time_who_points_or_calls(shared, room):
    discussing(room.seat(3).deal())
    shared.tap("Ana")
    assert (shared.texts("dialog h2"), pointing(room)) == (["Who points at Ana?"], {})
    taps(shared, "Yan", "Yan")
    assert shared.texts("dialog .tag") == ["Zed"]
    taps(shared, "Zed", "Call the vote", "Yan")
    assert pointing(room) == {"p2": id_of(room, "Ana"), "p1": "p2"}
    assert marked(room, "calls_vote") == {"p2"}
    shared.tap("Ana")
    assert shared.texts("dialog [aria-pressed=true]") == ["Yan"]
    shared.tap("Yan")
    assert pointing(room) == {"p1": "p2"}

    shared.tap("Bo")
    room.host.move("next")
    assert (shared.dialog, shared.headline) == (None, "Pass to Zed")


def test_a_table_that_talks_aloud_is_asked_for_nothing(zed, room):
    discussing(room.deal())
    zed.has(".suspects")
    assert zed.texts("input, .primary, [data-yours], dialog") == []
    assert [path for path in zed.network.requested if "remarks" in path] == []
