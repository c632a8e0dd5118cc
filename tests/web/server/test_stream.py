"""Phones that read more slowly than their table changes, or not at all."""

import json
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from string import digits

import pytest

from spyhost.web.connections.outbox import MAX_WAITING_BYTES
from spyhost.web.server import stream
from spyhost.web.server.writer import Writer
from tests.support.raw_clients import CLOSE, TEXT
from tests.support.waiting import PATIENCE, wait_until
from tests.web.server.helpers import sessions

BYTES_PER_SECOND = 400_000 // 8
CHANGES_PER_SECOND = 85


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    writer.close()


@pytest.fixture
def ends(closing, writer):
    """A stream, and the lines that its peer reads."""
    ours, theirs = map(closing, socket.socketpair())
    theirs.settimeout(PATIENCE)
    return stream.Stream(ours, writer.add), closing(theirs.makefile("rb"))


def line(text, size=2000):
    """A message of the type that `text` starts with."""
    return f'{{"type":"{text.rstrip(digits)}"}} {text}'.encode().ljust(size) + b"\n"


def words_in(lines):
    return [each.partition(b" ")[2].strip().decode() for each in lines]


def change(server, room, times):
    for turn in range(times):
        server.clock.ahead += 1 / CHANGES_PER_SECOND
        room.host.do("lock", locked=turn % 2 == 0)


def next_view(phone):
    """The view, and its size."""
    while True:
        opcode, payload = phone.read_frame()
        assert opcode != CLOSE
        if opcode == TEXT and (message := json.loads(payload))["type"] == "view":
            return message, len(payload)


@pytest.fixture
def slow_phone(server, room, raw):
    """On a slow link the backlog is the sender's, so this end is given little room."""
    for other in room.seat(11).phones:  # they make the view large, and need not read it
        other.close()
    wait_until(lambda: not any(player["online"] for player in room.view["players"]))
    phone = raw(receive_buffer=4096)
    phone.ask("join", table=server.code, name="Zed")
    return phone


BURST = " ".join(f"view{number}" for number in range(100))


@pytest.mark.parametrize(
    ("sent", "falls_behind", "received"),
    [
        ("view1 view2 ok notice view3 view4 view5 bye", "before", "view2 ok notice view5 bye"),
        (
            "change1 ok change2 change3 view4 change5 change6",
            "before",
            "change1 ok view4 change5 change6",
        ),
        ("view1 view2 ok view3 view4", "after", "view2 ok view4"),
        pytest.param(BURST, "never", BURST, id="burst"),
    ],
)
def test_a_reader_that_is_behind_misses_only_views_and_changes_that_a_view_follows(
    ends, monkeypatch, sent, falls_behind, received
):
    ours, theirs = ends
    monkeypatch.setattr(stream, "BEHIND_SECONDS", -1 if falls_behind == "before" else 600)
    ours.sendall(line("large", 2**20))
    for text in sent.split():
        ours.sendall(line(text))
    monkeypatch.setattr(stream, "BEHIND_SECONDS", 600 if falls_behind == "never" else -1)
    ours.end()
    assert words_in(theirs) == ["large", *received.split()]


def test_with_too_much_that_cannot_be_dropped_it_is_aborted_and_nothing_is_left_out(ends):
    ours, theirs = ends
    texts = [f"ok{number}" for number in range(MAX_WAITING_BYTES // 1000)]
    for text in texts:
        ours.sendall(line(text))
    *whole, _last = words_in(theirs)
    assert whole == texts[: len(whole)]
    assert len(whole) < len(texts) // 2


def test_a_phone_that_keeps_up_gets_every_view(server, room):
    phone = room.seat(12).phones[0]
    first = phone.sync()["version"]
    change(server, room, 100)
    phone.sync()
    versions = [each["version"] for each in phone.messages if each["type"] == "view"]
    assert versions[-101:] == list(range(first, first + 101))


@pytest.mark.slow
def test_a_phone_at_400_kbit_stays_close_behind_85_changes_a_second(server, room, slow_phone):
    done = threading.Event()

    def keep_changing():
        start = time.monotonic()
        for turn in count():
            if done.wait(start + turn / CHANGES_PER_SECOND - time.monotonic()) or turn > 5000:
                return
            server.clock.ahead += 1 / CHANGES_PER_SECOND
            room.host.do("lock", locked=turn % 2 == 0)

    with ThreadPoolExecutor() as pool:
        changes = pool.submit(keep_changing)
        try:
            # Counted in bytes and not in seconds, which a busy machine would stretch.
            read, read_when_current = 0, {}
            while read < 4 * BYTES_PER_SECOND:
                read_when_current[room.host.view["version"]] = read
                view, size = next_view(slow_phone)
                time.sleep(size / BYTES_PER_SECOND)  # the link's speed
                read += size
                newer = [
                    at for version, at in read_when_current.items() if version > view["version"]
                ]
                assert read - min(newer, default=read) < BYTES_PER_SECOND
        finally:
            done.set()
        changes.result()
    assert slow_phone.refusal("ping") is None


def test_a_phone_that_paused_reads_little_before_the_newest_view(server, room, slow_phone):
    change(server, room, 300)
    time.sleep(stream.BEHIND_SECONDS)  # A fast machine makes them all before the phone is behind.
    newest, read = room.view["version"], 0
    while (received := next_view(slow_phone))[0]["version"] < newest:
        read += received[1]
    assert read < 2 * BYTES_PER_SECOND


def test_a_slow_phone_still_hears_that_the_host_has_stopped(server, room, slow_phone):
    change(server, room, 100)
    server.web.hub.stop()
    texts = []
    while (received := slow_phone.read_frame())[0] != CLOSE:
        texts += [received[1]] if received[0] == TEXT else []
    assert json.loads(texts[-1]) == {"type": "bye", "reason": "stopped"}


def test_a_phone_that_stops_reading_goes_offline(server, room, raw):
    raw(receive_buffer=4096).send("join", table=server.code, name="Zed")
    wait_until(lambda: room.view["players"])
    change(server, room, 200)
    [stuck] = (each.transport for each in sessions(server) if not each.viewer.is_big_screen)
    for _ in range(2):  # the second ping finds that the first was not answered
        stuck.ping_at = 0
        wait_until(lambda: stuck.ping_at or not stuck.is_open)
    wait_until(lambda: not room.view["players"][0]["online"])


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux what it holds")
def test_the_system_holds_little_that_a_newer_view_cannot_replace(closing, writer):
    import fcntl
    import termios

    listener = closing(socket.create_server(("127.0.0.1", 0)))
    closing(socket.create_connection(listener.getsockname()))
    sock = closing(listener.accept()[0])
    ours = stream.Stream(sock, writer.add)

    def held():
        return int.from_bytes(fcntl.ioctl(sock, termios.TIOCOUTQ, bytes(4)), sys.byteorder)

    def is_stuck():
        for _ in range(20):
            ours.sendall(line("view"))
        return not ours.flush() and ours._is_behind()

    wait_until(is_stuck)
    assert 0 < held() < BYTES_PER_SECOND / 5
