"""A table that has neither a host nor a timer."""

import pytest

from spyhost.game.actions import Move
from spyhost.party.talk.offers import (
    HELD_UP_SECONDS,
    OFFLINE_SECONDS,
    PLAYED_OUT_SECONDS,
    RESULT_SECONDS,
)
from tests.party.evening.restarts import restarted
from tests.party.helpers import wait, win
from tests.party.talk.discussions import ask_together, discussing, marked, play_out, send, who_can


def revealing(room, players=6):
    """A civilian is on show. Returns those who are still in."""
    out = room.seat(players).deal().with_role("civilian")[0]
    return [each["id"] for each in room.vote_out(out).view["players"] if each["id"] != out]


def test_more_than_half_of_those_still_in_leave_a_reveal_once_it_has_played_out(room):
    still_in, step = revealing(room), room.view["step"]
    assert "needed" not in wait(room, PLAYED_OUT_SECONDS - 1)
    assert send(room, still_in[0], "move_on") == "not_now"
    assert (wait(room, 1)["needed"], who_can(room, "move_on")) == (3, set(still_in))
    for player in still_in[:2]:
        send(room, player, "move_on")
    send(room, still_in[0], "move_on", on=False)
    send(room, still_in[2], "move_on")
    assert (room.view["step"], marked(room, "moves_on")) == (step, set(still_in[1:3]))
    send(room, still_in[3], "move_on")
    assert (room.view["round"], marked(room, "moves_on")) == (2, set())


def test_it_is_not_offered_while_a_phone_has_the_controls(room):
    still_in = revealing(room)
    send(play_out(room), still_in[0], "move_on")
    room.host.do("promote", player=still_in[1])
    assert (who_can(room, "move_on"), marked(room, "moves_on")) == (set(), set())
    room.host.do("promote", player=None)
    assert (who_can(room, "move_on"), marked(room, "moves_on")) == (set(still_in), set())


def test_phones_that_stay_offline_stop_counting_but_not_in_a_moment(room):
    first, second, *absent = revealing(room)
    send(play_out(room), first, "move_on")
    send(room, second, "move_on")
    for player in absent:
        room.phone(player).close()
    assert wait(room, OFFLINE_SECONDS - 1)["awaits"] == "reveal"
    assert wait(room, 1)["awaits"] == "clue"


def test_it_is_counted_again_when_somebody_leaves(room):
    first, second, _, _, last = revealing(room)
    send(play_out(room), first, "move_on")
    send(room, second, "move_on")
    room.host.do("remove", player=second)
    assert (room.view["needed"], marked(room, "moves_on")) == (3, {first})
    step = room.view["step"]
    send(room, sorted(who_can(room, "move_on") - {first, last})[0], "move_on")
    assert room.view["step"] == step
    room.host.do("remove", player=last)
    assert room.view["step"] > step


def test_one_person_who_is_out_leads_computer_players_to_the_end(room):
    room.seat(1, spies=1)
    for _ in range(7):
        room.host.move("add_stand_in")
    table = room.deal().server.table
    while table.play.game.cast.roles["p1"] == "spy":
        room.deal()
    room.advance_to("vote")
    with room.server.party.locked():
        table.apply(Move("vote", "p2", "p1"))
    room.host.move("next")
    met = set()
    while not room.view["winner"]:
        if who_can(room, "move_on"):
            met.add(room.view["awaits"])
            assert send(room, "p1", "move_on") is None
        room.server.skip(4)
        assert room.server.now < 3600
    assert met == {"reveal", "discussion"}


def test_everyone_seated_is_asked_before_another_deal(room):
    win(room.seat(4), "civilians")
    room.join("Late")
    assert who_can(room, "move_on") == set()
    assert (len(who_can(play_out(room), "move_on")), room.view["needed"]) == (5, 3)
    view = ask_together(room, "move_on")
    assert (view["game"], len(view["awaited"])) == (2, 5)


def test_a_podium_is_asked_for_first_and_has_its_time_before_the_next_deal(room):
    win(room.seat(4, match=1), "civilians")
    assert play_out(room).view["match"]["podium_pending"]
    view = ask_together(room, "move_on")
    assert (view["game"], "podium_pending" in view["match"]) == (1, False)
    assert (who_can(room, "move_on"), marked(room, "moves_on")) == (set(), set())
    assert ask_together(play_out(room), "move_on")["game"] == 2


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("next", {}),
        ("show_recap", {"on": True}),
        ("settings", {"autoplay": True}),
        ("settings", {"spies": 3}),
    ],
    ids=["the lobby", "the end of the evening", "autoplay", "a set-up that cannot be dealt"],
)
def test_when_the_table_is_not_asked_to_deal(room, kind, fields):
    win(room.seat(4), "civilians")
    assert who_can(play_out(room), "move_on")
    room.host.move(kind, **fields)
    assert who_can(play_out(room), "move_on") == set()


