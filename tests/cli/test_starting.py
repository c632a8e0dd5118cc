"""A second start, stopping from the big screen, the doctor, and what other systems need."""

import plistlib
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import pytest

from spyhost import __version__
from spyhost.cli import console, doctor, language, main
from spyhost.lan import listener
from spyhost.lan.adapters import Adapter
from tests.support.raw_clients import as_host, fetch
from tests.support.room import Room
from tests.support.servers import Command, InProcess
from tests.support.waiting import PATIENCE, wait_until

WITH_A_DEFAULT_PORT = """
import sys
from spyhost.lan import listener
listener.DEFAULT_PORT = int(sys.argv[1])
from spyhost.cli import main
main(["--bind", "127.0.0.1", "--no-browser"])
"""


def test_a_second_start_says_where_the_first_is_and_still_serves(server):
    command = [sys.executable, "-c", WITH_A_DEFAULT_PORT, str(server.port)]
    with Command(command=command) as second:
        assert f"already running on this computer, at {server.url}/host" in second.said_first
        assert second.port > server.port


@pytest.mark.parametrize("flag", ["--single", "--port"])
def test_a_second_double_click_shows_the_first_and_starts_nothing(
    server, monkeypatch, capsys, flag
):
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    for module in ("spyhost.lan.listener", "spyhost.cli.port"):
        monkeypatch.setattr(f"{module}.DEFAULT_PORT", server.port)
    with pytest.raises(SystemExit) as ended:
        main(["--bind", "127.0.0.1", flag, *([str(server.port)] if flag == "--port" else [])])
    assert ended.value.code == 1
    assert f"already running on this computer, at {server.url}/host" in capsys.readouterr().err
    assert opened == ([f"{server.url}/host"] if flag == "--single" else [])


def test_only_the_key_stops_the_server_and_the_phones_are_told():
    with Command() as server, Room(server) as room:
        [phone] = room.seat(1).phones
        assert fetch(server, "/stop", {}).status == 403
        assert phone.sync()["phase"] == "lobby"
        assert fetch(server, "/stop", {}, as_host(server)).status == 200
        assert phone.wait(lambda: phone.last("bye"))["reason"] == "stopped"
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")


def test_stop_is_answered_before_the_server_is_asked_to_stop():
    answered, had_answered = threading.Event(), []
    with InProcess() as server:
        server.web.hub.ask_to_stop = lambda: had_answered.append(answered.wait(PATIENCE))
        assert fetch(server, "/stop", {}, as_host(server)).status == 200
        answered.set()
        assert wait_until(lambda: had_answered) == [True]


def test_the_doctor_ranks_adapters_checks_the_port_and_contacts_nothing(monkeypatch, capsys):
    adapters = [
        Adapter("tun0", "10.8.0.6"),
        Adapter("wlan0", "192.168.1.20"),
        Adapter("eth0", "10.0.0.5", connected=False),
    ]
    monkeypatch.setattr(doctor, "read_adapters", lambda: adapters)
    monkeypatch.setattr(listener, "LOOPBACK_CAN_BE_SHARED", True)
    for contact in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, contact, lambda *_: pytest.fail("it made contact"))
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        main(["doctor", "--port", str(port)])
    said = capsys.readouterr().out
    for line in (
        f"spyhost {__version__}",
        "flask 3.",
        "1. 192.168.1.20, wlan0 (Wi-Fi) <- in the QR code",
        "2. 10.8.0.6, tun0 (a VPN",
        "Left out: 10.0.0.5, eth0 (not connected)",
        f"Port {port} is already in use" if sys.platform == "linux" else f"Port {port}",
        "irewall",
    ):
        assert line in said


@pytest.mark.parametrize(("settings", "starts_in"), [(["sv-SE", "fr-CA"], "fr"), (None, "en")])
def test_a_mac_with_no_lang_starts_in_the_systems_language(
    monkeypatch, tmp_path, settings, starts_in
):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": settings}, fmt=plistlib.FMT_BINARY) if settings else b"?"
    )
    assert language.starting_language(None) == starts_in


def test_a_closing_console_is_held_until_the_goodbyes_are_said(monkeypatch):
    handlers, asked = [], threading.Event()
    told_of_events = console._told_of_events
    monkeypatch.setattr(console, "SECONDS_TO_CLOSE", PATIENCE)
    monkeypatch.setattr(
        console, "_told_of_events", lambda new: handlers.append(new) or told_of_events(new)
    )
    with console.finished_before_closing(asked.set):
        assert not handlers[0](0), "Ctrl-C is left to Python"
        windows = threading.Thread(target=handlers[0], args=[2])
        windows.start()
        assert asked.wait(PATIENCE)
        assert windows.is_alive()
    windows.join(PATIENCE)
    assert not windows.is_alive()


def test_a_port_that_refuses_exclusive_use_is_taken_without(monkeypatch):
    monkeypatch.setattr(listener, "BIND_OPTIONS", (-1, None))  # the first fails, as after a restart
    with listener.listen("127.0.0.1", 0) as first, pytest.raises(listener.PortTaken):
        listener.listen("127.0.0.1", first.getsockname()[1])
