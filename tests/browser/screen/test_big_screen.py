"""The host's side of the show: keys, pacing, timers, sounds, settings and help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host
from tests.support.waiting import wait_until

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };"""
TIME = """selectors => {
    window.shown = {};
    new MutationObserver(() => {
        for (const [name, selector] of Object.entries(selectors)) {
            if (document.querySelector(selector)) shown[name] ??= Date.now();
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


def test_f_is_full_screen(host):
    host.press("f")
    wait_until(lambda: host.page.evaluate("!!document.fullscreenElement"))


@pytest.mark.parametrize(("action", "scene"), [("New words", "words"), ("End the game", "lobby")])
def test_throwing_a_game_away_asks_first(host, room, action, scene):
    room.seat(4).deal().advance_to("clues")
    host.is_at("clues")
    for answer, phase in (("Cancel", "clues"), (action, scene)):
        host.tap("More")
        host.tap(action)
        host.sees("Throw this game away")
        host.tap(answer)
        host.is_at(phase)


def test_the_reveal_builds_up_and_no_phone_is_ahead_of_it(server, devices, room):
    host = Host.opens(devices, server, real_clock=True)
    guest = Guest.joins(devices, f"{server.public_url}/{server.code}", "Zoe", real_clock=True)
    room.seat(4).deal().advance_to("vote")
    guest.is_at("vote")
    host.is_at("vote")
    host.page.evaluate(TIME, {"totals": ".landing", "who": ".star", "stamp": ".stamp"})
    guest.page.evaluate(TIME, {"stamp": ".hero .stamp"})
    room.vote({phone.id: "p1" for phone in room.phones})
    closed_at = host.page.evaluate("Date.now()")
    room.host.move("next")

    guest.sees("Zoe is out")
    expect(guest.page.locator(".hero .stamp")).to_be_visible()
    expect(host.page.locator(".stamp")).to_be_visible()
    screen, phone = host.page.evaluate("shown"), guest.page.evaluate("shown")
    assert screen["totals"] < screen["who"] < screen["stamp"]
    assert phone["stamp"] - closed_at >= 3000


def test_a_timer_counts_down_pauses_and_calls_the_next_speaker(host, room):
    room.seat(3, clue_seconds=600).deal().advance_to("clues")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))
    host.tap("Pause")
    host.sees("paused")
    room.host.do("settings", clue_seconds=1)
    room.host.move("next")
    host.tap("Resume")
    host.sees("Who sounded odd?")


def test_sounds_play_until_muted_and_the_choice_is_remembered(host, room):
    host.page.evaluate(COUNT_NOTES + "0")
    host.tap(host.page.get_by_role("button", name="Classic"))
    room.seat(1)
    wait_until(lambda: host.page.evaluate("notes"))
    host.tap("Mute (M)")
    before = host.page.evaluate("notes")
    room.seat(2)
    host.sees("Players 2/12")
    assert host.page.evaluate("notes") == before
    host.page.reload()
    expect(host.button("Sound on (M)")).to_be_visible()


def test_help_appears_when_nobody_has_arrived_after_45_seconds(server, devices, room):
    host = Host(devices.laptop(real_clock=True))
    host.page.clock.install()
    host.page.goto(f"{server.url}/host#{server.key}")
    host.sees("Players 0/12")
    host.page.locator(".qr img").wait_for()
    host.page.clock.fast_forward(45_000)
    host.sees("No phone has reached this laptop yet")
    host.sees("Turn off mobile data")
    expect(host.button("One phone for all")).to_be_visible()
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    host.sees("the phone that all 3 players will share")
    room.seat(1)
    host.sees("Players 3/12")


def test_the_settings_reach_the_table(host, room):
    host.tap("Settings")
    host.chooses("Language of the words", "Français")
    host.chooses("How alike", "Tight: very alike")
    host.page.get_by_role("checkbox", name="Halloween").check()
    host.page.get_by_role("checkbox", name="Sport").uncheck()
    host.chooses("Vote timer", "30 s")
    settings = room.host.wait(
        lambda: (now := room.host.view["you"]["controls"]["settings"])["vote_seconds"] and now
    )
    assert (settings["language"], settings["level"]) == ("fr", "tight")
    assert "halloween" in settings["themes"]
    assert "sport" not in settings["themes"]
