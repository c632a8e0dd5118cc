"""What the host's terminal shows, and what it never does."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

from tests.support.raw_clients import RawSocket, as_host, fetch, frame
from tests.support.room import Room
from tests.support.servers import SPYHOST, Command
from tests.support.waiting import PATIENCE, wait_until

FAULTY = """
import threading
from spyhost.cli import main
from spyhost.web.routes import slips
from spyhost.web.connections import routing

def fail(play, *_):
    raise ValueError(play.game.civilian_word.text, *_)

def peek(router, _):
    table = router._party.first_table()
    secrets = table.play, table.seating.devices[0].token
    threading.Thread(target=fail, args=secrets).start()
    fail(*secrets)

routing.Router._peek, slips.deal_envelopes = peek, fail
main()
"""


def on_a_terminal(encoding):
    """Everything that a run writes to a terminal with this encoding."""
    pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminal")
    ours, theirs = pty.openpty()
    arguments = ["--bind", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        [*SPYHOST, *arguments, "--public-url", "http://party.test/茶"],
        stdout=theirs,
        stderr=theirs,
        env={**os.environ, "PYTHONIOENCODING": encoding},
    ) as process:
        output = b""
        try:
            # The code, or an empty line in its place, is the last thing printed.
            while not output.endswith((b"stop.\r\n\r\n", b"\x1b[0m\r\n")):
                assert select.select([ours], [], [], PATIENCE)[0], output
                output += os.read(ours, 65536)
        finally:
            process.send_signal(signal.SIGINT)  # the moment that the addresses appear
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0
    return output.decode(encoding)


def test_a_terminal_gets_the_qr_code():
    output = on_a_terminal("utf-8")
    assert "Join: http://party.test/茶/" in output
    assert "█" in output


def test_a_console_without_block_characters_still_gets_the_addresses():
    output = on_a_terminal("cp1252")
    assert "Join: http://party.test/\\u8336/" in output
    assert "Host: " in output
    assert "\x1b" not in output


def test_two_addresses_are_printed_and_nothing_for_a_game_bad_input_or_a_stop():
    with Command(env={"BROWSER": "echo opened %s"}) as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[B-DF-HJ-NP-TV-XZ]{4}", server.join_url)
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/host#[\w-]{22,}", server.host_url)
        with Room(server) as room, RawSocket(server) as stranger:
            room.seat(4, spies=1, white=False).deal()
            room.vote_out(*room.with_role("spy")).advance_to("over")
            # Deep enough to overflow a small stack, if nothing stopped it.
            stranger.socket.sendall(frame(b'{"x":' + b"[" * 8000))
            assert stranger.answer()["code"] == "bad_message"
            assert fetch(server, "/poll", b'{"x":' + b"[" * 60_000).status == 400
        assert server.interrupt() == 0
        assert (server.said_first + server.process.stdout.read()).splitlines() == [
            "Phones cannot reach this address. Connect the laptop to their Wi-Fi.",
            "Press Ctrl-C to stop.",
        ]
        assert server.errors == ""


def test_a_fault_is_reported_with_no_word_key_or_token():
    with Command(command=(sys.executable, "-c", FAULTY)) as server, Room(server) as room:
        room.seat(4, spies=1, white=False).deal()
        assert room.host.refusal("peek", table=server.code) == "server_error"
        order = {"table": server.code, "players": 4, "spies": 1, "white": False, "games": 1}
        assert fetch(server, "/slips", order, as_host(server)).status == 500
        wait_until(lambda: server.errors.count("Unexpected ValueError") == 3)
        words = [repr(phone.sync()["you"]["seats"][0]["word"]) for phone in room.phones]
        for secret in (server.key, *words, *(phone.token for phone in room.phones)):
            assert secret not in server.errors
