from playwright.sync_api import expect

from tests.browser.support.people import Host

# How far the middle of the walker is from the door's, early in the walk.
OFF_THE_DOOR = """async walker => {
    await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const [walk] = walker.getAnimations();
    walk.currentTime = 0;
    const middle = ({ x, width }) => x + width / 2;
    const door = document.querySelector(".entrance").getBoundingClientRect();
    const off = middle(walker.getBoundingClientRect()) - middle(door);
    walk.finish();
    return Math.abs(off);
}"""


def test_only_a_newcomer_walks_in_from_the_door_and_then_sits(server, devices, room):
    room.seat(5)
    host = Host.opens(devices, server, reduced_motion="no-preference")
    assert host.page.locator(".walker").count() == 0
    # On a slow machine the walk would be over before it is measured.
    chromium = host.page.context.new_cdp_session(host.page)
    chromium.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    room.seat(6)
    assert host.page.locator(".walker").evaluate(OFF_THE_DOOR) < 2
    expect(host.page.locator(".guest > .character")).to_have_count(6)
