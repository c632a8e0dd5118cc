"""What a start does when its port is taken, and when it opens the big screen."""

import socket
import sys
import webbrowser

import pytest

from spyhost.cli import serve
from spyhost.cli.command import run
from spyhost.lan import listener, other_instance


class Started(Exception):
    pass


@pytest.fixture
def opened(monkeypatch):
    """The addresses that were opened in a browser."""
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    return opened


@pytest.fixture
def start(monkeypatch, opened):
    """Starts with this default port. Returns the exit status, or raises `Started`."""

    def stop_here(_printer):
        raise Started

    def start(default_port, *flags):
        monkeypatch.setattr(listener, "DEFAULT_PORT", default_port)
        return run(["--bind", "127.0.0.1", *flags])

    monkeypatch.setattr(serve, "start_logging", stop_here)
    return start


@pytest.mark.parametrize(
    ("flags", "status", "unused"),
    [
        ([], 0, None),
        (["--no-browser"], 1, None),
        (["--practice", "--pairs", "ours.csv"], 1, "--pairs, --practice"),
        (["--lang", "fr", "--no-mdns"], 1, "--no-mdns, --lang"),
    ],
)
def test_a_second_start_shows_the_first_without_its_key(
    server, start, opened, capsys, flags, status, unused
):
    assert start(server.port, *flags) == status
    assert opened == ([] if "--no-browser" in flags else [f"{server.url}/host"])
    printed = capsys.readouterr().out
    assert f"already running on this computer, at {server.url}/host\n" in printed
    assert f"Not used: {unused}." in printed if unused else "Not used" not in printed
    assert "add --port" in printed
    assert server.key not in printed


def test_a_second_start_with_a_port_serves_unless_that_is_the_firsts(server, start, opened, capsys):
    with pytest.raises(Started):
        start(server.port, "--port", "0")
    assert start(server.port, "--port", str(server.port)) == 1
    assert f"already running on this computer, at {server.url}/host" in capsys.readouterr().err
    assert opened == []


def test_another_programs_port_is_passed_over_unless_it_was_asked_for(start, monkeypatch, capsys):
    monkeypatch.setattr(other_instance, "SECONDS_TO_ANSWER", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(Started):
            start(port)
        assert start(port, "--port", str(port)) == 1
    assert capsys.readouterr().err == f"Port {port} is already in use by another program.\n"


@pytest.mark.parametrize("display", [":0", ""])
def test_the_big_screen_opens_where_there_is_a_desktop(server, start, monkeypatch, opened, display):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.setenv(name, display)
    has_desktop = display or sys.platform in ("win32", "darwin")
    assert start(server.port) == (0 if has_desktop else 1)
    assert opened == ([f"{server.url}/host"] if has_desktop else [])
