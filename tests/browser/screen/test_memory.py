import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from spyhost.game.word import fold
from tests.browser.support.people import Host
from tests.cli.with_a_browser import WithABrowser
from tests.party.helpers import VERSION_1, add_table, controls, give, post, win, words_on
from tests.support.room import Room
from tests.support.servers import Command, InProcess, free_port
from tests.support.waiting import PATIENCE, wait_until

EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}
IN_THE_DATABASE = """() => new Promise((resolve) => {
    indexedDB.open("spyhost").onsuccess = ({ target }) => {
        const request = target.result.transaction("texts").objectStore("texts").get("memory");
        request.onsuccess = () => resolve(request.result);
    };
})"""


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


def is_saved(room):
    wait_until(lambda: room.server.web.is_memory_saved, "the browser to save")


def on_every_page(host, script):
    host.page.add_init_script(f"if (location.host) {{ {script} }}")


def has_stored(host, text):
    on_every_page(
        host,
        f'if (!localStorage["spyhost.key"]) localStorage["spyhost.memory"] = {json.dumps(text)};',
    )


def test_four_evenings_bring_back_the_settings_and_the_list_and_repeat_no_pair(host, evening):
    pairs = []
    for number in range(4):
        with evening() as room:
            if number:
                host.sees(f"your settings, 1 list, and {10 * number} pairs already played")
            else:
                host.tap("Settings")
                rows = "".join(f"Tea {n},Coffee {n}\n" for n in "abcdefghijklmnopqrst")
                host.pastes(f"word 1,word 2\n{rows}")
                host.sees("20 pairs, switched on")
                room.host.do("settings", themes=["Pasted list 1", "practice"])
            room.seat(3)
            for _ in range(10):
                win(room, "civilians")
                pairs.append(words_on(room.phones))
            wait_until(lambda: len(stored(host).get("played", ())) == len(pairs))
    assert len(set(pairs)) == 40


def test_forgetting_asks_first_and_lasts_and_a_reload_brings_nothing_back(host, evening):
    has_stored(host, json.dumps(VERSION_1))
    with evening() as room:
        host.sees("Judge · party")
        host.tap("Forget")
        host.tap("Forget")
        wait_until(lambda: stored(host) == EMPTY)
        host.page.reload()
        host.sees("A spy gets a similar one")
        assert controls(room.host)["settings"]["preset"] == "classic"


def test_the_first_tables_settings_and_the_language_are_kept_while_another_is_shown(host, evening):
    with evening() as room:
        url = f"{room.server.url}/host?table={add_table(room)}#{room.server.key}"
        host.page.goto("about:blank")
        host.page.goto(url)
        host.tap("More")
        host.page.locator("dialog select").select_option(label="Deutsch")
        expect(host.page.locator("html")).to_have_attribute("lang", "de")
        room.host.do("settings", preset="imposter")
        is_saved(room)
    with evening() as room:
        wait_until(lambda: controls(room.host)["settings"]["preset"] == "imposter")
        expect(host.page.locator("html")).to_have_attribute("lang", "de")
    with Command("--lang", "fr", port=room.server.port) as server:
        host.page.goto("about:blank")
        host.page.goto(server.host_url)
        host.is_at("lobby")
        expect(host.page.locator("html")).to_have_attribute("lang", "fr")


def test_more_than_local_storage_holds_comes_back_and_moves_out_when_it_is_deleted(host, evening):
    rows = [{"words": [f"cup {n:050}", f"tea {n:050}"]} for n in range(15_000)]
    lists = [{"name": name, "themes": [{"name": name, "rows": rows}]} for name in "abc"]
    with evening() as room:
        assert give(room.server, EMPTY | {"lists": lists}) == {"type": "ok"}
        is_saved(room)
        assert (stored(host), len(host.page.evaluate(IN_THE_DATABASE)) > 5_500_000) == ({}, True)
    with evening() as room:
        host.sees("From last time: 3 lists")
        assert [each["pairs"] for each in controls(room.host)["lists"]] == [15_000] * 3
        room.host.do("forget")
        is_saved(room)
        assert (stored(host), host.page.evaluate(IN_THE_DATABASE)) == (EMPTY, None)


