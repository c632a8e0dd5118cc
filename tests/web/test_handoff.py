"""How a socket passes from waitress to flask-sock, and each way in which that can go wrong."""

import json
import selectors
import socket
import struct
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from wsproto.connection import Connection, ConnectionType
from wsproto.events import CloseConnection, TextMessage

from spyhost.web.server import read_loop, running, websocket
from tests.support.raw_clients import (
    BINARY,
    CLOSE,
    CONTINUATION,
    HANDSHAKE,
    PING,
    PONG,
    TEXT,
    Poller,
    dial,
    fetch,
    frame,
    read_answer,
    request_head,
)
from tests.support.room import Room
from tests.support.servers import InProcess
from tests.support.waiting import wait_until


def sessions(server):
    return server.web.hub._sessions


def test_sockets_leave_waitress_and_hold_none_of_its_workers(server, raw):
    phones = [raw() for _ in range(3 * running.WORKERS)]
    assert [phone.refusal("ping") for phone in phones] == [None] * len(phones)
    assert server.web._server._waitress.channels == []
    assert fetch(server).status == 200


def test_a_connection_that_has_loaded_a_page_can_upgrade(server, closing):
    sock = closing(dial(server))
    sock.sendall(request_head("GET / HTTP/1.1", {}))
    assert read_answer(sock).status == 200
    sock.sendall(request_head("GET /ws HTTP/1.1", HANDSHAKE))
    assert read_answer(sock).status == 101


def test_an_upgrade_pipelined_behind_a_page_is_refused(server, closing):
    sock = closing(dial(server))
    upgrade = request_head("GET /ws HTTP/1.1", HANDSHAKE)
    sock.sendall(request_head("HEAD / HTTP/1.1", {}) + upgrade)
    statuses = (line.split()[1] for line in closing(sock.makefile("rb")) if b"HTTP/1.1" in line)
    assert [next(statuses), next(statuses)] == [b"200", b"400"]


def test_nothing_follows_the_closing_frame(raw):
    phone = raw()
    phone.socket.sendall(frame(struct.pack("!H", 1000), CLOSE))
    assert phone.close_code() == 1000
    assert phone.stream.read() == b""


def test_sockets_need_no_threads_and_leave_no_session_behind(server, raw):
    before = set(threading.enumerate())
    phones = [raw() for _ in range(10)]
    assert [phone.refusal("ping") for phone in phones] == [None] * 10
    assert set(threading.enumerate()) <= before
    for phone in phones:
        phone.close()
    wait_until(lambda: not sessions(server))


def test_a_fault_in_reading_one_socket_ends_no_other(server, raw, monkeypatch):
    faults = []
    monkeypatch.setattr(read_loop.log, "exception", faults.append)
    broken = raw()
    broken.ask("ping")
    (session,) = sessions(server)
    monkeypatch.setattr(session.transport._frames, "take", lambda _: 1 / 0)
    other = raw()
    broken.send("ping")
    wait_until(lambda: session not in sessions(server))
    assert other.refusal("ping") is None
    assert len(faults) == 1


def test_sockets_are_still_read_after_a_turn_has_failed(server, raw, monkeypatch):
    faults = []
    monkeypatch.setattr(read_loop.log, "exception", faults.append)
    with monkeypatch.context() as patch:
        patch.setattr(read_loop.ReadLoop, "_sweep", lambda *_: 1 / 0)
        wait_until(lambda: faults)
    assert raw().refusal("ping") is None


def test_a_broken_wakeup_socket_is_replaced(server, raw):
    loop = server.web._server._read_loops[0]
    broken = loop._wakeup_reader
    loop._wakeup_writer.shutdown(socket.SHUT_RDWR)
    wait_until(lambda: broken.fileno() == -1)
    assert raw().refusal("ping") is None


def test_a_socket_is_released_even_if_aborting_it_wakes_nobody_as_on_windows(server, raw):
    raw().ask("ping")
    (session,) = sessions(server)
    session.transport.stream.is_aborted = True
    wait_until(lambda: not sessions(server))


