"""Chromium holds the display for a video that plays in view. A headless one has none to hold."""

from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host

_IS_PLAYING_IN_VIEW = """() => {
    const video = document.querySelector("video");
    const { x, y, width, height } = video?.getBoundingClientRect() ?? {};
    const fillsTheWindow = !x && !y && width === innerWidth && height === innerHeight;
    return fillsTheWindow && video.muted && !video.paused && video.videoWidth > 0;
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def test_a_tv_stays_awake_and_a_phone_does_during_a_game(server, url, devices, room):
    tv = Host(devices.laptop(f"{server.public_url}/display?table={server.code}"))
    android = Guest.joins(devices, url, "Zed")
    iphone = Guest(devices.phone(url, user_agent=IPHONE), "Yan")
    iphone.gives_name()
    iphone.is_at("lobby")
    tv.page.wait_for_function(_IS_PLAYING_IN_VIEW)
    expect(android.page.locator("video")).to_have_count(0)

    room.seat(2).deal()
    for guest in (android, iphone):
        guest.reads_card()
    room.advance_to("vote")
    iphone.sees("Who is the spy?")
    android.page.wait_for_function(_IS_PLAYING_IN_VIEW)
    expect(iphone.page.locator("video")).to_have_count(0)

    room.host.move("abandon")
    expect(android.page.locator("video")).to_have_count(0)
