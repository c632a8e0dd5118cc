"""What a phone shows is what is sent when the time runs out."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import interruptions
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import is_passed_to, sits_down
from tests.pages.support.table import ballots, deal_until, id_of, script_seat


@pytest.fixture(autouse=True)
def no_time_passes(server):
    server.clock.freeze()


def time_runs_out(phone, room):
    for _ in range(2):  # a draft waits for the answer to the one before it
        is_answered(phone)
    play = room.server.table.play
    step = play.step
    for _ in range(play.timer.seconds + 1):
        if play.step == step:
            room.server.skip(1)


def clues(room):
    return sorted(clue["text"] for clue in room.view.get("board", []))


def changes_the_clue(phone, text):
    phone.tap("Change a clue")
    phone.types(text)


def test_a_changed_clue_counts_while_it_is_on_show_and_a_refused_one_is_explained(
    devices, room, url
):
    zed = sits_down(devices, url)
    own = script_seat(room, zed)
    box = zed.page.get_by_label("Your clue")
    room.seat(3, clue_style="together", clue_seconds=60).deal().advance_to("clues")
    zed.sends("sent")
    changes_the_clue(zed, "half")
    zed.page.reload()
    expect(box).to_have_value("half")
    zed.tap("Cancel")
    zed.sees("Your clue: sent")
    zed.tap("Change a clue")
    expect(box).to_have_value("sent")
    zed.types("thrown away")
    zed.tap("Cancel")
    time_runs_out(zed, room)
    assert clues(room) == ["sent"]

    room.host.move("more_clues")
    zed.sends("sent")
    zed.sees("That clue is already on the board")
    expect(box).to_have_value("sent")
    zed.sends("again")
    changes_the_clue(zed, "half")
    zed.page.reload()
    expect(box).to_have_value("half")
    time_runs_out(zed, room)
    assert clues(room) == ["half", "sent"]

    room.host.move("more_clues")
    zed.types(own.sync()["you"]["seats"][0]["word"])
    time_runs_out(zed, room)
    zed.sees("What you had typed held your word")


def test_a_tick_and_a_half_typed_guess_outlast_a_reload_and_are_sent(devices, room, url):
    zed = sits_down(devices, url)
    script_seat(room, zed)
    room.seat(5, preset="undercover", autoplay=True)
    zeds = id_of(deal_until(room, "white", "Zed").advance_to("vote"), "Zed")
    zed.tap("Bo")
    zed.page.reload()
    expect(zed.page.locator("[aria-pressed=true]")).to_have_text("Bo")
    room.vote({id_of(room, name): zeds for name in ("Bo", "Cy")})
    time_runs_out(zed, room)
    assert room.view["result"]["votes"] == {zeds: 2, id_of(room, "Bo"): 1}

    room.advance_to("guess")
    zed.page.get_by_label("Their word").fill("Bana")
    zed.page.reload()
    expect(zed.page.get_by_label("Their word")).to_have_value("Bana")
    time_runs_out(zed, room)
    assert room.view["result"]["guess"] == "Bana"


def put_down(phone):
    for hidden in (True, False):
        interruptions.set_hidden(phone.page, hidden)


def turns_to(phone, opener, name):
    for label in (opener, name, f"I am {name}"):
        phone.tap(label)


def test_a_shared_phone_keeps_each_draft_from_the_next_holder_and_tells_of_a_change(
    devices, room, url
):
    phone = sits_down(devices, url, "Zed", "Yan")
    box = phone.page.get_by_label("Your clue")
    room.seat(2, clue_style="together", clue_seconds=60, vote_seconds=60).deal().advance_to("clues")
    phone.tap("I am Zed")
    phone.types("first half")
    put_down(phone)
    turns_to(phone, "Someone else first", "Yan")
    expect(box).to_have_value("")
    phone.sends("whole")
    phone.tap("I am Zed")
    expect(box).to_have_value("first half")
    put_down(phone)
    time_runs_out(phone, room)
    assert clues(room) == ["first half", "whole"]

    room.advance_to("vote")
    for name in ("Zed", "Yan"):
        phone.tap(f"I am {name}")
        phone.votes_for("Ana")
    watcher = Guest(devices.phone(f"{url}?watch"))
    watcher.is_at("vote")
    turns_to(phone, "Change a vote", "Zed")
    phone.votes_for("Bo")
    watcher.sees("Zed’s vote was changed.")
    phone.sees("Votes changed in this game: Zed")
    assert ballots(room) == {"Zed": "Bo", "Yan": "Ana"}
    turns_to(phone, "Change a vote", "Yan")
    phone.tap("Zed first half")
    put_down(phone)
    time_runs_out(phone, room)
    assert room.view["result"]["votes"] == {id_of(room, "Ana"): 1, id_of(room, "Bo"): 1}

    room.advance_to("vote")
    phone.tap("I am Zed")
    phone.tap(phone.page.locator(".roster button", has_text="Ana"))
    put_down(phone)
    is_passed_to(phone, "Zed")
    time_runs_out(phone, room)
    assert room.view["result"]["votes"] == {id_of(room, "Ana"): 1}
