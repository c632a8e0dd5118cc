"""The memory in a real browser's IndexedDB, and as a file."""

import json

from tests.browser.support.people import Host
from tests.pages.screen.steps import from_the_menu
from tests.party.helpers import VERSION_1, give
from tests.support.room import Room
from tests.support.servers import InProcess
from tests.support.waiting import wait_until

EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}
SIZE_IN_THE_DATABASE = """() => new Promise((resolve) => {
    indexedDB.open("spyhost").onsuccess = ({ target }) => {
        const request = target.result.transaction("texts").objectStore("texts").get("memory");
        request.onsuccess = () => resolve(request.result?.length);
    };
})"""


def stored(host):
    return json.loads(host.page.evaluate("localStorage.getItem('spyhost.memory')") or "{}")


def test_more_than_local_storage_holds_comes_back_and_moves_out_when_deleted(
    server, offline_devices
):
    rows = [{"words": [f"cup {n:050}", f"tea {n:050}"]} for n in range(15_000)]
    lists = [{"name": name, "themes": [{"name": name, "rows": rows}]} for name in "abc"]
    host = Host.opens(offline_devices, server)
    give(server, EMPTY | {"lists": lists})
    wait_until(lambda: server.web.is_memory_saved, "the browser to save")
    assert (stored(host), host.page.evaluate(SIZE_IN_THE_DATABASE) > 5_500_000) == ({}, True)
    host.page.goto("about:blank")
    server.stop()
    with InProcess(port=server.port) as again, Room(again) as room:
        host.page.goto(f"{again.url}/host#{again.key}")
        host.sees("From last time: 3 lists")
        assert [each["pairs"] for each in room.view["you"]["controls"]["lists"]] == [15_000] * 3
        room.host.do("forget")
        wait_until(lambda: again.web.is_memory_saved, "the browser to save")
        assert (stored(host), host.page.evaluate(SIZE_IN_THE_DATABASE)) == (EMPTY, None)


def test_the_memory_comes_from_a_file_and_goes_into_one(server, offline_devices, tmp_path):
    def load(text):
        (tmp_path / "memory.json").write_text(text, encoding="utf-8-sig")
        with host.page.expect_file_chooser() as chooser:
            from_the_menu(host, "Load a memory file")
        chooser.value.set_files(tmp_path / "memory.json")

    host = Host.opens(offline_devices, server)
    load('[["Tea", "Coffee"]]')
    host.sees("That is not a memory file")
    host.page.evaluate("navigator.storage.persist = async () => (window.persists = true); 0")
    load(json.dumps(VERSION_1))
    host.sees("The memory file is loaded.")
    wait_until(lambda: stored(host) == VERSION_1 and host.page.evaluate("window.persists"))
    with host.page.expect_download() as download:
        from_the_menu(host, "Save the memory as a file")
    assert json.loads(download.value.path().read_bytes()) == VERSION_1
