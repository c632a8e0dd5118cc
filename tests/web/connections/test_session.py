"""What a connection does with a key, a token, and a fault of our own."""

import secrets

from spyhost.web.connections import routing
from tests.support.raw_clients import (
    Poller,
    fetch,
)


def test_a_key_is_compared_in_constant_time_wherever_it_is_shown(server, raw, monkeypatch):
    monkeypatch.setattr(secrets, "compare_digest", lambda a, b: len(a) == len(b))
    assert raw().refusal("host", key="é") is None
    assert fetch(server, "/lists", headers={"Authorization": "Bearer é"}).status == 200


def test_a_token_is_looked_up_by_its_digest(server, room):
    token = room.join("Ana").token
    assert [len(digest) for digest in server.party.tokens._devices] == [64]
    assert Poller(server).refusal("resume", token=token[:-1]) == "bad_token"


def test_a_fault_is_answered_and_logged_and_the_connection_stays(raw, monkeypatch, caplog):
    monkeypatch.setattr(routing.Router, "_peek", None)
    phone = raw()
    assert phone.refusal("peek", table="BCDF") == "server_error"
    assert phone.refusal("ping") is None
    assert [record.name for record in caplog.records] == ["spyhost.web.connections.session"]
    caplog.clear()
