"""How soon a phone is right again. The target is 1 s, and `pytest -s` prints what was measured.

The limit here is far looser, because a busy machine must not fail it.
"""

import time

import pytest

from tests.browser.support import interruptions
from tests.browser.support.connection import is_connected
from tests.browser.support.people import Guest
from tests.browser.support.relay import Relay
from tests.support.waiting import wait_until

LIMIT_SECONDS = 10
MISHAPS = ["reload", "back", "second_scan", "screen_lock", "wifi_drop", "outage", "silence"]
UNTIL_SHOWN = """text => document.querySelector(".roster")?.textContent.includes(text)
    && !document.querySelector(".banner")"""


@pytest.mark.parametrize("sockets", ["working", "hanging"], ids=["socket", "http"])
def test_a_phone_is_soon_right_again(server, room, offline_devices, sockets):
    other = room.join("Zed")

    def change_something():
        name = f"Zed {room.view['version']}"
        room.host.do("rename", player=other.id, name=name)
        return name, time.monotonic()

    def seconds_until_shown(name, since):
        wait_until(lambda: ana.page.evaluate(UNTIL_SHOWN, name), name)
        return round(time.monotonic() - since, 2)

    with Relay(server, sockets) as relay:
        ana = Guest.joins(offline_devices, relay.join_url, "Ana")
        changes = [seconds_until_shown(*change_something()) for _ in range(5)]
        seconds = {"slowest of 5 changes": max(changes)}
        for mishap in MISHAPS:
            is_connected(ana)
            with getattr(interruptions, mishap)([ana], [relay]):
                change = change_something()
            seconds[mishap] = seconds_until_shown(*change)
    print(f"\nSeconds with a {sockets} socket: {seconds}")
    assert max(seconds.values()) < LIMIT_SECONDS
