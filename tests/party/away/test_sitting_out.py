"""Taking a break, and coming back."""

import pytest

from spyhost.party.talk.offers import RESULT_SECONDS
from tests.party.evening.restarts import restarted, summary
from tests.party.helpers import column, controls, listed, refused, wait, win
from tests.party.talk.discussions import discussing, play_out


def having(view, field):
    return [player["name"] for player in view["players"] if player.get(field)]


def dealt_in(view):
    return [player["name"] for player in view["players"] if player["status"] != "waiting"]


def test_a_deal_passes_them_by_while_their_seat_character_and_points_wait(room):
    spy = room.phone(win(room.seat(4), "spies"))
    before = listed(room.advance_to("lobby").view, spy.id)
    spy.do("sit_out", out=True)
    assert room.view["next_deal"]["civilians"] == 2
    assert listed(room.deal().view, spy.id) == before | {"sitting_out": True}
    assert spy.seat["word"] is None
    spy.do("sit_out", out=False)
    assert listed(room.view, spy.id) == before
    assert len(dealt_in(room.deal().view)) == 4


def test_whoever_asks_during_a_game_plays_it_out(room):
    ana = room.seat(3).deal().phones[0]
    ana.do("sit_out", out=True)
    assert (ana.id in room.view["awaited"], listed(room.view, ana.id)["status"]) == (True, "in")
    room.host.move("abandon")
    assert (room.view["problem"], room.view["missing"]) == ("too_few", 1)
    assert refused(room.host, "deal") == "bad_setup"


def test_a_phone_speaks_for_its_own_seats_and_the_host_for_any_person(room):
    ana, bo = room.seat(2).phones
    ana.do("add_seat", name="Cy")
    room.host.do("add_stand_in")
    assert ana.refusal("sit_out", out=True) == "bad_message"
    assert bo.refusal("sit_out", out=True, player="p1") == "not_allowed"
    assert room.host.refusal("sit_out", out=True, player="p4") == "bad_target"
    ana.do("sit_out", out=True, seat="p3")
    room.host.do("sit_out", out=True, player="p2")
    assert having(room.view, "sitting_out") == ["Bo", "Cy"]


def test_the_queue_has_the_place_meanwhile_and_whoever_comes_back_is_next(room):
    ana, bo, cy, *_ = room.seat(12).phones
    for name in ("Max", "Ned", "Ola"):
        room.arrive(name, wait=True)
    for phone in (ana, bo):
        phone.do("sit_out", out=True)
    assert (sorted(column(room.view, "badge")), room.view["queue"]) == (list(range(14)), 1)
    for phone in (bo, ana):
        phone.do("sit_out", out=False)
    assert having(room.view, "returning") == ["Ana", "Bo"]
    assert len(dealt_in(room.deal().view)) == 12
    cy.do("leave")
    assert (having(room.view, "sitting_out"), room.view["queue"]) == (["Ana"], 1)


def test_a_table_holds_twenty_people_in_all_since_each_keeps_a_character(room):
    ana = room.seat(20).phones[0]
    ana.do("sit_out", out=True)
    assert room.refused_join("Max") == "table_full"
    ana.do("sit_out", out=False)
    assert having(room.view, "sitting_out") == []


def test_a_table_that_makes_room_seats_newcomers_the_queue_and_those_who_come_back(room):
    ana = room.seat(12).phones[0]
    ana.do("sit_out", out=True)
    for name in ("Max", "Ned"):
        room.arrive(name, wait=True)
    ana.do("sit_out", out=False)
    room.deal().host.do("settings", make_room=True)
    assert (room.view["seats"], having(room.view, "sitting_out")) == (14, [])
    for number in range(6):
        room.arrive(f"Guest {number}")
    assert (room.view["seats"], room.refused_join("Ola")) == (20, "table_full")


