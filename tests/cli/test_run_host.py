"""When `run_host.py` installs, and what it says when it cannot. Its commands are stood in for."""

import importlib.util
import re
import runpy
import signal
import subprocess
import sys
import threading

import pytest

import run_host
from tests.support.waiting import wait_until


class Machine:
    def __init__(self):
        self.importable, self.steps, self.install_ends_with = set(), [], None

    def create(self, folder):
        self.activate = folder / ("Scripts" if run_host.WINDOWS else "bin") / "activate"
        self.activate.parent.mkdir(parents=True, exist_ok=True)
        self.activate.touch()
        self.importable = {"pip"}
        self.steps.append("create")

    def install(self, *_):
        self.steps.append("install")
        self.importable.add("flask")
        if self.install_ends_with:
            raise self.install_ends_with

    def launch(self):
        """The steps that one run takes."""
        self.steps = []
        run_host.prepare(run_host.ROOT / ".venv")
        return self.steps


@pytest.fixture
def root(tmp_path, monkeypatch):
    root = tmp_path / "spyhost"
    root.mkdir()
    (root / "pyproject.toml").write_bytes((run_host.ROOT / "pyproject.toml").read_bytes())
    monkeypatch.setattr(run_host, "ROOT", root)
    return root


@pytest.fixture
def machine(root, monkeypatch):
    machine = Machine()
    monkeypatch.setattr(run_host, "_create", machine.create)
    monkeypatch.setattr(run_host, "_install", machine.install)
    monkeypatch.setattr(run_host, "_can_import", lambda _, module: module in machine.importable)
    return machine


def edit(file, old, new):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_changed_dependency_is_installed_and_other_edits_are_not_noticed(machine, root):
    assert machine.launch() == ["create", "install"]
    edit(root / "pyproject.toml", '"pytest"', '"pytest>=9"')
    assert machine.launch() == []
    edit(root / "pyproject.toml", '"flask>=', '"flask==')
    assert machine.launch() == ["install"]


def test_a_second_start_waits_for_the_first_to_set_up_and_does_not_do_it_again(
    machine, root, monkeypatch
):
    said = []
    second = threading.Thread(target=run_host.prepare, args=[root / ".venv"])

    def install_slowly(*_):
        second.start()
        wait_until(lambda: any("Another window" in line for line in said))
        machine.install()

    monkeypatch.setattr(run_host, "_say", said.append)
    monkeypatch.setattr(run_host, "_install", install_slowly)
    machine.launch()
    second.join()
    assert machine.steps == ["create", "install"]


def test_a_moved_folder_is_installed_again(machine, root, monkeypatch):
    machine.launch()
    monkeypatch.setattr(run_host, "ROOT", root.rename(root.with_name("moved")))
    assert machine.launch() == ["install"]


def test_an_environment_whose_python_has_gone_is_made_again(machine):
    machine.launch()
    machine.importable.clear()
    assert machine.launch() == ["create", "install"]


def test_a_half_made_environment_is_made_again(machine, root):
    machine.create(root / ".venv")
    machine.activate.unlink()
    assert machine.launch() == ["create", "install"]


def test_an_interrupted_install_ends_quietly_and_is_taken_up_again(machine):
    machine.install_ends_with = KeyboardInterrupt
    assert run_host.main() == 130
    machine.install_ends_with = None
    assert machine.launch() == ["install"]


def test_after_a_failed_install_the_next_python_gets_an_environment_of_its_own(machine):
    machine.install_ends_with = run_host.SetupError("No ready-made version")
    assert run_host.main() == 1
    machine.install_ends_with = None
    assert machine.launch() == ["create", "install"]


def test_a_32_bit_python_on_windows_is_refused_before_anything_is_made(
    machine, monkeypatch, capsys
):
    monkeypatch.setattr(run_host, "WINDOWS", True)
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    assert (run_host.main(), machine.steps) == (1, [])
    assert "32-bit, which spyhost cannot use. Install a 64-bit Python" in capsys.readouterr().err


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_a_mac_never_build_a_library(monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert runpy.run_path(run_host.__file__)["WHEELS"] == "--only-binary=:all:"


OFFLINE = "NewConnectionError('...')\nERROR: No matching distribution found for flask"


@pytest.mark.parametrize(
    ("pip_says", "cause"),
    [
        (OFFLINE, "Check the internet connection"),
        (f"SSLError(CERTIFICATE_VERIFY_FAILED)\n{OFFLINE}", "certificate"),
        (
            "error: Microsoft Visual C++ is required\nERROR: Failed building wheel for msgspec",
            "of msgspec for",
        ),
        (
            "requirement flask (from versions: none)\nNo matching distribution found for flask",
            "no ready-made version of flask",
        ),
        ("error: metadata-generation-failed", "no ready-made version"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Access is denied", "could not be written"),
        ("ERROR: something new", "The installer said: ERROR: something new"),
    ],
)
def test_an_install_shows_its_progress_and_a_failure_its_cause(
    root, monkeypatch, capsys, pip_says, cause
):
    pip = [
        sys.executable,
        "-c",
        f"print('Collecting flask-sock<0.8', flush=True); exit({pip_says!r})",
    ]
    start = subprocess.Popen
    monkeypatch.setattr(run_host, "_create", lambda folder: folder.mkdir())
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: start(pip, **options))
    assert run_host.main() == 1
    *progress, message, details = capsys.readouterr().err.splitlines()
    assert "  Fetching flask-sock" in progress
    assert cause in message
    assert ("internet" in message) == (pip_says == OFFLINE)
    assert details.endswith("install.log")


def test_a_folder_that_cannot_be_made_is_a_plain_message(root, capsys):
    (root / ".venv").touch()
    assert run_host.main() == 1
    assert capsys.readouterr().err.splitlines()[-1].startswith("Could not set up")


def test_debians_missing_venv_gets_a_hint(root, monkeypatch, capsys):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "ensurepip")
    assert run_host.main() == 1
    assert "apt install python3-venv" in capsys.readouterr().err


def test_an_old_python_gets_one_sentence(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(run_host.__file__)


def test_on_windows_it_sits_out_ctrl_c_and_passes_the_status_on(monkeypatch):
    handlers = {}
    monkeypatch.setattr(run_host, "WINDOWS", True)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    assert run_host._run_in_place([sys.executable, "-c", "raise SystemExit(7)"]) == 7
    assert handlers[signal.SIGINT]() is None


@pytest.mark.parametrize(
    ("version", "bits", "rank"),
    [((3, 10), 64, 40), ((3, 13), 32, 41), ((3, 11), 64, 42), ((3, 15), 64, 42), ((3, 13), 64, 43)],
)
def test_the_launcher_for_windows_ranks_a_python_by_what_it_can_install(version, bits, rank):
    launcher = (run_host.ROOT / "Start on Windows.bat").read_text(encoding="utf-8")
    [question] = re.findall(r'-c "(.*)"', launcher)
    pretend = f"import sys; sys.version_info = {version}; sys.maxsize = 2**{bits - 1} - 1"
    assert subprocess.call([sys.executable, "-c", f"{pretend}; {question}"]) == rank
