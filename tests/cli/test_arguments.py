"""What the flags do, and the one sentence that a wrong one gets."""

import re
import socket
import sys
import webbrowser

import pytest

from spyhost import __version__
from spyhost.cli import language, main, serve
from spyhost.cli.browser import open_in_browser
from spyhost.web.assets import locales
from tests.support.raw_clients import fetch
from tests.support.room import Room
from tests.support.servers import Command

LOOPBACK_ONLY = ["--bind", "127.0.0.1", "--no-browser", "--port", "0"]
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def complaint(capsys, monkeypatch):
    monkeypatch.setattr(serve, "start_logging", lambda _: pytest.fail("the server started"))

    def complaint(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*LOOPBACK_ONLY, *arguments])
        printed = capsys.readouterr()
        assert ended.value.code in (1, 2)
        assert printed.out == ""
        (line,) = printed.err.splitlines()
        assert line.isprintable()
        return line

    return complaint


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--colour"], "--colour"),
        (["party"], "party"),
        (["--port"], "--port"),
        (["--port", "eighty"], "eighty"),
        (["--port", "65536"], "65536"),
        (["--port", "-1"], "-1"),
        (["--lang", "tlh"], "tlh"),
        (["--lang", "\x1b[2J\n"], "--lang"),
        (["--bind", "laptop"], "laptop"),
        (["--bind", ""], "not an IP address"),
        (["--pairs", "no-such-file.csv"], "no-such-file.csv"),
    ],
)
def test_a_wrong_argument_gets_one_line_that_names_it(complaint, arguments, named):
    assert named in complaint(*arguments)


@pytest.mark.parametrize(
    "url",
    [
        *("", "party.test", "ftp://party.test", "http://", "http://[", "http://a..b"),
        *("http://party.test:0", "http://party.test:x", "http://party.test/?a", "http://a@b"),
        *("http://*", "http://a,b", "http://<b>", "http://a\\b", "http://a\n", "http://a b"),
    ],
)
def test_a_wrong_public_url(complaint, url):
    assert "--public-url" in complaint("--public-url", url)


def test_a_taken_port(complaint):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert complaint("--port", port) == f"Port {port} is already in use by another program."


@pytest.mark.parametrize("content", [b"", b"lonely\n", b"%PDF-1.7\n", bytes(range(256))])
def test_a_file_with_no_pair(complaint, tmp_path, content):
    (tmp_path / "ours.csv").write_bytes(content)
    assert "ours.csv" in complaint("--pairs", str(tmp_path / "ours.csv"))


def test_version_and_help(capsys):
    main(["--version"])
    assert capsys.readouterr().out == f"spyhost {__version__}\n"
    main(["--help"])
    assert "--public-url" in capsys.readouterr().out


def test_the_two_printed_lines_lead_to_the_game():
    with Command() as server, Room(server) as room:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[B-DF-HJ-NP-TV-XZ]{4}", server.join_url)
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/host#[\w-]{22,}", server.host_url)
        assert room.join("Ana").view["table"] == room.view["table"] == server.code


def test_a_public_url_is_for_guests_and_the_host_stays_on_the_laptop():
    with Command("--public-url", "https://party.test/spy/") as server:
        assert server.join_url == f"https://party.test/spy/{server.code}"
        assert server.host_url.startswith("http://127.0.0.1:")
        headers = {"Host": "party.test", "Origin": "https://party.test"}
        assert fetch(server, "/poll", {}, headers).status == 200


def test_only_the_given_lists_start_switched_on(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "fête.txt").write_text("Crêpe - Gaufre\n", encoding="utf-8")
    (tmp_path / "sky.csv").write_text("Quasar,Pulsar\nlonely\n", encoding="utf-8")
    arguments = ("--pairs", "sky.csv", "--pairs", "more")
    with Command(*arguments, cwd=tmp_path) as server, Room(server) as room:
        assert room.view["you"]["controls"]["settings"]["themes"] == ["fête", "sky"]
        room.seat(4).deal()
        words = {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}
        assert words in ({"Quasar", "Pulsar"}, {"Crêpe", "Gaufre"})
        assert "line 2" in server.errors


def test_lang_sets_the_big_screen_and_the_words():
    code = max(locales.languages())
    with Command("--lang", code.upper()) as server, Room(server) as room:
        assert f'<html lang="{code}"'.encode() in fetch(server, "/host").body
        assert room.view["you"]["controls"]["settings"]["language"] == code


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR@euro"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "zh_CN.GBK"}, "zh"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "tlh:zh_CN:fr"}, "zh"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": ""}, "fr"),
        ({"LANG": "tlh"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_laptops_language_is_the_default(monkeypatch, variables, expected):
    monkeypatch.setattr(locales, "languages", lambda: dict.fromkeys(["en", "fr", "zh"]))
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.starting_language(None) == expected
    assert language.starting_language("en") == "en"


@pytest.mark.parametrize("display", [":0", ""])
def test_the_big_screen_opens_where_there_is_a_desktop(monkeypatch, display):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.setenv(name, display)
    open_in_browser("the URL")
    has_desktop = display or sys.platform in ("win32", "darwin")
    assert opened == (["the URL"] if has_desktop else [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a program that prints its argument")
def test_the_host_link_is_opened_unless_that_is_switched_off():
    by_default = [
        sys.executable,
        "-c",
        "from spyhost.cli import main; main(['--bind', '127.0.0.1', '--port', '0'])",
    ]
    with Command(command=by_default, env={"BROWSER": "echo opened %s"}) as server:
        opened = f"opened {server.host_url}\n"
        assert opened in server.said_first or opened in server.process.stdout
    with Command(env={"BROWSER": "echo opened %s"}) as server:
        assert (fetch(server, "/host").status, server.interrupt()) == (200, 0)
        assert "opened" not in server.process.stdout.read()
