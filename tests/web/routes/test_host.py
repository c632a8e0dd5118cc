"""Who may use the host's routes, and the route that stops the server."""

import threading

from tests.support.raw_clients import (
    as_host,
    fetch,
)
from tests.support.waiting import PATIENCE, wait_until


def test_a_guests_token_is_no_key_even_with_the_controls(server, room):
    guest = room.join("Ana")
    room.host.do("promote", player=guest.id)
    headers = {"Authorization": f"Bearer {guest.token}"}
    for path, body in {
        "/lists": b"Cat, Dog",
        "/lists?theme=a": None,
        "/slips": {},
        "/stop": {},
    }.items():
        assert fetch(server, path, body, headers).refusal == (403, "bad_key")
    assert not server.web.hub.stop_is_asked


def test_stop_is_answered_before_the_server_is_asked_to_stop(server):
    answered, had_answered = threading.Event(), []
    server.web.hub.ask_to_stop = lambda: had_answered.append(answered.wait(PATIENCE))
    assert fetch(server, "/stop", {}, as_host(server)).status == 200
    answered.set()
    assert wait_until(lambda: had_answered) == [True]
