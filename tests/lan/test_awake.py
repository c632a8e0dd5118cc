import threading
from contextlib import contextmanager

import pytest
from wakepy import keep, modecount

from spyhost.lan.awake import KeepAwake
from tests.support.waiting import wait_until


@pytest.fixture
def awake():
    awake = KeepAwake()
    yield awake
    awake.close()
    wait_until(lambda: modecount() == 0)


@pytest.mark.parametrize("system", ["WAKEPY_FAKE_SUCCESS", "WAKEPY_FORCE_FAILURE"])
def test_it_follows_what_is_wanted_in_silence(awake, system, monkeypatch, capfd, caplog):
    monkeypatch.setenv(system, "1")
    for wanted in (True, True, False, True):
        awake.set(wanted)
        wait_until(lambda wanted=wanted: modecount() == wanted)
    awake.close()
    wait_until(lambda: modecount() == 0)
    assert capfd.readouterr() == ("", "")
    assert not caplog.records


def test_a_system_that_hangs_delays_nobody(awake, monkeypatch):
    monkeypatch.setattr("spyhost.lan.awake.RELEASE_SECONDS", 0.01)
    asked, answer, answered = threading.Event(), threading.Event(), threading.Event()

    @contextmanager
    def hang(on_fail):
        asked.set()
        answer.wait(60)
        answered.set()
        yield

    monkeypatch.setattr(keep, "presenting", hang)
    awake.set(True)
    wait_until(asked.is_set)
    awake.set(False)
    awake.close()
    assert not answered.is_set()
    answer.set()


def test_an_error_is_swallowed(awake, monkeypatch, capfd):
    attempts = []

    def fail(on_fail):
        attempts.append(on_fail)
        raise RuntimeError

    monkeypatch.setattr(keep, "presenting", fail)
    awake.set(True)
    wait_until(lambda: attempts)
    awake.close()
    assert len(attempts) == 1
    assert capfd.readouterr() == ("", "")


def test_with_no_thread_left_it_tries_again_later(awake, monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", refuse)
        awake.set(True)
    awake.set(True)
    wait_until(lambda: modecount() == 1)
