"""The keyboard, where the focus and the real clock matter."""

from playwright.sync_api import expect

from tests.browser.support.connection import is_answered
from tests.browser.support.people import Host
from tests.support.waiting import wait_until


def test_f_is_full_screen(host):
    host.press("f")
    wait_until(lambda: host.page.evaluate("!!document.fullscreenElement"))


def test_space_does_the_next_thing_unless_a_button_was_tabbed_to(host, room):
    def space_deals():
        host.press("Space")
        host.is_at("words")
        room.host.move("abandon")
        host.is_at("lobby")

    room.seat(4)
    expect(host.page.locator(".main kbd[data-name=Space]")).to_be_visible()
    host.tap(host.page.locator(".presets button").first)
    host.press("Alt+Tab")
    space_deals()

    host.page.locator(".presets button").first.focus()
    host.press("Tab")
    host.press("Space")
    expect(host.page.locator(".presets [aria-pressed=true]")).to_contain_text("Undercover")
    space_deals()

    host.button("Players").focus()
    host.press("Tab")
    host.press("Space")
    host.sees("Choose the words")
    host.press("Escape")
    expect(host.page.locator("dialog")).to_have_count(0)
    space_deals()


def test_a_double_click_calls_one_speaker_on_the_real_clock(server, devices, room):
    host = Host.opens(devices, server, real_clock=True)
    step = room.seat(4).deal().advance_to("clues").view["step"]
    host.button("Next speaker").dblclick()
    is_answered(host)
    assert room.view["step"] == step + 1


def test_a_host_link_that_changes_only_the_fragment_is_taken_up(server, devices):
    host = Host(devices.laptop(f"{server.url}/host"))
    host.sees("Open the Host link")
    host.page.goto(f"{server.url}/host#{server.key}")
    host.is_at("lobby")
