"""The download for Linux, the Mac's launcher and app as far as Linux can tell, and the workflow."""

import os
import plistlib
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from download import build
from tests.browser.support.chromium import Devices, launch
from tests.browser.support.people import Guest, Host
from tests.browser.support.short_game import play_to_a_win
from tests.downloads import kit
from tests.support.raw_clients import as_host, fetch
from tests.support.room import Room
from tests.support.servers import INSECURE_HOST, Command, free_port
from tests.tiers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="builds for Linux")
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(kit.WHEELS)}
LAUNCHER = "Start on a Mac.command"
IMPORT_EVERYTHING = """
import importlib, pkgutil, runpy, sys, spyhost
sys.modules.update(dict.fromkeys(sys.argv[1:]))
sys.argv[1:] = ["--version"]
try:
    runpy.run_path("download/start.py")
except SystemExit as stopped:
    assert not stopped.code
sys.modules.setdefault("ssl", None)
for module in pkgutil.walk_packages(spyhost.__path__, "spyhost."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
import python_calamine, qrcode, wakepy, yaml, zeroconf, zopfli.gzip
"""


def a_workbook():
    workbook, saved = openpyxl.Workbook(), BytesIO()
    workbook.active.append(["Quasar", "Pulsar"])
    workbook.save(saved)
    return saved.getvalue()


def test_nothing_needs_a_module_that_the_downloads_leave_out():
    """Most imports are put off until they are needed, so a game on a download would miss one."""
    left_out = build.UNUSED_MODULES + build.OPENSSL_MODULES
    subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING, *left_out], check=True, cwd=ROOT)


def test_the_download_plays_a_game_in_chromium(checkout, tmp_path):
    command = [sys.executable, checkout / "download" / "build.py"]
    built = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | OFFLINE)
    assert built.returncode == 0, built.stderr
    [archive] = (checkout / "dist").glob("spyhost-*-linux-*.tar.gz")
    shutil.unpack_archive(archive, tmp_path / "here", filter="data")
    shutil.rmtree(checkout)

    program, port = tmp_path / "here" / "spyhost" / "spyhost", free_port()
    public_url = f"http://{INSECURE_HOST}:{port}"
    server = Command("--public-url", public_url, command=[program], port=port, env={"PATH": ""})
    with server, Room(server) as room, launch() as browser:
        path = f"/lists?table={server.code}&name=ours"
        assert fetch(server, path, a_workbook(), as_host(server)).status == 200
        devices = Devices(browser)
        host = Host.opens(devices, server)
        play_to_a_win(room, host, [Guest.joins(devices, server.join_url, "Ana")])
        host.sees("Quasar")
        assert fetch(server, path, kit.NOT_UTF_8, as_host(server)).status == 200
        assert devices.page_errors == devices.console_errors == devices.outside_requests == []
        assert (server.interrupt(), server.errors) == (0, "")


def path_with(folder, **programs):
    folder.mkdir()
    for name, program in {"dirname": "/usr/bin/dirname", "uname": "/bin/uname", **programs}.items():
        (folder / name).symlink_to(program)
    return {"PATH": str(folder)}


def test_the_macs_launcher_passes_over_an_unfit_python_and_outlasts_icloud(checkout, tmp_path):
    pythons = {"python3": "/bin/false", "python3.12": os.path.realpath(sys.executable)}
    environment = OFFLINE | path_with(tmp_path / "bin", **pythons)
    with Command(command=[checkout / LAUNCHER], env=environment) as server:
        assert fetch(server, "/stop", {}, as_host(server)).status == 200
        assert server.process.wait(30) == 0
        assert "Fetching flask" in server.errors

    for pointer in (checkout / ".venv").rglob("*.pth"):
        pointer.unlink()  # as good as hidden
    environment["PIP_FIND_LINKS"] = str(tmp_path / "bin")
    with Command(command=[checkout / LAUNCHER], env=environment) as server, Room(server) as room:
        assert room.seat(4).deal().phones[0].seat["word"]
        fetch(server, "/stop", {}, as_host(server))
        assert (server.process.wait(30), server.errors) == (0, "")


def test_the_macs_launcher_takes_a_python_that_is_known_to_work_before_the_newest(
    checkout, tmp_path
):
    environment = path_with(tmp_path / "bin", **{"python3": "/bin/true", "python3.13": "/bin/echo"})
    assert b"run_host.py" in subprocess.check_output([checkout / LAUNCHER], env=environment)


def test_the_macs_launcher_says_where_to_get_python_and_waits(checkout, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([checkout / LAUNCHER], env=path_with(tmp_path / "bin"), **pipes) as shell:
        assert "3.11 or newer" in shell.stdout.readline()
        assert "python.org/downloads" in shell.stdout.readline()
        assert shell.poll() is None
        shell.stdin.write("\n")
        shell.stdin.flush()
        assert "Press Return" in shell.stdout.read()
    assert shell.returncode == 1


def test_the_mac_app_hands_its_program_to_terminal(tmp_path):
    (tmp_path / "my apps" / "spyhost").mkdir(parents=True)
    (tmp_path / "my apps" / "spyhost" / "spyhost").touch()
    contents = build.as_mac_app(tmp_path / "my apps" / "spyhost") / "Contents"
    opener = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    environment = path_with(tmp_path / "bin", open="/bin/echo")
    opened = subprocess.check_output(
        [contents / "MacOS" / opener], env=environment, encoding="utf-8"
    )
    assert Path(opened.strip().removeprefix("-a Terminal ")).is_file()
    assert "com.apple.quarantine" in (tmp_path / "my apps" / "Read me first.txt").read_text("utf-8")


def test_the_workflow_passes_actionlint():
    if not kit.ACTIONLINT.is_file():
        pytest.skip("needs micromamba, to fetch actionlint")
    [workflow] = (ROOT / ".github" / "workflows").iterdir()
    checked = subprocess.run([kit.ACTIONLINT, workflow], capture_output=True, encoding="utf-8")
    assert (checked.returncode, checked.stdout) == (0, "")
