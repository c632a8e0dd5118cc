"""The smallest phone, with its text at 200%."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.layout import HIDDEN
from tests.browser.support.people import box_of
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import script_seat
from tests.party.helpers import upload

SMALLEST = {"width": 320, "height": 568}
LONG_NAME = "W" * 20
ROOM_BESIDE_THE_NAME = """button => {
    const tick = getComputedStyle(button, "::after");
    const rightOf = (element) => element.getBoundingClientRect().right;
    const room = rightOf(button) - rightOf(button.lastChild);
    return room - parseFloat(tick.width) - parseFloat(tick.right);
}"""


def doubles_the_text(page):
    settings = page.context.new_cdp_session(page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})


def out_of_sight(phone, *selectors):
    return phone.page.evaluate(HIDDEN, list(selectors))


def test_warnings_confirmations_ticks_and_the_countdown_can_be_read(server, devices, room, url):
    server.clock.freeze()
    zed = sits_down(devices, url, viewport=SMALLEST)
    doubles_the_text(zed.page)
    room.seat(5, clue_style="together", clue_seconds=60).join(LONG_NAME)
    room.deal()
    zed.sees("Let nobody see it.")
    assert out_of_sight(zed, ".warning", ".card") == []

    room.advance_to("clues")
    zed.sends(server.table.play.game.word_of("p1"))
    zed.sees("That clue holds your word")
    for scrolled in (0, 999):
        zed.page.evaluate("top => scrollTo(0, top)", scrolled)
        timer, toast = (box_of(zed.page.locator(each)) for each in (".timer", ".toast"))
        assert timer["y"] + timer["height"] <= toast["y"]
    zed.sends("warm")
    expect(zed.page.get_by_text("Your clue: warm")).to_be_in_viewport(ratio=1)

    room.advance_to("vote")
    zed.tap(zed.page.locator(".roster button", has_text=LONG_NAME))
    assert zed.page.locator("[aria-pressed=true]").evaluate(ROOM_BESIDE_THE_NAME) >= 0
    zed.tap(zed.page.locator(".main"))
    expect(zed.page.get_by_text("You voted for")).to_be_in_viewport(ratio=1)


def test_four_winners_fit_on_a_shared_phone(devices, room, url):
    phone = sits_down(devices, url, "Zed", "Yan", viewport=SMALLEST)
    script_seat(room, phone)
    room.seat(4).deal().vote_out(room.with_role("spy")[0]).advance_to("over")
    faces = phone.page.locator(".finale .character")
    expect(faces).to_have_count(4)
    phone.page.emulate_media(reduced_motion="reduce")
    stage = box_of(phone.page.locator(".finale"))
    for face in (box_of(each) for each in faces.all()):
        assert stage["x"] <= face["x"] < face["x"] + face["width"] <= stage["x"] + stage["width"]
        assert face["width"] > 40


@pytest.mark.parametrize("is_doubled", [False, True])
def test_the_card_and_the_way_to_other_words_are_both_in_view(devices, room, url, is_doubled):
    own = sits_down(devices, url, viewport=SMALLEST)
    shared = sits_down(devices, url, "Yan", "Xi", viewport=SMALLEST)
    room.host.do("settings", preset="imposter")
    room.deal()
    shared.tap("I am Yan")
    for phone in (own, shared):
        if is_doubled:
            doubles_the_text(phone.page)
        phone.tap("Show my word")
        expect(phone.page.locator("footer .link")).to_have_text("I don’t know this word")
        assert out_of_sight(phone, ".card", "footer .link") == []


def test_a_note_is_smaller_than_its_word_and_a_round_keeps_its_number(devices, room, url):
    zed = sits_down(devices, url, viewport=SMALLEST)
    script_seat(room, zed)
    room.seat(4)
    upload(room.server, "films", ("Elf (movie)", "Up (movie)"))
    room.deal()
    zed.is_at("words")
    covered = box_of(zed.page.locator(".card"))["height"]
    zed.tap("Show my word")
    assert box_of(zed.page.locator(".card"))["height"] == covered
    expect(zed.page.locator(".card .fit small")).to_have_text("(movie)")
    word, note = zed.page.locator(".card .fit, .card .fit small").evaluate_all(
        "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert note == pytest.approx(word / 2, abs=0.1)

    room.advance_to("clues")
    label = zed.page.locator("header").get_by_text("Round 1", exact=True)
    for width in range(280, 340, 6):
        zed.page.set_viewport_size({"width": width, "height": 568})
        assert label.evaluate("label => label.getClientRects().length") == 1