def test_the_memory_goes_into_a_file_and_comes_back_from_it(host, evening, tmp_path):
    def loads(path):
        host.tap("More")
        with host.page.expect_file_chooser() as chooser:
            host.tap("Load a memory file")
        chooser.value.set_files(path)

    on_every_page(host, "navigator.storage.persist = async () => (window.persists = true);")
    has_stored(host, json.dumps(VERSION_1))
    with evening() as room:
        host.sees("From last time")
        wait_until(lambda: host.page.evaluate("window.persists"))
        host.tap("More")
        with host.page.expect_download() as download:
            host.tap("Save the memory as a file")
        saved = download.value.path().read_text(encoding="utf-8")
        assert json.loads(saved) == VERSION_1
        room.host.do("forget")
        wait_until(lambda: stored(host) == EMPTY)
        (tmp_path / "other.json").write_text('[["Tea", "Coffee"]]')
        loads(tmp_path / "other.json")
        host.sees("That is not a memory file")
        (tmp_path / "edited.json").write_text(saved, encoding="utf-8-sig")
        loads(tmp_path / "edited.json")
        host.sees("The memory file is loaded.")
        wait_until(lambda: stored(host) == VERSION_1)


@pytest.mark.parametrize(
    ("text", "told", "left_under", "lists"),
    [
        ('{"version":1,"se', "was damaged", "memory_damaged_", 0),
        (json.dumps(VERSION_1).replace('"Dog"', "5"), "was damaged", "memory_damaged_", 1),
        ('{"version":2}', "A newer spyhost", "memory", 0),
    ],
    ids=["cut short", "one row", "of a later release"],
)
def test_what_cannot_be_read_is_never_erased(host, evening, text, told, left_under, lists):
    has_stored(host, text)
    with evening() as room:
        host.sees(told)
        room.host.do("settings", match=5)
        is_saved(room)
    storage = host.page.evaluate("({ ...localStorage })")
    assert [name.rstrip("0123456789") for name in storage if storage[name] == text] == [
        f"spyhost.{left_under}"
    ]
    with evening() as room:
        host.sees("your settings")
        assert controls(room.host)["settings"]["match"] == 5
        assert len(controls(room.host).get("lists", ())) == lists


FULL = """const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
    if (value.length > 50) throw new DOMException("", "QuotaExceededError");
    set.call(this, key, value);
};"""
BLOCKED = "Object.defineProperty(window, '%s', { get() { throw new Error(); } });"


@pytest.mark.parametrize("script", [FULL, BLOCKED % "localStorage", BLOCKED % "indexedDB"])
def test_either_kind_of_storage_is_enough(host, evening, script):
    on_every_page(host, script)
    with evening() as room:
        give(room.server, VERSION_1)
        is_saved(room)
    with evening():
        host.sees("From last time: your settings, 1 list, and 1 pair already played")


def test_a_browser_that_cannot_store_says_so_and_plays_on(host, evening):
    on_every_page(host, BLOCKED % "localStorage" + BLOCKED % "indexedDB")
    with evening() as room:
        host.sees("This browser cannot store")
        room.seat(3)
        host.tap("Start the game")
        host.is_at("words")


def pair_in_play(room):
    room.seat(3, themes=["jobs"]).deal()
    return sorted(fold(word.partition(" (")[0]) for word in words_on(room.phones))


@pytest.mark.parametrize("stop", [Command.interrupt, lambda server: post(server, "/stop", {})])
def test_a_stop_in_mid_game_hands_its_pair_to_the_open_page(host, stop):
    with Command() as server, Room(server) as room:
        host.page.goto(server.host_url)
        room.host.do("settings", match=3)
        wait_until(lambda: stored(host).get("settings"))
        pair = pair_in_play(room)
        wait_until(lambda: "themes" in stored(host)["settings"])
        assert stored(host)["played"] == []
        stop(server)
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
        assert stored(host)["played"] == [pair]


def test_a_stop_with_no_page_open_opens_one_which_loses_nothing_that_it_had(host):
    has_stored(host, json.dumps(VERSION_1))
    with WithABrowser() as server:
        with Room(server) as room:
            pair = pair_in_play(room)
        post(server, "/stop", {})
        host.page.goto(server.opens())
        host.sees("Saved for next time.")
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
    assert stored(host)["played"] == [*VERSION_1["played"], pair]
    assert stored(host)["lists"] == VERSION_1["lists"]
    assert stored(host)["settings"] == VERSION_1["settings"] | {"themes": ["jobs"]}
