"""The launcher and the download for Windows, with a Windows Python under Wine."""

import signal
import zipfile

import pytest

from tests.downloads import kit
from tests.downloads.wine import Wine, windows_path
from tests.support.raw_clients import as_host, fetch
from tests.support.room import Room
from tests.support.waiting import wait_until

LAUNCHER = ("cmd", "/c", "Start on Windows.bat")
LOOPBACK = ("--bind", "127.0.0.1", "--no-browser", "--port", "0")
STOPPED = {"type": "bye", "reason": "stopped"}


@pytest.fixture
def wine(tmp_path):
    (tmp_path / "prefix").mkdir()
    wine = Wine(tmp_path / "prefix")
    yield wine
    wine.shut_down()


def play_a_game(room):
    room.seat(5, spies=0, white=True, language="zh").deal()
    [white], [civilian, *_] = room.with_role("white"), room.with_role("civilian")
    word = room.phone(civilian).seat["word"]
    room.vote_out(white).advance_to("guess").phone(white).move("guess", text=f"{word}!")
    assert room.view["winner"] == "white"


def hear_a_computer_player(room):
    room.host.move("next")
    room.host.do("add_stand_in")
    room.host.do("settings", clue_style="together")
    players = room.deal().advance_to("clues").view["players"]
    [computer] = [each["id"] for each in players if each.get("stand_in")]
    wait_until(lambda: computer not in room.view["awaited"], "its clue", 30)


def test_the_launcher_asks_for_python_and_then_starts_the_game_with_it(wine, checkout):
    with wine.start(*LAUNCHER, cwd=checkout) as window:
        window.says("https://www.python.org/downloads/")
        window.says("Press any key")
        assert window.process.poll() is None

    with wine.start(*LAUNCHER, *LOOPBACK, python=True, cwd=checkout) as window:
        with Room(window.serves()) as room:
            play_a_game(room)
            assert fetch(window, "/stop", {}, as_host(window)).status == 200
            assert room.phones[0].wait(lambda: room.phones[0].last("bye")) == STOPPED
        assert window.status() == 0
        assert "Fetching flask" in window.output

    with wine.start(*LAUNCHER, "--lang", "xx", python=True, cwd=checkout) as window:
        window.says("There is no language 'xx'")
        window.says("Press any key")
        assert window.process.poll() is None
        assert "Setting up" not in window.output


def test_the_download_plays_with_no_python_and_says_goodbye(wine, checkout, tmp_path):
    with wine.start("python", "download/build.py", python=True, cwd=checkout) as build:
        assert build.status() == 0, build.output
    [archive] = (checkout / "dist").glob("spyhost-*-windows-*.zip")
    assert archive.stat().st_size <= 25_000_000
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(tmp_path / "Téléchargés")
    checkout.rename(checkout.with_name("gone"))

    program = windows_path(tmp_path / "Téléchargés" / "spyhost" / "spyhost.exe")
    with wine.start(program, *LOOPBACK) as window, Room(window.serves()) as room:
        play_a_game(room)
        hear_a_computer_player(room)
        path = f"/lists?table={window.code}&name=ours"
        assert fetch(window, path, kit.NOT_UTF_8, as_host(window)).status == 200
        assert fetch(window).status == 200
        window.process.send_signal(signal.SIGINT)  # which Wine turns into Ctrl-C
        for phone in room.phones:
            assert phone.wait(lambda phone=phone: phone.last("bye")) == STOPPED
        assert window.status() == 0

    with wine.start(program, "doctor") as doctor:
        doctor.says("Allow an app through firewall")
