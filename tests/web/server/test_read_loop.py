"""The one thread that reads the WebSockets, and the faults that it must survive."""

import selectors
import socket
import struct
import threading

import pytest

from spyhost.web.server import read_loop, running
from tests.support.raw_clients import (
    Poller,
    frame,
)
from tests.support.room import Room
from tests.support.servers import InProcess
from tests.support.waiting import wait_until
from tests.web.server.helpers import sessions


@pytest.fixture
def faults(monkeypatch):
    faults = []
    monkeypatch.setattr(read_loop.log, "exception", faults.append)
    return faults


def test_a_fault_in_reading_one_socket_ends_no_other(server, raw, monkeypatch, faults):
    broken = raw()
    broken.ask("ping")
    (session,) = sessions(server)
    monkeypatch.setattr(session.transport._frames, "take", lambda _: 1 / 0)
    other = raw()
    broken.send("ping")
    wait_until(lambda: session not in sessions(server))
    assert other.refusal("ping") is None
    assert len(faults) == 1


def test_sockets_are_still_read_after_a_turn_has_failed(raw, monkeypatch, faults):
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


def test_sockets_and_polling_need_no_thread_and_a_closed_socket_leaves_no_session(
    server, raw, monkeypatch
):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    with raw() as phone:
        assert phone.refusal("ping") is None
    wait_until(lambda: not sessions(server))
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
