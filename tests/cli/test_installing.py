"""The wheel and `run_host.py`, for real and with no network: libraries come from this Python."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

from tests.support.raw_clients import fetch
from tests.support.room import Room
from tests.support.servers import Command

LIBRARIES = sysconfig.get_path("purelib")
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
# To pip, "0" here is what switches build isolation off.
OFFLINE = {"PYTHONPATH": LIBRARIES, "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}


def run(*command, **options):
    environment = {**os.environ, **OFFLINE}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment, **options
    )


def deals_a_game(server):
    for page in (f"/{server.code}", "/host", "/print"):
        scripts = re.findall(r'"(static/[^"]+\.js)"', fetch(server, page).body.decode())
        assert {fetch(server, f"/{script}").status for script in scripts} == {200}
    with Room(server) as room:
        room.seat(4, spies=1, white=False).deal()
        return len({phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}) == 2


def test_the_wheel_holds_every_file_and_plays_from_any_folder(checkout, tmp_path):
    built = run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, checkout
    )
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = tmp_path.glob("*.whl")
    expected = {
        prefix + path.relative_to(checkout).as_posix()
        for prefix, folder in (("", "spyhost"), ("spyhost/", "pairs"))
        for path in (checkout / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.startswith("spyhost/")} == expected
    shutil.rmtree(checkout)

    venv.create(tmp_path / "env", symlinks=sys.platform != "win32")
    scripts = tmp_path / "env" / SCRIPTS
    pip = (scripts / "python", "-m", "pip")
    installed = run(*pip, "install", "--ignore-installed", "--no-deps", "--no-compile", wheel)
    assert installed.returncode == 0, installed.stderr
    where = run(scripts / "python", "-c", "import spyhost; print(spyhost.__file__)", cwd=tmp_path)
    assert where.stdout.startswith(str(tmp_path / "env"))
    with Command(command=[scripts / "spyhost"], cwd=tmp_path, env=OFFLINE) as server:
        assert deals_a_game(server)


def test_run_host_sets_up_once_and_then_needs_no_pip(checkout):
    # From the folder above, where the checkout's own name could be taken for the package.
    launcher, above = (sys.executable, checkout / "run_host.py"), checkout.parent
    (above / "ours.csv").write_text("Quasar,Pulsar\n", encoding="utf-8")
    first = run(*launcher, "pairs", "show", "ours.csv", cwd=above)
    assert (first.returncode, first.stdout) == (0, "Quasar\tPulsar\n"), first.stderr
    assert first.stderr.startswith("Setting up")

    (checkout / ".venv" / "install.log").unlink()
    with Command(command=launcher, cwd=above, env=OFFLINE) as server:
        assert deals_a_game(server)
        assert (server.interrupt(), server.errors) == (0, "")
    assert run(*launcher, "--no-such-flag").returncode == 2
    assert not (checkout / ".venv" / "install.log").exists()
