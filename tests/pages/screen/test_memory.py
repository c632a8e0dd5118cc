"""What the host's browser keeps from one run of the server to the next."""

import json
from contextlib import contextmanager

import pytest

from spyhost.game.word import fold
from tests.cli.with_a_browser import WithABrowser
from tests.pages.screen.steps import settings_of, win_as_civilians
from tests.pages.support.people import Host
from tests.pages.support.stored import names_that_hold, stored
from tests.party.helpers import VERSION_1, give, post
from tests.support.room import Room
from tests.support.servers import Command, InProcess, free_port
from tests.support.waiting import PATIENCE, wait_until

REMEMBERED = {"spyhost.memory": json.dumps(VERSION_1)}
FULL = """const set = localStorage.setItem.bind(localStorage);
localStorage.setItem = (key, value) => { if (value.length > 50) throw Error(); set(key, value) }"""
BLOCKED = "Object.defineProperty(window, '%s', { get() { throw Error(); } });"


class Laptop(Host):
    """One browser, and servers that come and go at one address."""

    def __init__(self, page):
        super().__init__(page)
        self.port = free_port()

    @contextmanager
    def runs_a_server(self):
        with InProcess(seed=1, port=self.port) as server, Room(server) as room:
            self.page.goto(f"{server.url}/host#{server.key}")
            self.is_at("lobby")
            yield room
            self.page.goto(f"{server.url}/tv")  # a page that saves nothing, and can read it all

    @property
    def memory(self):
        return stored(self.page, "memory")


def pair_on(room):
    words = {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}
    return sorted(fold(word.partition(" (")[0]) for word in words)


def test_the_settings_a_list_and_the_played_pairs_come_back(devices):
    host, pairs = Laptop(devices.open()), []
    for run in range(3):
        with host.runs_a_server() as room:
            if run:
                host.sees(f"your settings, 1 list, and {2 * run} pairs already played")
            else:
                host.pastes("word 1,word 2\n" + "".join(f"Tea {n},Coffee {n}\n" for n in "abcdef"))
                room.host.do("settings", match=20)
            for _ in range(2):
                pairs.append(pair_on(win_as_civilians(room.seat(3).deal())))
            room.host.do("new_evening")
            wait_until(lambda: len(host.memory["played"]) == len(pairs), "the browser to save")
    assert sorted(pairs) == [[fold(f"Coffee {n}"), fold(f"Tea {n}")] for n in "abcdef"]


def test_forgetting_asks_first_and_lasts_through_a_reload(devices):
    host = Laptop(devices.open(storage=REMEMBERED))
    with host.runs_a_server() as room:
        host.sees("Judge · party")
        host.tap("Forget")
        assert host.memory == VERSION_1 | {"version": 2, "club": {}}
        host.tap("Forget")
        host.page.reload()
        assert host.memory == {"version": 2, "settings": {}, "lists": [], "played": [], "club": {}}
        assert settings_of(room)["preset"] == "classic"


def test_the_first_tables_settings_and_the_language_are_kept_while_another_is_shown(devices):
    host = Laptop(devices.open())
    with host.runs_a_server() as room:
        server = room.server
        host.page.goto(f"{server.url}/host?table={server.add_table()}#{server.key}")
        host.tap("More")
        host.fills("Language", "Deutsch")
        room.host.do("settings", preset="imposter")
        wait_until(lambda: host.memory["settings"], "the browser to save")
    with host.runs_a_server() as room:
        assert settings_of(room)["preset"] == "imposter"
        assert host.attributes("html", "lang") == ["de"]
    with Command("--lang", "fr", port=host.port) as server:
        host.page.goto(server.host_url)
        host.has("html[lang=fr] .page[data-scene=lobby]")


@pytest.mark.parametrize(
    ("text", "told", "left_under", "lists"),
    [
        ('{"version":1,"se', "was damaged", "memory_damaged_", 0),
        (json.dumps(VERSION_1).replace('"Dog"', "5"), "was damaged", "memory_damaged_", 1),
        ('{"version":3}', "A newer spyhost", "memory", 0),
    ],
    ids=["cut short", "one row", "of a later release"],
)
def test_what_cannot_be_read_is_never_erased(devices, text, told, left_under, lists):
    host = Laptop(devices.open(storage={"spyhost.memory": text}))
    with host.runs_a_server() as room:
        host.sees(told)
        room.host.do("settings", match=5)
        wait_until(lambda: host.text and room.server.web.is_memory_saved, "the browser to save")
    assert names_that_hold(host.page, text) == [left_under]
    with host.runs_a_server() as room:
        host.sees("your settings")
        assert settings_of(room)["match"] == 5
        assert len(room.view["you"]["controls"].get("lists", ())) == lists


@pytest.mark.parametrize(
    "script",
    [FULL, BLOCKED % "localStorage", BLOCKED % "indexedDB"],
    ids=["localStorage is full", "no localStorage", "no IndexedDB"],
)
def test_either_kind_of_storage_is_enough(devices, script):
    host = Laptop(devices.open(init_script=script))
    with host.runs_a_server() as room:
        give(room.server, VERSION_1)
        wait_until(lambda: host.text and room.server.web.is_memory_saved, "the browser to save")
    with host.runs_a_server():
        host.sees("From last time: your settings, 1 list, and 1 pair already played")


def test_a_browser_that_cannot_store_says_so_and_plays_on(devices):
    host = Laptop(devices.open(init_script=BLOCKED % "localStorage" + BLOCKED % "indexedDB"))
    with host.runs_a_server() as room:
        host.sees("This browser cannot store")
        room.seat(3)
        host.tap("Start the game")
        host.is_at("words")


@pytest.mark.parametrize(
    "stop", [Command.interrupt, lambda server: post(server, "/stop", {})], ids=["Ctrl+C", "Stop"]
)
def test_a_stop_in_mid_game_hands_its_pair_to_the_open_page(devices, stop):
    with Command() as server, Room(server) as room:
        host = Laptop(devices.open(server.host_url))
        pair = pair_on(room.seat(3, themes=["jobs"]).deal())
        wait_until(lambda: "themes" in host.memory["settings"], "the browser to save")
        assert host.memory["played"] == []
        stop(server)
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
    assert host.memory["played"] == [pair]


def test_a_stop_with_no_page_open_opens_one_which_loses_nothing_that_it_had(devices):
    host = Laptop(devices.open(storage=REMEMBERED))
    with WithABrowser() as server:
        with Room(server) as room:
            pair = pair_on(room.seat(3, themes=["jobs"]).deal())
        post(server, "/stop", {})
        host.page.goto(server.opens())
        host.sees("Saved for next time.")
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
    assert host.memory["played"] == [*VERSION_1["played"], pair]
    assert host.memory["lists"] == VERSION_1["lists"]
    assert host.memory["settings"] == VERSION_1["settings"] | {"themes": ["jobs"]}
