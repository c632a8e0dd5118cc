"""What the flags do, and the one sentence that a wrong one gets."""

import pytest

from spyhost import __version__
from spyhost.cli import main, serve
from tests.support.raw_clients import fetch
from tests.support.room import Room
from tests.support.servers import Command

LOOPBACK_ONLY = ["--bind", "127.0.0.1", "--no-browser", "--port", "0"]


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


def test_version_and_help(capsys):
    main(["--version"])
    assert capsys.readouterr().out == f"spyhost {__version__}\n"
    main(["--help"])
    assert "--public-url" in capsys.readouterr().out


def test_a_file_with_no_pair(complaint, tmp_path):
    (tmp_path / "ours.csv").write_bytes(b"lonely\n")
    assert "ours.csv" in complaint("--pairs", str(tmp_path / "ours.csv"))


def test_the_flags_reach_the_game(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "fête.txt").write_text("Crêpe - Gaufre\n", encoding="utf-8")
    (tmp_path / "sky.csv").write_text("Quasar,Pulsar\nlonely\n", encoding="utf-8")
    flags = ["--pairs", "sky.csv", "--pairs", "more", "--lang", "ZH-TW"]
    flags += ["--public-url", "https://party.test/spy/"]
    with Command(*flags, cwd=tmp_path) as server, Room(server) as room:
        assert server.join_url == f"https://party.test/spy/{server.code}"
        assert server.host_url.startswith("http://127.0.0.1:")
        headers = {"Host": "party.test", "Origin": "https://party.test"}
        assert fetch(server, "/poll", {}, headers).status == 200

        settings = room.view["you"]["controls"]["settings"]
        assert (settings["language"], settings["themes"]) == ("zh-TW", ["fête", "sky"])
        assert b'<html lang="zh-TW"' in fetch(server, "/host").body

        room.seat(4).deal()
        words = {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}
        assert words in ({"Quasar", "Pulsar"}, {"Crêpe", "Gaufre"})
        assert "line 2" in server.errors