def test_the_table_deals_again_after_a_restart(room):
    room = restarted(discussing(room.seat(4).deal()))
    assert room.view["interrupted"]
    assert ask_together(play_out(room), "move_on")["awaits"] == "ready"


def all_but_one_are_ready(room, **settings):
    *there, last = room.seat(5, **settings).deal().phones
    for phone in there:
        phone.move("ready")
    return last


def goes_offline(room, phone):
    room.phones.remove(phone)
    phone.close()
    return phone.id


def test_the_table_deals_again_without_a_phone_that_is_offline(room):
    gone = goes_offline(room, all_but_one_are_ready(room))
    assert "needed" not in wait(room, OFFLINE_SECONDS - 1)
    assert wait(room, 1)["needed"] == 3
    view = ask_together(room, "move_on")
    assert (view["game"], marked(room, "sitting_out"), len(view["awaited"])) == (2, {gone}, 4)


@pytest.mark.parametrize("clue_style", ["typed", "together"])
def test_the_table_goes_on_without_the_clue_and_the_ballot_of_a_phone_that_died(room, clue_style):
    room.seat(5, clue_style=clue_style).deal().advance_to("clues")
    gone = goes_offline(room, room.phones[-1])
    while room.view["phase"] == "clues" and room.view["awaits"] != "discussion":
        if player := next((each for each in room.view["awaited"] if each != gone), None):
            send(room, player, "clue", text=f"zq {player}")
        else:
            wait(room, OFFLINE_SECONDS)
            ask_together(room, "move_on")
    ask_together(room, "call_vote")
    room.vote({"p1": "p2", "p2": "p1", "p3": "p1"})
    assert "needed" not in wait(room, OFFLINE_SECONDS)  # p4 is there, and is still thinking
    room.vote({"p4": "p1"})
    assert ask_together(room, "move_on")["awaits"] == "reveal"


def test_a_phone_that_is_online_has_longer(room):
    slow = all_but_one_are_ready(room)
    slow.do("sit_out", out=True)  # from the next game
    assert "needed" not in wait(room, HELD_UP_SECONDS - 1)
    assert wait(room, 1)["needed"] == 3
    assert send(room, slow.id, "move_on") == "not_allowed"


def test_so_has_a_speaker_whose_phone_is_asleep(room):
    goes_offline(room, room.phone(room.seat(5).deal().advance_to("clues").view["speaker"]))
    assert "needed" not in wait(room, HELD_UP_SECONDS - 1)
    assert wait(room, 1)["needed"] == 3


def test_a_few_cannot_close_the_vote_on_the_many(room):
    room.seat(5).deal().advance_to("vote").vote({"p1": "p2", "p2": "p1"})
    for phone in room.phones[2:]:
        goes_offline(room, phone)
    assert "needed" not in wait(room, HELD_UP_SECONDS)


def test_nobody_is_asked_to_skip_a_step_that_a_timer_will_end(room):
    goes_offline(room, all_but_one_are_ready(room, autoplay=True))
    assert "needed" not in wait(room, OFFLINE_SECONDS)


def test_sixteen_phones_play_two_typed_games_with_nobody_at_the_laptop(socket_room):
    room = socket_room.seat(16, clue_style="together", preset="undercover", match=1).deal()
    screen, met = room.host, set()
    screen.send_text = None  # so it can only watch

    def make_a_move(phone, view):
        can = phone.seat.get("can", ())
        kind = next(each for each in can if each not in ("next", "point", "say", "react"))
        fields = {"text": f"zq {phone.id} {view['step']}"} if kind in ("clue", "guess") else {}
        if kind == "vote":
            fields["target"] = phone.seat["targets"][0]
        met.add(kind)
        phone.do(kind, step=view["step"], **fields)

    while (view := room.phones[0].sync())["game"] < 3:
        if not view.get("awaited") and not view.get("needed"):
            room.server.skip(RESULT_SECONDS)
            continue
        for phone in room.phones:
            asks = not {"call_vote", "move_on"}.isdisjoint(
                phone.sync()["you"]["seats"][0].get("can", ())
            )
            if phone.view["step"] == view["step"] and (asks or phone.id in view.get("awaited", ())):
                make_a_move(phone, view)
    assert met >= {"ready", "clue", "call_vote", "vote", "move_on"}
    screen.wait(lambda: screen.view["game"] == 3)
