"""During a game the big screen says what is so, and nothing lies over the stage."""

import re

from playwright.sync_api import expect

from tests.browser.screen.test_screen_endings import name_of
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Host

COVERS_THE_STAGE = """() => {
    const stage = document.querySelector("main").getBoundingClientRect();
    const questions = [...document.querySelectorAll(".prompt, .waiting-guests")];
    return questions.map(each => each.getBoundingClientRect().bottom > stage.top);
}"""


def test_a_lost_turn_and_the_clock_of_the_discussion(server, devices, host, room):
    first, second, _ = room.seat(3, clue_seconds=3).deal().advance_to("clues").view["order"]
    while room.view["speaker"] == first:
        server.skip(1)
    room.host.do("pause", paused=True)
    room.phone(second).move("next")
    tiles = host.page.locator(".roster li")
    expect(tiles.nth(0)).to_contain_text("time ran out")
    expect(tiles.nth(1)).to_contain_text("✓ spoke")

    server.clock.freeze()
    room.host.move("next")
    server.skip(20)
    host.page.reload()
    clock = host.page.locator(".clock b")
    expect(clock).to_contain_text("0:2")
    host.page.evaluate("Date.now = () => 0; 0")
    expect(clock).not_to_have_text(clock.inner_text())
    expect(clock).to_have_text(re.compile(r"^0:[2-5]\d$"))


def test_ties_and_void_ballots_are_explained(host, room):
    room.seat(6, clue_style="typed", twists=["judge"]).deal().advance_to("vote")
    judge = room.view["judge"]
    other, leaver = [each for each in room.with_role("civilian") if each != judge][:2]
    room.vote({judge: other, other: judge})
    room.host.move("next")
    host.sees(f"{name_of(room, judge)}, the Judge, is one of the tied, and cannot decide.")
    one, two = (name_of(room, each) for each in room.advance_to("clues").view["order"])
    host.sees(f"Tie-break between {one} and {two}")
    room.advance_to("vote").vote({judge: other})
    room.phone(leaver).do("leave")
    host.sees("The votes cast so far do not count.")


def test_a_changed_vote_and_ballots_in_place_of_hands_are_announced(host, room):
    phone = room.seat(1).phones[0]
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    room.host.do("remove", player=room.view["players"][-1]["id"])
    host.sees("Show of hands")
    room.join("Eli")
    host.sees("Votes are now secret ballots")
    ana, bo, cy, _ = room.deal().advance_to("vote").view["candidates"]
    for target in (bo, cy):
        phone.sync()
        phone.move("vote", seat=ana, target=target)
    host.sees("Ana’s vote was changed.")


def test_imposter_names_no_theme_that_is_no_category(host, room):
    room.seat(3, preset="imposter", themes=["food"]).deal()
    host.sees("Theme: Food")
    room.host.do("settings", themes=["classic"])
    room.deal()
    host.sees("Tap the card on your phone.")
    expect(host.page.get_by_text("Theme")).to_have_count(0)


def test_questions_for_the_host_keep_off_the_stage(server, host, room):
    room.seat(12).deal().advance_to("clues")
    room.connect().do("join", table=server.code, name="Zoe", wait=True)
    host.sees("1 guest wants a seat")
    room.connect().do("claim", table=server.code, name="Ana")
    host.sees("asks for Ana’s seat")
    assert host.page.evaluate(COVERS_THE_STAGE) == [False, False]
    for label in ("Refuse", "1 guest wants a seat", "Make room for 20"):
        host.tap(label)
    is_answered(host)
    assert room.view["players"][-1]["name"] == "Zoe"
    expect(host.page.locator(".prompt, .waiting-guests, dialog")).to_have_count(0)


def test_after_a_stop_nothing_of_the_game_is_left_on_show(server, offline_devices, room):
    host = Host.opens(offline_devices, server)
    room.seat(3).deal().advance_to("vote")
    host.sees("Vote on your phone")
    host.tap("More")
    server.web.hub.stop()
    server.stop()
    expect(host.page.locator(".page")).to_have_text(
        "The host has stopped the game.To play again, start spyhost on the laptop."
    )
    expect(host.page.locator("dialog, .qr")).to_have_count(0)
