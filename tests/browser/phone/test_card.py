"""No card stands out from across the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest

LOOK = """card => {
    card.click();
    const { width, height } = card.getBoundingClientRect();
    const { color, backgroundColor } = getComputedStyle(card);
    const look = [width, height, color, backgroundColor, card.querySelectorAll("*").length];
    card.click();
    return look;
}"""
SHARE_OF_THE_PICTURE = """card => {
    card.click();
    const { fontSize } = getComputedStyle(card.querySelector(".picture"));
    return parseFloat(fontSize) / card.offsetHeight;
}"""


@pytest.mark.parametrize(
    ("preset", "twists", "faces"), [("undercover", [], 3), ("imposter", ["lovers", "avenger"], 2)]
)
def test_every_role_has_the_same_card(devices, room, url, preset, twists, faces):
    guests = [Guest.joins(devices, url, name) for name in ("Ana", "Bo", "Cy", "Di")]
    room.seat(0, preset=preset, twists=twists).deal()
    cards = [guest.page.locator(".card") for guest in guests]
    for card in cards:
        expect(card).to_be_enabled()  # Each is blocked for a moment after it appears.
    assert len({card.evaluate("card => card.outerHTML") for card in cards}) == 1
    assert len({tuple(card.evaluate(LOOK)) for card in cards}) == 1
    assert len({guest.reads_card() for guest in guests}) == faces


def test_a_picture_fills_its_card(devices, room, url):
    card = Guest.joins(devices, url, "Zed").page.locator(".card")
    room.seat(3, themes=["pictures"]).deal()
    expect(card).to_be_enabled()
    assert card.evaluate(SHARE_OF_THE_PICTURE) > 0.6
