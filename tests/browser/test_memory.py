import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.players import Host
from tests.browser.seating import is_answered
from tests.party.helpers import VERSION_1, controls, win, words_on
from tests.support.room import Room
from tests.support.servers import InProcess, free_port
from tests.support.waiting import wait_until


@pytest.fixture
def host(offline_devices):
    return Host(offline_devices.laptop())


@pytest.fixture
def evening(host):
    """A fresh server at the same address, whose Host link the same browser opens."""
    port = free_port()

    @contextmanager
    def evening():
        with InProcess(seed=1, port=port) as server, Room(server) as room:
            host.page.goto("about:blank")
            host.page.goto(f"{server.url}/host#{server.key}")
            host.is_at("lobby")
            yield room

    return evening


def stored(host):
    return json.loads(host.page.evaluate("localStorage.getItem('spyhost.memory')") or "{}")


def test_four_evenings_bring_back_the_settings_and_the_list_and_repeat_no_pair(host, evening):
    pairs = []
    for number in range(4):
        with evening() as room:
            if number:
                host.sees(f"your settings, 1 list, and {10 * number} pairs already played")
            else:
                host.tap("Settings")
                host.pastes("".join(f"Tea {n},Coffee {n}\n" for n in "abcdefghijklmnopqrst"))
                host.sees("20 pairs, switched on")
                room.host.do("settings", themes=["Pasted list 1", "practice"])
            room.seat(3)
            for _ in range(10):
                win(room, "civilians")
                pairs.append(words_on(room.phones))
            wait_until(lambda: len(stored(host).get("played", ())) == len(pairs))
    assert len(set(pairs)) == 40


def test_forgetting_asks_first_and_lasts_and_a_reload_brings_nothing_back(host, evening):
    text = json.dumps(json.dumps(VERSION_1))
    host.page.add_init_script(f'if (location.host) localStorage["spyhost.memory"] ??= {text};')
    with evening() as room:
        host.sees("Judge · party")
        host.tap("Forget")
        host.tap("Forget")
        wait_until(
            lambda: stored(host) == {"version": 1, "settings": {}, "lists": [], "played": []}
        )
        host.page.reload()
        host.sees("Everyone gets the same word")
        assert controls(room.host)["settings"]["preset"] == "classic"


FULL = """const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
    if (value.length > 150) throw new DOMException("", "QuotaExceededError");
    set.call(this, key, value);
};"""
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
DAMAGED = (
    """if (!localStorage["spyhost.key"]) localStorage["spyhost.memory"] = '{"version":1,"se';"""
)
LATER = """localStorage["spyhost.memory"] ??= '{"version":2}';"""


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        (FULL, {"settings": {"preset": "imposter", "themes": ["Pasted list 1"]}, "lists": []}),
        (DAMAGED, {"version": 1, "played": []}),
        (LATER, {"version": 2}),
        (BLOCKED, None),
    ],
    ids=["full", "damaged", "of a later release", "blocked"],
)
def test_trouble_with_storage_costs_only_the_memory(host, evening, script, kept):
    host.page.add_init_script(f"if (location.host) {{ {script} }}")
    with evening() as room:
        host.tap("Settings")
        host.pastes("atom\nred blood cell\nmagnet\n")
        host.sees("has 3 single words. Classic and Undercover need pairs")
        host.tap("Switch to Imposter")
        host.sees("3 single words, switched on")
        host.tap("Close")
        room.seat(3)
        host.tap("Start the game")
        host.sees("Theme: Pasted list 1")
        is_answered(host)
        expect(host.page.locator(".toast")).to_be_empty()
        if kept:
            wait_until(lambda: stored(host).items() >= kept.items())
