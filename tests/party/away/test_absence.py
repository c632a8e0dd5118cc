"""Under autoplay, the table stops waiting for guests who have wandered off."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.party.evening.restarts import restarted
from tests.party.helpers import controls, listed, overview, refused, wait
from tests.party.views.transcripts import transcript
from tests.support.direct import DirectRoom


def having(view, field):
    return [player["id"] for player in view["players"] if player.get(field)]


def run_out(room):
    timer = room.view["timer"]
    assert not timer["paused"]
    room.server.table.play.timer.left = 1
    return wait(room, 1)


def play_until(room, awaits, without=()):
    """Everyone else answers at once. Returns whom each step that ran out had waited for."""
    waited = []
    while (view := room.view)["awaits"] != awaits:
        if player := next((it for it in view.get("awaited", ()) if it not in without), None):
            kind = {"ready": "ready", "clues": "clue"}.get(view["awaits"], "next")
            room.phone(player).move(kind, seat=player, text=f"clue {view['step']} {player}")
        else:
            waited += view.get("awaited", ())
            run_out(room)
    return waited


def with_absent(room, absent, players=6, **settings):
    """At the first vote, once these have missed their look and their clue."""
    room.seat(players, autoplay=True, **settings).deal()
    assert sorted(play_until(room, "ballots", without=absent)) == sorted(2 * absent)
    return room


def give_roles(room, roles):
    play = room.server.table.play
    cast = replace(play.game.cast, roles=dict(zip(play.game.cast.roles, roles, strict=True)))
    play.game = replace(play.game, cast=cast)


@pytest.mark.parametrize("style", ["spoken", "together"])
def test_after_two_steps_nobody_waits_for_them_and_they_sit_out_the_next_game(room, style):
    view = with_absent(room, ["p6"], clue_style=style).view
    assert (having(view, "absent"), having(view, "sitting_out")) == (["p6"], ["p6"])
    assert view["awaited"] == ["p1", "p2", "p3", "p4", "p5"]
    give_roles(room, ["spy", *5 * ["civilian"]])
    room.vote({"p1": "p2", "p2": "p1", "p3": "p2", "p4": "p2", "p5": "p2"})
    assert play_until(room, "ballots", without=["p6"]) == []
    room.vote({"p1": "p3", "p3": "p1", "p4": "p1", "p5": "p1"})
    assert run_out(room)["winner"] == "civilians"
    assert (listed(room.view, "p6")["score"], refused(room.phones[5], "deal")) == (2, "not_allowed")
    room.phones[0].move("deal")
    assert listed(room.view, "p6")["status"] == "waiting"


@pytest.mark.parametrize("message", ["sit_out", "vote", "draft"])
def test_any_act_brings_them_back(room, message):
    with_absent(room, ["p6"]).phones[5].move(message, out=False, target="p1")
    assert having(room.view, "sitting_out") == []
    assert ("p6" in room.view["awaited"]) == (message != "vote")


def test_a_second_look_or_a_claim_of_the_seat_brings_them_back(room):
    room.seat(5).phones[4].do("add_seat", name="Fay")
    play_until(room.seat(0, autoplay=True).deal(), "ballots", without=["p4", "p6"])
    assert having(room.view, "absent") == ["p4", "p6"]
    room.phones[4].do("look", seat="p6")
    room.answer_claim(room.claim("Di"))
    assert having(room.view, "absent") == []


def test_the_overview_does_not_wait_for_them_either(room):
    assert overview(with_absent(room, ["p6"]))[0]["awaited"] == room.view["awaited"]


def test_the_queue_has_their_place_as_soon_as_a_guess_ends_the_game(room):
    with_absent(room, ["p12"], players=12, preset="imposter").arrive("Max", wait=True)
    give_roles(room, ["white", *11 * ["civilian"]])
    room.vote({f"p{number}": "p1" for number in range(2, 12)} | {"p1": "p2"})
    run_out(room)
    room.phones[0].move("guess", text=room.server.table.play.game.civilian_word.text)
    assert (room.view["winner"], room.refused_join("Ned")) == ("white", "table_full")
    assert room.view["players"][-1]["name"] == "Max"


def test_a_phone_that_only_connects_again_has_not_acted(room):
    with_absent(room, ["p6"]).introduce("resume", token=room.phones[5].token).move("draft")
    assert having(room.view, "absent") == ["p6"]


def test_they_do_not_hold_up_a_majority_and_talking_counts_as_acting(room):
    room.seat(6, autoplay=True).deal()
    play_until(room, "discussion", without=["p4", "p5", "p6"])
    assert room.view["needed"] == 2
    room.phones[5].move("point", target="p1")
    assert (room.view["needed"], having(room.view, "absent")) == (3, ["p4", "p5"])
    for phone in room.phones[:3]:
        phone.move("call_vote")
    assert room.view["awaits"] == "ballots"


def test_the_two_steps_must_be_in_a_row(room):
    room.seat(4, autoplay=True).deal()
    play_until(room, "clue", without=["p1"])
    play_until(room, "ballots")
    room.vote({"p2": "p3", "p3": "p4", "p4": "p3"})
    assert having(run_out(room), "absent") == []


def test_spoken_turns_do_not_count_where_the_vote_needs_no_phone_either(room):
    room.seat(4, autoplay=True, voting="hands").host.do("promote", player="p1")
    play_until(room.deal(), "hands", without=["p4"])
    assert having(room.view, "absent") == []


def test_a_choice_and_a_guess_of_the_absent_are_passed_over(room):
    with_absent(room, ["p6"], preset="undercover", twists=["avenger"])
    give_roles(room, ["spy", *4 * ["civilian"], "white"])
    play = room.server.table.play
    play.game = replace(play.game, twists=(replace(play.game.twists[0], holders=("p6",)),))
    room.vote(dict.fromkeys(["p1", "p2", "p3", "p4", "p5"], "p6"))
    result = run_out(room)["result"]
    assert (result["kind"], result["guess"]) == ("guessed", "")


def test_none_of_it_depends_on_a_role(no_errors_logged):
    """The two who wander off are given every two roles. The room sees the same each time."""
    seen = set()
    for roles in permutations(["civilian", "spy", "white"]):
        room = DirectRoom().seat(6, autoplay=True, preset="undercover", spies=1).deal()
        play_until(room, "clue", without=["p5", "p6"])
        give_roles(room, [*3 * ["civilian"], *roles])
        play_until(room, "ballots", without=["p5", "p6"])
        room.vote({"p1": "p5"})
        assert run_out(room)["result"]["too_few"]
        play_until(room, "clue")
        seen.add(tuple(transcript(room.host, room.server)))
    assert len(seen) == 1


@pytest.mark.parametrize(("ballots", "outs"), [(2, []), (3, ["p9"])])
def test_it_takes_the_ballots_of_a_third_of_those_who_are_there(room, ballots, outs):
    with_absent(room, ["p10", "p11", "p12"], players=12)
    room.vote({f"p{number + 1}": "p9" for number in range(ballots)})
    assert run_out(room)["result"]["outs"] == outs


def test_a_phone_that_is_offline_when_the_clues_are_due_is_dealt_out(room):
    *_, di, eli = room.seat(5, autoplay=True).deal().phones
    for phone in room.phones[:3]:
        phone.move("ready")
    eli.close()
    view = run_out(room)
    assert (view["game"], view["awaited"]) == (2, ["p1", "p2", "p3", di.id])
    assert having(view, "sitting_out") == [eli.id]


def test_it_is_not_dealt_out_of_a_game_that_needs_it(room):
    room.seat(3, autoplay=True).deal().phones[0].close()
    view = run_out(room)
    assert (view["game"], view["phase"], having(view, "sitting_out")) == (1, "clues", [])


def test_a_room_that_has_emptied_waits_and_the_first_one_back_decides_nothing_alone(room):
    view = wait(room.seat(4, autoplay=True).deal(), 250)
    assert (view["round"], view["phase"], view["timer"]["held"]) == (1, "vote", True)
    room.vote({"p1": "p2"})
    assert (room.view["awaited"], having(room.view, "absent")) == (["p2", "p3", "p4"], [])
    assert run_out(room)["result"]["outs"] == []


def test_those_who_are_out_can_start_afresh_when_all_who_are_in_have_gone(room):
    gone = ["p4", "p5", "p6", "p7", "p8", "p9"]
    with_absent(room, gone, players=9, spies=1)
    give_roles(room, [*8 * ["civilian"], "spy"])
    room.vote({"p1": "p2", "p2": "p1", "p3": "p1"})
    assert refused(room.phones[0], "deal") == "not_allowed"
    for phone in room.phones[1:3]:
        phone.do("leave")
    play_until(room, "clue")
    assert room.view["timer"]["held"]
    for name in ("Max", "Ned"):
        room.join(name)
    room.phones[0].move("deal")
    assert (len(room.view["awaited"]), having(room.view, "sitting_out")) == (3, gone)


def test_without_autoplay_the_table_waits_for_everyone_again(room):
    with_absent(room, ["p6"]).host.do("settings", autoplay=False)
    assert (len(room.view["awaited"]), having(room.view, "sitting_out")) == (6, [])


def test_they_still_sit_out_after_a_restart(room):
    assert having(restarted(with_absent(room, ["p6"])).view, "sitting_out") == ["p6"]


def test_a_room_that_has_emptied_does_not_sit_out_after_a_restart(room):
    assert len(having(wait(room.seat(4, autoplay=True).deal(), 250), "absent")) == 4
    assert having(restarted(room).view, "sitting_out") == []


def test_the_controls_are_lent_to_a_phone_that_is_awake_until_their_own_wakes(room):
    ana, bo, cy, di = room.seat(4).phones
    room.host.do("promote", player=ana.id)
    bo.close()
    cy.do("sit_out", out=True)
    ana.close()
    assert wait(room, 120)["promoted"] == ana.id
    assert wait(room, 1)["promoted"] == di.id
    di.do("claim_seat", name="Ana")
    assert controls(di)["claims"] == []
    assert restarted(room).view["promoted"] == ana.id
    room.introduce("resume", token=ana.token)
    assert (room.view["promoted"], di.view["you"]["host"]) == (ana.id, False)


def test_controls_that_the_host_has_kept_go_to_no_phone(room):
    room.seat(3).phones[0].close()
    assert "promoted" not in wait(room, 130)