def test_a_restart_keeps_who_sits_out_and_who_is_next(room):
    ana, bo, cy, *_ = room.seat(12).phones
    for phone, name in [(ana, "Max"), (bo, "Ned"), (cy, "Ola")]:
        phone.do("sit_out", out=True)
        room.join(name)
    for phone in (cy, ana):
        phone.do("sit_out", out=False)
    new = restarted(room)
    assert (new.view["players"], new.view["seats"]) == (room.view["players"], 12)
    new.phones[5].do("leave")
    assert having(new.view, "sitting_out") == ["Ana", "Bo"]


def test_points_of_a_match_wait_and_count_on_its_podium(room):
    spy = room.phone(win(room.seat(4, match=2), "spies"))
    points = listed(room.view, spy.id)["score"]
    spy.do("sit_out", out=True)
    win(room, "civilians")
    assert room.view["match"]["podium"][0] == {"player": spy.id, "place": 1, "score": points}


def test_groups_are_made_of_those_who_play_and_the_others_go_along(room):
    for phone in room.seat(12).phones[:6]:
        phone.do("sit_out", out=True)
    room.host.do("group_tables", size=3)
    tables = summary(room)["tables"]
    assert [(len(it["players"]), len(it["sitting_out"])) for it in tables] == [(6, 3), (6, 3)]
    assert not any(it["promoted"] in it["sitting_out"] for it in tables)


def test_they_have_no_say_in_playing_again(room):
    win(room.seat(6), "civilians")
    for phone in room.phones[3:]:
        phone.do("sit_out", out=True)
    assert (wait(room, RESULT_SECONDS)["needed"], refused(room.phones[5], "move_on")) == (
        2,
        "not_allowed",
    )
    for phone in room.phones[:2]:
        phone.move("move_on")
    assert dealt_in(room.view) == ["Ana", "Bo", "Cy"]


def test_whoever_plays_a_game_out_counts_towards_its_majorities(room):
    for phone in discussing(room.seat(5).deal()).phones[:4]:
        phone.do("sit_out", out=True)
    for phone in room.phones[:2]:
        phone.move("call_vote")
    assert (room.view["awaits"], room.view.get("needed")) == ("discussion", 3)
    play_out(room.advance_to("reveal")).phones[0].move("move_on")
    assert (room.view["awaits"], room.view.get("needed")) == ("reveal", 3)


def test_whoever_leaves_and_is_grouped_from_the_queue_plays(room):
    ana = room.seat(12).phones[0]
    ana.do("sit_out", out=True)
    ana.do("leave")
    room.join("Max")
    room.arrive("Ana", wait=True)
    room.host.do("group_tables", size=6)
    tables = summary(room)["tables"]
    assert sum(len(it["players"]) for it in tables) == 13
    assert not any(it.get("sitting_out") for it in tables)


def test_whoever_leaves_and_joins_again_plays(room):
    ana = room.join("Ana")
    ana.do("sit_out", out=True)
    ana.do("leave")
    assert having(room.join("Ana").view, "sitting_out") == []


def test_the_host_deals_again_without_those_who_have_not_looked(room):
    *there, eli = room.seat(5, match=3).deal().phones
    words = {phone.seat["word"] for phone in there}
    for phone in there:
        assert ("deal_again" in controls(room.host)["can"]) == (phone is there[3])
        phone.move("ready")
    room.host.move("deal_again")
    view = room.view
    assert (view["awaited"], having(view, "sitting_out")) == (["p1", "p2", "p3", "p4"], ["Eli"])
    assert (view["match"], eli.seat["word"]) == ({"games": 3, "played": 0}, None)
    assert not words >= {phone.seat["word"] for phone in there}
    assert [(it["kind"], it["player"]) for it in view["notices"]] == [("dealt_without", eli.id)]


@pytest.mark.parametrize(("phase", "code"), [("words", "bad_setup"), ("clues", "not_now")])
def test_dealing_again_needs_enough_players_and_clues_that_have_not_started(room, phase, code):
    before = room.seat(4).deal().advance_to(phase).view
    assert (refused(room.host, "deal_again"), room.view) == (code, before)
