from playwright.sync_api import expect

from tests.browser.support.people import Guest
from tests.pages.support.table import script_seat


def test_a_phone_can_keep_its_word_showing_and_its_text_larger_but_not_once_it_is_shared(
    devices, url, room
):
    zoe = Guest.joins(devices, url, "Zoe", real_clock=True)
    for label in ("Menu", "Larger text", "Keep my word showing until I hide it"):
        zoe.tap(label)
    room.seat(2).deal()
    zoe.page.clock.install()
    zoe.page.reload()
    zoe.tap("Show my word")
    zoe.page.clock.fast_forward(6000)
    expect(zoe.page.locator(".card")).to_have_attribute("aria-expanded", "true")
    assert zoe.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 20
    script_seat(room, zoe).do("add_seat", name="Friend")
    zoe.tap("Menu")
    expect(zoe.button("Keep my word showing until I hide it")).to_have_count(0)
