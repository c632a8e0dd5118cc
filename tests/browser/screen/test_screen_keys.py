"""The big screen's keyboard, and a TV's remote."""

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Host
from tests.support.waiting import wait_until

PRESS = "init => dispatchEvent(new KeyboardEvent('keydown', init))"
AS_IN_AN_OLD_SAFARI = """() => {
    delete Element.prototype.requestFullscreen;
    Element.prototype.webkitRequestFullscreen = () => (window.isFull = true);
}"""


def test_space_is_named_and_starts_the_game_wherever_the_focus_was_left(host, room):
    room.seat(4)
    expect(host.page.locator(".main kbd[data-name=Space]")).to_be_visible()

    def space_deals():
        host.is_at("lobby")
        host.press("Space")
        host.is_at("words")
        room.host.move("abandon")
        host.is_at("lobby")

    host.tap("Family")
    host.page.evaluate(PRESS, {"key": "Tab", "altKey": True})
    space_deals()
    host.page.locator(".presets button").first.focus()
    host.press("Tab")
    host.press("Space")
    expect(host.page.locator(".presets [aria-pressed=true]")).to_contain_text("Undercover")
    space_deals()


def test_space_works_after_a_click_on_the_phone_beside_the_screen(host):
    host.tap("Try it now")
    phone = host.page.frame_locator("iframe")
    phone.get_by_label("Your name").press_sequentially("Ana B")
    phone.get_by_role("button", name="Join").click()
    host.sees("Ana B")
    phone.locator("h1").click()
    host.press("Space")
    host.is_at("words")


def test_a_space_that_was_meant_for_the_lesson_deals_no_game(host, room):
    room.seat(3)
    host.tap("Watch a round")
    with clock.held(host.page):
        for _ in range(6):
            host.press("Space")
        expect(host.page.locator("dialog")).to_have_count(0)
        host.press("Space")
        is_answered(host)
        assert room.view["phase"] == "lobby"
        clock.wait(host.page, 3000)
        host.press("Space")
    host.is_at("words")


def test_f_and_m_work_on_an_arabic_keyboard_and_in_an_old_safari(host):
    host.page.evaluate(AS_IN_AN_OLD_SAFARI)
    host.page.evaluate(PRESS, {"key": "u", "code": "KeyF"})  # Dvorak, whose F is elsewhere
    assert not host.page.evaluate("window.isFull")
    host.page.evaluate(PRESS, {"key": "ب", "code": "KeyF"})
    host.page.evaluate(PRESS, {"key": "ة", "code": "KeyM"})
    wait_until(lambda: host.page.evaluate("window.isFull"))
    expect(host.button("Sound on (M)")).to_be_visible()


def test_ok_brings_more_back_and_which_table_can_be_cancelled(server, devices, room):
    tv = Host(devices.laptop(f"{server.public_url}/tv?table={server.code}"))
    room.seat(3).deal()
    tv.is_at("words")
    tv.page.evaluate("document.documentElement.setAttribute('data-idle', '')")
    expect(tv.page.locator("nav")).to_have_css("opacity", "0")
    tv.press("Enter")
    expect(tv.page.locator("nav")).to_have_css("opacity", "1")
    expect(tv.button("More")).to_be_focused()
    for cancel in (
        lambda: tv.tap("Cancel"),
        lambda: tv.press("Escape"),
        lambda: tv.page.evaluate(PRESS, {"keyCode": 10009}),
    ):
        tv.tap("More")
        tv.tap("Which table?")
        tv.sees("Enter the four letters")
        cancel()
        tv.is_at("words")
