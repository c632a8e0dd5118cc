"""The big screen stores a result before it shows it, and never replaces a newer evening."""

import json

import pytest

from tests.pages.screen.steps import (
    catch_mister_white,
    civilians_word,
    from_the_menu,
    open_host,
    win_as_civilians,
)
from tests.pages.support.people import Host
from tests.pages.support.restarts import has_saved, kill, opens_the_new_link, started_again
from tests.pages.support.stored import names_that_hold, stored, stored_texts

RESULT = ".newspaper, .monitor[data-phase=over]"
CANNOT_STORE = "This browser cannot store the evening."
# While `held` is an array, each database waits in it to be opened. `refused` names some that fail.
DISK = """{
    const { open } = indexedDB;
    window.indexedDB = { ...indexedDB, open(name) {
        if (window.refused?.includes(name)) throw Error();
        if (!window.held) return open(name);
        const opening = {};
        held.push(() => {
            const real = open(name);
            real.onsuccess = () => Object.assign(opening, { result: real.result }).onsuccess();
        });
        return opening;
    } };
}"""
FILL_UP = (
    "refused = ['spyhost', 'spyhost-evening']; localStorage.setItem = () => { throw Error() }; 0"
)


@pytest.fixture
def opens(server, devices):
    def opens():
        host = open_host(devices, server, init_script=DISK)
        has_saved(host, server)
        return host

    return opens


def holds_the_disk(host):
    host.page.evaluate("window.held = []; 0")


def frees_the_disk(host):
    host.page.evaluate("held.forEach((open) => open()); held = null")


@pytest.mark.parametrize("menu", [None, "All tables"])
def test_a_result_is_shown_only_once_it_is_stored(opens, room, menu):
    room.seat(3).deal()
    host = opens()
    if menu:
        from_the_menu(host, menu)
    holds_the_disk(host)
    win_as_civilians(room)
    host.wait(1500)
    assert not host.texts(RESULT)
    frees_the_disk(host)
    assert host.texts(RESULT)
    assert CANNOT_STORE not in host.text


def test_a_result_that_dies_with_the_server_is_never_shown(server, opens, room):
    room.seat(3).deal()
    host = opens()
    host.network.refuse("part=evening")
    win_as_civilians(room)
    assert not host.texts(RESULT)
    kill(server)
    host.wait(10_000)
    assert not host.texts(RESULT)
    assert CANNOT_STORE not in host.text
    host.network.refuse()
    with started_again(server) as second:
        opens_the_new_link(host, second)
        host.sees("The game was interrupted.")
        assert not host.texts(RESULT)


def test_storage_that_hangs_delays_a_result_by_two_seconds_and_the_host_is_told(opens, room):
    room.seat(3).deal()
    host = opens()
    holds_the_disk(host)
    win_as_civilians(room)
    host.wait(2000)
    assert host.texts(RESULT)
    assert CANNOT_STORE in host.text
    frees_the_disk(host)
    assert CANNOT_STORE not in host.text


def test_storage_that_fails_is_told_in_the_middle_of_a_game_and_delays_nothing(opens, room):
    room.seat(3)
    host = opens()
    host.page.evaluate(FILL_UP)
    room.deal()
    assert CANNOT_STORE in host.text
    assert "Save the memory" in host.buttons
    host.tap("Not now")
    win_as_civilians(room)
    assert (bool(host.texts(RESULT)), CANNOT_STORE in host.text) == (True, False)
    room.advance_to("lobby")
    assert "Save the memory" in host.buttons


@pytest.mark.parametrize("is_right", [True, False])
def test_a_guess_waits_alike_whether_right_or_wrong_and_is_stamped_on_time(opens, room, is_right):
    white = catch_mister_white(room.seat(5, preset="undercover").deal())
    host = opens()
    before = host.text
    holds_the_disk(host)
    white.move("guess", text=civilians_word(room) if is_right else "Xylograph")
    host.wait(1000)
    assert host.text == before
    frees_the_disk(host)
    assert host.text != before
    host.wait(1300)
    assert host.texts("p.stamp") == []
    host.wait(200)
    assert len(host.texts("p.stamp")) == 1


@pytest.mark.parametrize("refused", [[], ["spyhost-evening"]], ids=["IndexedDB", "localStorage"])
def test_an_older_copy_never_replaces_a_newer_one(server, devices, room, refused):
    host = open_host(devices, server, init_script=f"{DISK}; refused = {json.dumps(refused)}")
    room.join("Ana")
    has_saved(host, server)
    # As for a tab whose answer has been on its way while another tab saved.
    host.page.evaluate("""{
        const real = fetch;
        window.fetch = async (path, options) => {
            const response = await real(path, options);
            const get = (name) => (name === "Evening-Order" ? "0" : response.headers.get(name));
            return { ...response, headers: { get } };
        };
    }; 0""")
    room.join("Bo")
    has_saved(host, server)
    host.page.evaluate("refused = []")
    text = stored_texts(host.page)["evening"]
    assert ('"Ana"' in text, '"Bo"' in text) == (True, False)
    assert ("spyhost.evening" in host.page.storage) == bool(refused)


def test_an_evening_is_replaced_only_once_the_club_has_been_stored_with_it(opens, room):
    win_as_civilians(room.seat(3).deal())
    host = opens()
    before = stored(host.page, "evening")
    host.network.refuse("part=rest")
    room.host.do("new_evening")
    assert stored(host.page, "evening") == before
    host.network.refuse()
    host.wait(2000)
    assert stored(host.page, "evening") != before
    assert '"civilians"' in stored_texts(host.page)["memory"]


@pytest.mark.parametrize(
    ("text", "told", "left_under"),
    [
        ('{"version":2,"eve', "was damaged", "memory_damaged_"),
        ('{"version":3}', "A newer", "evening"),
    ],
)
def test_an_evening_that_cannot_be_read_is_kept_and_blocks_no_other(
    server, devices, room, text, told, left_under
):
    storage = {"spyhost.evening": text, "spyhost.evening_order": "z"}
    host = Host(devices.open(f"{server.url}/host#{server.key}", storage=storage))
    host.sees(told)
    room.join("Ana")
    has_saved(host, server)
    assert '"Ana"' in stored_texts(host.page)["evening"]
    assert names_that_hold(host.page, text) == [left_under]


def test_forgetting_everyone_deletes_the_damaged_copies_in_both_storages(server, devices, room):
    damaged = '{"version":2,"club":{"members":[{"name":"Zoe'
    win_as_civilians(room.seat(3).deal()).advance_to("lobby")
    storage = {"spyhost.memory": damaged, "spyhost.memory_damaged_1": damaged}
    host = open_host(devices, server, storage=storage)
    has_saved(host, server)
    assert names_that_hold(host.page, damaged) == ["memory_damaged_"] * 2
    for label in ("More", "The season", "Manage the club", "Forget everyone", "Forget everyone"):
        host.tap(label)
    assert names_that_hold(host.page, damaged) == []
