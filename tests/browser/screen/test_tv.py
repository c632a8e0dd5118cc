"""A TV's own browser at /tv, and the laptop's side of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host
from tests.browser.support.tv_remote import enter_code
from tests.support.servers import InProcess
from tests.support.waiting import wait_until

# Whatever can be read or pressed, and lies in the outer twentieth.
_IN_THE_OVERSCAN = """() => [...document.querySelectorAll("button, h1, h2, p, li, b, small, .qr")]
    .filter(each => each.checkVisibility() && !each.closest(".unseen, .title-card"))
    .filter(each => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const across = Math.min(left, innerWidth - right) / innerWidth;
        return Math.min(across, Math.min(top, innerHeight - bottom) / innerHeight) < 0.048;
    }).map(each => each.textContent)"""


def a_tv(devices, server, path="tv", **options):
    tv = Host(devices.laptop(f"{server.public_url}/{path}", reduced_motion="reduce", **options))
    tv.sees("Which table?")
    return tv


def tunes_in(tv, code):
    enter_code(code, tv.page.keyboard.press, tv.page.evaluate)


@pytest.mark.parametrize("path", ["TV", "tv/", "display"])
def test_every_way_to_type_it_asks_for_the_code_which_a_keyboard_can_give(server, devices, path):
    tv = a_tv(devices, server, path)
    tv.page.keyboard.type("m")
    tv.page.keyboard.press("Backspace")
    tv.page.keyboard.type(server.code.lower())
    tv.is_at("lobby")
    expect(tv.button("Mute (M)")).to_be_visible()


def test_a_remote_gives_the_code_after_a_wrong_one_and_works_the_menu(server, devices, room):
    tv = a_tv(devices, server)
    tunes_in(tv, "BBBB" if server.code != "BBBB" else "CCCC")
    tv.sees("No table has that code")
    tunes_in(tv, server.code)
    tv.is_at("lobby")
    tv.page.reload()
    tv.is_at("lobby")
    expect(tv.button("Start the game")).to_have_count(0)

    tv.press("Enter")
    expect(tv.page.locator("dialog")).to_have_count(0)
    tv.press("ArrowUp")
    expect(tv.button("More")).to_be_focused()
    tv.press("Enter")
    tv.sees("Scores")
    tv.press("ArrowDown")
    expect(tv.page.locator("dialog .columns :focus")).to_have_count(1)
    tv.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { keyCode: 10009 }))")
    expect(tv.page.locator("dialog")).to_have_count(0)

    for button in ("More", "Sound"):
        tv.tap(button)
    tv.press("ArrowDown")
    tv.press("Enter")
    expect(tv.page.get_by_label("Music")).not_to_be_checked()
    for button in ("Close", "More", "Which table?"):
        tv.tap(button)
    tv.page.reload()
    tv.sees("Enter the four letters")


def test_after_a_restart_it_asks_for_the_new_code(server, offline_devices):
    tv = a_tv(offline_devices, server)
    tunes_in(tv, server.code)
    tv.is_at("lobby")
    server.stop()
    tv.sees("The host has stopped the game.")
    with InProcess(insecure=True, port=server.port) as again:
        tv.sees("That table has closed.")
        tunes_in(tv, again.code)
        tv.is_at("lobby")


@pytest.mark.usefixtures("same_lines")
@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
def test_nothing_lies_in_the_overscan(server, devices, room, size):
    tv = a_tv(devices, server, viewport=dict(zip(("width", "height"), size, strict=True)))
    assert tv.page.evaluate(_IN_THE_OVERSCAN) == []
    tunes_in(tv, server.code)
    room.seat(12)
    tv.sees("Players 12/12")
    assert tv.page.evaluate(_IN_THE_OVERSCAN) == []
    room.deal()
    for phase in ("words", "clues", "vote"):
        room.advance_to(phase)
        tv.is_at(phase)
        assert tv.page.evaluate(_IN_THE_OVERSCAN) == [], phase
    for spy in room.with_role("spy"):
        room.vote_out(spy)
    tv.sees_the_stamp("Spy")
    assert tv.page.evaluate(_IN_THE_OVERSCAN) == []
    room.advance_to("over")
    tv.sees("The civilians win!")
    assert tv.page.evaluate(_IN_THE_OVERSCAN) == []


def test_the_lobby_explains_a_tv_and_then_offers_a_phone_the_controls(
    server, devices, host, room, url
):
    host.tap("Show on a TV")
    for way in ("With a cable", "By casting", f"party.test:{server.port}/tv", server.code):
        host.sees(way)
    host.tap("Close")
    zed = Guest.joins(devices, url, "Zed")
    room.seat(3)
    host.sees("Players 4/12")
    expect(host.page.locator(".prompt")).to_have_count(0)

    tv = a_tv(devices, server)
    tunes_in(tv, server.code)
    host.sees("A TV is showing the game.")
    expect(zed.page.locator(".host-tools")).to_have_count(0)
    host.tap("Give Zed the controls")
    tv.sees("Zed’s phone starts the game.")
    expect(host.page.locator(".prompt")).to_have_count(0)
    zed.tap("Start the game")
    tv.is_at("words")

    room.host.move("abandon")
    zed.page.close()
    host.tap("Give Ana the controls")
    tv.sees("Ana’s phone starts the game.")


def test_the_big_screen_asks_before_it_stops_the_server(server, host):
    for answer in ("Cancel", "Stop spyhost"):
        assert not server.web.hub.stop_is_asked
        host.tap("More")
        host.tap("Stop spyhost")
        host.sees("Every table ends")
        host.tap(answer)
    wait_until(lambda: server.web.hub.stop_is_asked)


@pytest.mark.parametrize(
    ("answer", "name"), [("Ana’s iPhone",) * 2, ("As I typed it", "Ana's iPhone")]
)
def test_an_iphones_hotspot_is_offered_its_curly_apostrophe(host, answer, name):
    host.tap("More")
    host.tap("Wi-Fi QR code")
    host.page.get_by_label("Network name").fill("Ana's iPhone")
    host.tap("Show")
    host.tap(answer)
    assert f"WIFI:T:nopass;S:{name};;" in host.scans(2)
