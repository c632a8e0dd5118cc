"""Typed clues, and what a half-made move counts for when the time runs out."""

import pytest

from tests.pages.phone.steps import (
    clues,
    is_passed_to,
    outage,
    puts_down,
    takes_over,
    taps,
    time_runs_out,
    word_of,
)
from tests.pages.support.people import Guest
from tests.pages.support.table import ballots, deal_until, id_of, name_of


@pytest.fixture(autouse=True)
def no_time_passes(server):
    server.clock.freeze()


def start(room, players):
    room.seat(players, clue_style="together", clue_seconds=60, vote_seconds=60)
    return room.deal().advance_to("clues")


def box(phone):
    return phone.control("Your clue").value


def test_a_typed_game_is_played_with_nobody_at_the_hosts_controls(host, join, room):
    phones = {name: join(name) for name in ("Ana", "Bo", "Cy")}
    host.tap("Settings")
    host.chooses("Clues", "Typed, in turn")
    taps(host, "Steady", "Close")
    host.sees("Clues typed in turn · Pace: Steady")
    host.tap("Start the game")
    for phone in phones.values():
        taps(phone, "Show my word", "Got it")
    for name in [name_of(room, each) for each in room.view["order"]]:
        host.sees(f"{name} is typing")
        phones[name].sends(f"<i>{name}</i> & co")
    host.sees("Who sounded odd?")
    time_runs_out(room)
    roles = room.server.table.play.game.cast.roles
    civilian, _, spy = sorted(phones, key=lambda name: roles[id_of(room, name)])
    for name, phone in phones.items():
        target = civilian if name == spy else spy
        assert f"<i>{target}</i> & co" in phone.texts(".roster button .clue")
        phone.votes_for(target)
    time_runs_out(room)
    for person in (host, *phones.values()):
        person.sees("The civilians win!")
    host.tap("Clues")
    for person in (host, *phones.values()):
        person.sees(f"<i>{spy}</i> & co")


def test_a_half_typed_clue_outlasts_a_reload_and_a_cut_and_is_sent_in_the_end(zed, room):
    start(room, 5)
    zed.types("in a big")
    room.phones[1].move("clue", text="warm")
    zed.page.reload()
    assert box(zed) == "in a big"
    assert "in a big" in str(zed.page.storage)
    with outage(zed):
        zed.types("in a big cup")
    time_runs_out(room)
    assert clues(room) == ["in a big cup", "warm"]
    room.host.move("more_clues")
    assert box(zed) == ""
    zed.types("unsent")
    room.host.move("abandon")
    assert "unsent" not in str(zed.page.storage)


def test_a_refused_clue_says_why_and_stays_in_its_box(zed, room):
    giveaway = f"my {word_of(start(room, 5), 'p1')}"
    zed.types("🍵" * 43)
    zed.sees("Too long by 3 characters")
    assert not zed.control("Send the clue").enabled
    zed.sends(giveaway)
    zed.sees("That clue holds your word")
    assert box(zed) == giveaway
    room.phones[1].move("clue", text="warm")
    time_runs_out(room)
    zed.sees("What you had typed held your word")
    room.host.move("more_clues")
    zed.sends("warm")
    zed.sees("That clue is already on the board")


@pytest.mark.parametrize(("then", "counted"), [([], "half"), (["Cancel"], "sent")])
def test_a_change_to_a_clue_counts_only_while_it_is_on_show(zed, room, then, counted):
    start(room, 5)
    zed.sends("first")
    zed.tap("Change a clue")
    zed.sends("sent")
    zed.tap("Change a clue")
    zed.types("thrown away")
    zed.tap("Cancel")
    zed.sees("Your clue: sent")
    zed.tap("Change a clue")
    assert box(zed) == "sent"
    zed.types("half")
    zed.page.reload()
    assert box(zed) == "half"
    taps(zed, *then)
    time_runs_out(room)
    assert clues(room) == [counted]


def test_a_tick_and_a_half_typed_guess_outlast_a_reload_and_are_sent(zed, room):
    deal_until(room.seat(5, preset="undercover", autoplay=True), "white", "Zed").advance_to("vote")
    zed.tap("Bo")
    zed.page.reload()
    assert zed.texts("[aria-pressed=true]") == ["Bo"]
    room.vote({"p2": "p1", "p3": "p1"})
    time_runs_out(room)
    assert room.view["result"]["votes"] == {"p1": 2, "p2": 1}

    room.advance_to("guess")
    zed.fills("Their word", "Bana")
    zed.page.reload()
    assert zed.control("Their word").value == "Bana"
    time_runs_out(room)
    assert room.view["result"]["guess"] == "Bana"


def test_a_shared_phone_keeps_each_clue_from_the_next_holder_and_tells_of_a_change(
    shared, host, room
):
    start(room, 2)
    shared.tap("I am Zed")
    shared.types("first half")
    puts_down(shared)
    takes_over(shared, "Someone else first", "Yan")
    assert box(shared) == ""
    shared.sends("whole")
    shared.tap("I am Zed")
    assert (box(shared), "whole" in shared.text) == ("first half", False)
    puts_down(shared)
    time_runs_out(room)
    assert clues(room) == ["first half", "whole"]

    room.host.move("more_clues")
    for name in ("Zed", "Yan"):
        shared.tap(f"I am {name}")
        shared.sends(f"says {name}")
    takes_over(shared, "Change a clue", "Yan")
    assert box(shared) == ""
    shared.sends("changed")
    assert host.toast == "Yan’s clue was changed."
    shared.sees("Clues changed in this game: Yan")
    time_runs_out(room)
    taps(host, "More", "Strike a clue", "says Zed", "Strike it")
    shared.sees("no clue")
    assert "says Zed" not in clues(room)


def test_on_a_shared_phone_a_first_tick_counts_and_an_unsent_change_does_not(
    shared, devices, url, room
):
    start(room, 2).advance_to("vote")
    watcher = Guest(devices.open(f"{url}?watch"))
    for name in ("Zed", "Yan"):
        shared.tap(f"I am {name}")
        shared.votes_for("Ana")
    takes_over(shared, "Change a vote", "Zed")
    shared.votes_for("Bo")
    assert watcher.toast == "Zed’s vote was changed."
    shared.sees("Votes changed in this game: Zed")
    assert ballots(room) == {"Zed": "Bo", "Yan": "Ana"}
    takes_over(shared, "Change a vote", "Yan")
    shared.tap("Zed")
    puts_down(shared)
    time_runs_out(room)
    assert room.view["result"]["votes"] == {id_of(room, "Ana"): 1, id_of(room, "Bo"): 1}

    room.advance_to("vote")
    taps(shared, "I am Zed", "Ana")
    puts_down(shared)
    is_passed_to(shared, "Zed")
    time_runs_out(room)
    assert room.view["result"]["votes"] == {id_of(room, "Ana"): 1}
