"""A TV's remote, and the edge of its picture."""

from playwright.sync_api import expect

from tests.browser.support.people import Host
from tests.browser.support.tv_remote import enter_code

# Whatever can be read or pressed, and lies in the outer twentieth.
IN_THE_OVERSCAN = """() => [...document.querySelectorAll("button, h1, h2, p, li, b, small, .qr")]
    .filter(each => each.checkVisibility() && !each.closest(".unseen, .title-card"))
    .filter(each => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const across = Math.min(left, innerWidth - right) / innerWidth;
        return Math.min(across, Math.min(top, innerHeight - bottom) / innerHeight) < 0.048;
    }).map(each => each.textContent)"""


def open_tv(devices, server, path):
    tv = Host(devices.laptop(f"{server.public_url}/{path}"))
    tv.sees("Which table?")
    return tv


def test_the_laptop_gives_the_address_to_type(server, host):
    host.tap("More")
    host.tap("Show on a TV")
    host.sees(f"party.test:{server.port}/tv")


def test_a_remote_gives_the_code_after_a_wrong_one_and_works_the_menu(server, devices, room):
    server.party.stop_restoring()
    tv = open_tv(devices, server, "TV")
    wrong = "BBBB" if server.code != "BBBB" else "CCCC"
    for code, shown in ((wrong, "No table has that code"), (server.code, "Scan to play")):
        enter_code(code, tv.page.keyboard.press, tv.page.evaluate)
        tv.sees(shown)
    tv.page.reload()
    tv.is_at("lobby")

    room.seat(3).deal()
    tv.is_at("words")
    tv.page.evaluate("document.documentElement.setAttribute('data-idle', '')")
    expect(tv.page.locator("nav")).to_have_css("opacity", "0")
    tv.press("Enter")
    expect(tv.page.locator("nav")).to_have_css("opacity", "1")
    expect(tv.button("More")).to_be_focused()
    expect(tv.page.locator("dialog")).to_have_count(0)
    tv.press("Enter")
    tv.press("ArrowDown")
    expect(tv.page.locator("dialog .columns :focus")).to_have_count(1)
    tv.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { keyCode: 10009 }))")  # Back
    expect(tv.page.locator("dialog")).to_have_count(0)

    for button in ("More", "Sound"):
        tv.tap(button)
    tv.press("ArrowDown")
    tv.press("Enter")
    expect(tv.page.get_by_label("Music")).not_to_be_checked()


def test_nothing_lies_in_the_overscan(server, devices, room):
    def check(text):
        tv.sees(text)
        for width, height in ((1920, 1080), (960, 540)):
            tv.page.set_viewport_size({"width": width, "height": height})
            assert tv.page.evaluate(IN_THE_OVERSCAN) == [], (text, width)

    tv = open_tv(devices, server, "tv/")
    check("Which table?")
    tv.page.keyboard.type(server.code)
    room.seat(12)
    check("Players 12/12")
    room.deal()
    check("Look at your secret word")
    room.advance_to("clues")
    check("One clue from")
    room.advance_to("vote")
    check("Vote on your phone")
    for spy in room.with_role("spy"):
        room.vote_out(spy)
    tv.sees_the_stamp("Spy")
    check("Spy")
    room.advance_to("over")
    check("The civilians win!")
