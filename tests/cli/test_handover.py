"""What a stop waits for, so that the browser can save."""

import signal
import time

from spyhost.cli.shutdown import SECONDS_TO_OPEN_A_PAGE
from tests.cli.with_a_browser import WithABrowser
from tests.party.helpers import post
from tests.support.raw_clients import as_host, fetch
from tests.support.room import Room
from tests.support.servers import Command
from tests.support.waiting import PATIENCE

CTRL_C = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT)


def last_words(server):
    assert server.process.wait(PATIENCE) == 0
    return server.process.stdout.read().rpartition("Press Ctrl-C to stop.\n")[2]


def test_with_everything_saved_it_opens_nothing_and_waits_for_nothing():
    with WithABrowser() as server, Room(server) as room:
        room.host.do("settings", match=3)
        revision = fetch(server, "/memory", headers=as_host(server)).headers["Memory-Revision"]
        post(server, f"/memory/saved?revision={revision}", {})
        server.interrupt()
        assert last_words(server) == ""


def test_with_no_browser_and_no_page_it_waits_for_nothing():
    with Command() as server, Room(server) as room:
        room.seat(3).deal()
        server.interrupt()
        assert last_words(server) == ""


def test_guests_hear_of_the_stop_before_the_wait_and_a_second_ctrl_c_ends_it():
    with WithABrowser() as server, Room(server) as room:
        [phone, *_] = room.seat(3).deal().phones
        server.process.send_signal(CTRL_C)
        assert server.opens() == server.host_url
        opened_at = time.monotonic()
        phone.wait(lambda: phone.closed)
        assert phone.messages[-1] == {"type": "bye", "reason": "stopped"}
        assert len(fetch(server, "/memory", headers=as_host(server)).json["played"]) == 1
        server.interrupt()
        assert time.monotonic() - opened_at < SECONDS_TO_OPEN_A_PAGE
        assert last_words(server).endswith("The browser has not saved the latest changes.\n")
