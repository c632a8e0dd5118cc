"""Ending a server that pages are connected to, and starting another in its place."""

from unittest.mock import patch

from tests.pages.support.people import Host
from tests.support.servers import InProcess
from tests.support.waiting import wait_until


def kill(server):
    """No page is told, and nothing more is saved."""
    with patch.object(server.web, "announce_stop"):
        server.stop()


def started_again(server, seed=99):
    return InProcess(seed=seed, port=server.port, insecure=bool(server.public_url))


def opens_the_new_link(host, server):
    """In a new tab of the same browser, as spyhost does."""
    again = Host(host.page.new_tab())
    again.page.goto(f"{server.url}/host#{server.key}")
    again.has(".page[data-scene]:not([data-scene=none])")
    return again


def has_saved(host, server):
    wait_until(lambda: host.text and server.web.is_memory_saved, "the browser to save")
