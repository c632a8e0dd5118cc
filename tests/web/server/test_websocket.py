"""Frames in both directions, and how a WebSocket closes."""

import json
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
from wsproto.connection import Connection, ConnectionType
from wsproto.events import CloseConnection, TextMessage

from spyhost.web.server import websocket
from tests.support.raw_clients import (
    BINARY,
    CLOSE,
    CONTINUATION,
    PING,
    PONG,
    TEXT,
    Poller,
    dial,
    frame,
)
from tests.support.waiting import wait_until
from tests.web.server.helpers import sessions


def test_nothing_follows_the_closing_frame(raw):
    phone = raw()
    phone.socket.sendall(frame(struct.pack("!H", 1000), CLOSE))
    assert phone.close_code() == 1000
    assert phone.stream.read() == b""


def test_frames_from_two_threads_never_mix(server, raw):
    host = Poller(server)  # whose moves are made on one of waitress's workers
    host.do("host", key=server.key)
    watcher = raw()
    watcher.ask("watch", table=server.code)
    with ThreadPoolExecutor() as pool:
        views = pool.submit(lambda: [host.do("lock", locked=turn % 2 == 0) for turn in range(40)])
        opcodes = []
        while opcodes.count(TEXT) < 40:
            watcher.socket.sendall(frame(b"x" * 100, PING))
            opcode, payload = watcher.read_frame()
            assert json.loads(payload)["version"] if opcode == TEXT else opcode in (PING, PONG)
            opcodes.append(opcode)
        views.result()


BAD_FRAMES = {
    "too much text": (frame(b" " * 8193), 1009),
    "too much binary": (frame(b" " * 8193, BINARY), 1009),
    "few characters": (frame("茶".encode() * 2731), 1009),
    "fragments": (
        frame(b" " * 5000, final=False) + frame(b" " * 5000, CONTINUATION, final=False),
        1009,
    ),
    "never finished": (frame(b" " * 2**20)[:10_000], 1009),
    "not UTF-8": (frame(b"\xff"), 1007),
    "unknown opcode": (frame(b"", 3), 1002),
    "unmasked": (b"\x81\x00", 1002),
}


@pytest.mark.parametrize(("frames", "code"), BAD_FRAMES.values(), ids=BAD_FRAMES)
def test_a_bad_frame_closes_the_connection_and_ends_its_session(server, raw, frames, code):
    phone = raw()
    phone.socket.sendall(frames)
    assert phone.close_code() == code
    wait_until(lambda: not sessions(server))


def test_a_phone_that_is_closing_stops_no_deal_and_its_word_is_not_logged(server, room, caplog):
    room.seat(4)
    (leaving,) = (
        each for each in sessions(server) if each.viewer is server.table.audience.viewers[1]
    )
    # The moment before its end is noticed
    leaving.transport._frames._server.ws.send(CloseConnection(1000))
    room.deal()
    assert all(phone.sync()["phase"] == "words" for phone in room.phones[1:])
    assert caplog.get_records("call") == []


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_our_frames_are_those_that_wsproto_would_write(size):
    theirs = Connection(ConnectionType.SERVER).send(TextMessage("x" * size))
    assert websocket._text_frame(b"x" * size) == theirs


def test_a_socket_that_looks_open_and_is_dead_is_noticed(server, raw, monkeypatch):
    monkeypatch.setattr(websocket, "PING_SECONDS", 0.05)
    phone = raw()
    assert phone.read_frame()[0] == PING
    assert phone.close_code() == 1008
    wait_until(lambda: not sessions(server))


def test_stopping_says_goodbye_and_sends_closing_frames(server, raw):
    phone = raw()
    phone.ask("watch", table=server.code)
    server.stop()
    texts = []
    while (received := phone.read_frame())[0] != CLOSE:
        texts += [json.loads(received[1])] if received[0] == TEXT else []
    assert texts == [{"type": "bye", "reason": "stopped"}]
    assert int.from_bytes(received[1]) == 1001
    with pytest.raises(ConnectionRefusedError):
        dial(server)