def test_sockets_are_shared_among_several_loops_as_on_windows(closing, monkeypatch):
    monkeypatch.setattr(running, "LOOPS", 3)
    monkeypatch.setattr(selectors, "DefaultSelector", selectors.SelectSelector)
    server = closing(InProcess())
    room = closing(Room(server)).seat(5).deal()
    assert {phone.sync()["phase"] for phone in room.phones} == {"words"}
    assert all(len(loop) for loop in server.web._server._read_loops)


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


def test_a_fast_sender_is_read_no_faster_than_it_is_served(server, raw):
    phone = raw()
    phone.socket.settimeout(0.3)
    megabyte = frame(b'{"type":"ping"}'.ljust(1000)) * 1000
    with server.party.locked(), pytest.raises(TimeoutError):
        for _ in range(64):
            phone.socket.sendall(megabyte)
    phone.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    (session,) = sessions(server)
    assert len(session.transport._frames._server.input_buffer) <= 1


@pytest.mark.parametrize(
    "frames",
    [
        frame(b" " * 8193),
        frame(b" " * 8193, BINARY),
        frame("茶".encode() * 2731),
        frame(b" " * 5000, final=False) + frame(b" " * 5000, CONTINUATION, final=False),
        frame(b" " * 2**20)[:10_000],
    ],
    ids=["text", "binary", "few characters", "fragments", "never finished"],
)
def test_an_oversize_message_closes_the_connection_and_ends_its_session(server, raw, frames):
    phone = raw()
    phone.socket.sendall(frames)
    assert phone.close_code() == 1009
    wait_until(lambda: not sessions(server))


@pytest.mark.parametrize(
    ("frames", "code"),
    [(frame(b"\xff"), 1007), (frame(b"", 3), 1002), (b"\x81\x00", 1002)],
    ids=["not UTF-8", "unknown opcode", "unmasked"],
)
def test_a_broken_frame_closes_the_connection(raw, frames, code):
    phone = raw()
    phone.socket.sendall(frames)
    assert phone.close_code() == code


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


def test_compression_is_declined(raw):
    phone = raw({"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"})
    assert phone.status == 101
    assert "extensions" not in phone.head


@pytest.mark.parametrize(
    "headers",
    [
        {"Connection": "keep-alive, Upgrade"},
        {"Upgrade": "WebSocket"},
        {"Sec-WebSocket-Protocol": "é", "Cookie": "a=\xff"},
    ],
)
def test_other_spellings_of_the_handshake_work(raw, headers):
    assert raw(headers).refusal("ping") is None


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Host": "elsewhere.test"}, 403),
        ({"Sec-WebSocket-Version": "8"}, 400),
        ({"Sec-WebSocket-Version": None}, 400),
        ({"Sec-WebSocket-Key": "short"}, 400),
        ({"Sec-WebSocket-Key": None}, 400),
    ],
)
def test_a_bad_handshake_is_refused_before_the_upgrade(server, raw, headers, status):
    assert raw(headers).status == status
    assert not sessions(server)


@pytest.mark.parametrize("line", ["POST /ws", "HEAD /ws", "OPTIONS /ws", "GET /", "GET /poll"])
def test_only_a_get_of_the_socket_route_upgrades(raw, line):
    assert 400 <= raw(line=f"{line} HTTP/1.1").status < 500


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


def test_with_no_thread_left_sockets_and_polling_work(server, raw, monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert raw().refusal("ping") is None
    Poller(server).do("join", table=server.code, name="Pol")


def test_the_middle_of_a_frame_is_not_taken_for_a_close_frame(server, raw):
    phone = raw()
    phone.ask("ping")
    head, mask = b"\x81\x97", b"\x88" * 4
    payload = bytes(byte ^ 0x88 for byte in b'{"type":"ping","ref":7}')
    filler = frame(b'{"type":"ping"}'.ljust(read_loop.READ_SIZE - 8 - len(head)))
    assert len(filler + head) == read_loop.READ_SIZE  # so the next read starts with the mask
    phone.socket.sendall(filler + head + mask + payload)
    assert phone.answer() == {"type": "ok", "ref": 7}
    assert phone.refusal("ping") is None
