"""The tests' own clock has the pages in hand. Without it they would only be slow and racy."""

from tests.browser.support import clock

STAMPED_AND_BLOCKED = """ms => {
    testClock.advance(ms);
    return [".stamp", ".main[aria-disabled]"].map(each => !!document.querySelector(each));
}"""


def test_the_reveal_and_the_tap_guard_follow_the_clock(host, room):
    room.seat(3).deal().advance_to("vote")
    host.is_at("vote")
    with clock.held(host.page):
        room.vote_out("p1")
        host.is_at("reveal")
        seen = [host.page.evaluate(STAMPED_AND_BLOCKED, ms) for ms in (0, 1500, 3000, 1200)]
    assert seen == [[False, True], [False, False], [True, True], [True, False]]
