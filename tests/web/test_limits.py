"""The limits of docs/interface.md, at the boundary and one past it."""

import json

import pytest

from tests.support.raw_clients import BINARY, Poller, as_host, fetch, frame, via_proxy
from tests.support.waiting import wait_until

PING = '{"type": "ping", "ref": 1}'
NO_SUCH_CODE = "AAAA"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (f" {'茶' * 20} ", None),
        ("🦊", None),
        ("x" * 21, "bad_name"),
        (" ", "bad_name"),
        ("\u200b", "bad_name"),
        ("a\x1b[2J", "bad_name"),
        ("a\u202eb", "bad_name"),
        ("ANA", "name_taken"),
    ],
)
def test_names(server, room, raw, name, code):
    room.join("Ana")
    assert raw().refusal("join", table=server.code, name=name) == code


def test_a_guess_has_60_characters(room):
    room.seat(6, spies=1, white=True).deal()
    (white,) = room.with_role("white")
    step = room.vote_out(white).advance_to("guess").view["step"]
    assert room.phone(white).refusal("guess", step=step, text="x" * 61) == "bad_message"
    assert room.phone(white).refusal("guess", step=step, text="x" * 60) is None


def test_a_binary_message_is_refused_and_the_connection_still_reads_8_kb_of_text(raw):
    phone = raw()
    phone.socket.sendall(frame(PING.encode(), BINARY))
    assert phone.answer() == {"type": "error", "code": "bad_message", "ref": 1}
    phone.socket.sendall(frame(PING.encode().ljust(8192)))
    assert phone.answer() == {"type": "ok", "ref": 1}


def test_bursts_of_200_and_then_100_a_second(server, raw):
    def accepted(count):
        phone.socket.sendall(frame(PING.encode()) * count)
        codes = [phone.answer().get("code") for _ in range(count)]
        assert set(codes) == {None, "too_fast"}
        return codes.count(None)

    phone = raw()
    phone.ask("watch", table=server.code)
    assert accepted(210) == 199
    assert raw().refusal("ping") is None
    server.skip(1)
    assert accepted(110) == 100
    server.skip(3600)
    assert accepted(210) == 200


def test_a_connection_has_10_seconds_to_introduce_itself(server, raw):
    stranger, watcher, poller = raw(), raw(), Poller(server)
    stranger.ask("peek", table=server.code)
    watcher.ask("watch", table=server.code)
    poller.do("ping")
    server.skip(10)
    assert (stranger.refusal("ping"), poller.refusal("ping")) == (None, None)
    server.skip(1)
    assert stranger.close_code() == 1008
    assert (poller.poll(PING), poller.connection) == ([], None)
    assert watcher.refusal("ping") is None


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("peek", {"table": NO_SUCH_CODE}, "no_table"),
        ("watch", {"table": NO_SUCH_CODE}, "no_table"),
        ("join", {"table": NO_SUCH_CODE, "name": "Zed"}, "no_table"),
        ("claim", {"table": NO_SUCH_CODE, "name": "Zed"}, "no_table"),
        ("resume", {"token": "wrong"}, "bad_token"),
        ("host", {"key": "wrong"}, "bad_key"),
    ],
)
def test_30_wrong_tries_a_minute(server, raw, kind, fields, code):
    guesser = raw(via_proxy(1))
    assert [guesser.refusal(kind, **fields) for _ in range(31)] == [code] * 30 + ["too_fast"]
    server.skip(59)
    assert Poller(server, via_proxy(1)).refusal(kind, **fields) == "too_fast"
    assert raw(via_proxy(2)).refusal(kind, **fields) == code
    server.skip(1)
    assert raw(via_proxy(1)).refusal(kind, **fields) == code


def test_after_too_many_wrong_tries_tokens_and_keys_work_and_codes_tell_nothing(server, room, raw):
    token, guest = room.join("Ana").token, via_proxy(1)
    answers = [fetch(server, "/lists", headers=guest).refusal for _ in range(31)]
    assert answers == [(403, "bad_key")] * 30 + [(429, "too_fast")]
    assert raw(guest).refusal("peek", table=server.code) == "too_fast"
    assert raw(guest).refusal("resume", token=token) is None
    assert raw(guest).refusal("host", key=server.key) is None
    assert fetch(server, "/lists", headers=guest | as_host(server)).status == 200


def test_the_token_of_a_removed_player_is_no_wrong_try(server, room, raw):
    ana = room.join("Ana")
    room.host.do("remove", player=ana.id)
    phone = raw(via_proxy(1))
    assert {phone.refusal("resume", token=ana.token) for _ in range(31)} == {"bad_token"}
    assert phone.refusal("join", table=server.code, name="Ana") is None


def test_64_connections_an_address_of_either_kind(server, raw):
    sockets = [raw(via_proxy(1)) for _ in range(60)]
    for _ in range(4):
        Poller(server, via_proxy(1)).do("ping")
    assert {each.status for each in sockets} == {101}
    refused = raw(via_proxy(1))
    assert refused.status == 503
    assert json.loads(refused.stream.read())["code"] == "too_many_connections"
    assert Poller(server, via_proxy(1)).post(PING).refusal == (503, "too_many_connections")
    assert raw(via_proxy(2)).status == 101
    sockets[0].close()
    wait_until(lambda: raw(via_proxy(1)).status == 101)


def test_only_the_address_that_the_proxy_appended_counts(raw):
    for n in range(30):
        raw({"X-Forwarded-For": f"198.51.100.{n}, 192.0.2.1"}).ask("resume", token="wrong")
    assert raw(via_proxy(1)).refusal("resume", token="wrong") == "too_fast"
