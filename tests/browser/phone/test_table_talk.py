"""Table talk on real pages: a whole table by itself, and a small phone with its keyboard open."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.unhosted_game import plays_to_the_next_deal
from tests.party.talk.discussions import discussing, send
from tests.support.room import TWENTY_NAMES

PLACES = "tiles => tiles.map(tile => [tile.offsetTop, tile.offsetLeft, tile.offsetHeight])"


def tap(phone, within, name):
    named = phone.page.locator(f":is(.fit, span):text-is('{name}')")
    phone.tap(phone.page.locator(f"{within} button").filter(has=named))


@pytest.mark.slow
def test_sixteen_phones_play_a_typed_game_and_deal_again(server, devices, url, room):
    server.clock.freeze()
    room.host.do("settings", seats=16, spies=2, clue_style="typed")
    phones = {name: Guest.joins(devices, url, name) for name in TWENTY_NAMES[:16]}
    plays_to_the_next_deal(room.deal(), phones, tap)


def test_no_face_moves_as_people_talk_and_the_keyboard_leaves_room_to_answer(devices, room, url):
    zed = sits_down(devices, url, viewport={"width": 320, "height": 568})
    room.seat(4, clue_style="typed").join("W" * 20)
    discussing(room.deal())
    box, tiles = zed.page.get_by_label("Say something"), zed.page.locator(".suspects .tag")
    expect(box).to_be_visible()
    before = tiles.evaluate_all(PLACES)
    for player in ("p2", "p3", "p4", "p5"):
        send(room, player, "point", target="p6")
        send(room, player, "say", text=f"{player} has rather a lot to say about that last clue")
    send(room, "p2", "call_vote")
    send(room, "p6", "say", text="Last")
    zed.sees("Last")
    box.press_sequentially("Why?")
    assert (tiles.evaluate_all(PLACES), zed.page.evaluate("scrollY")) == (before, 0)

    zed.page.set_viewport_size({"width": 320, "height": 260})  # what a keyboard leaves
    box.fill("x" * 81)
    in_view = ["[name=line]", ".conversation .banner", ".transcript li:last-child .badge"]
    for selector in in_view:
        expect(zed.page.locator(selector)).to_be_in_viewport(ratio=0.9)
