"""The memory in a real browser's IndexedDB, and as a file."""

import json
import re

from tests.browser.support.people import Host
from tests.pages.screen.steps import from_the_menu
from tests.pages.support.stored import stored, stored_texts
from tests.party.helpers import VERSION_1, give
from tests.support.room import Room
from tests.support.servers import InProcess
from tests.support.waiting import wait_until

EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}


def test_more_than_local_storage_holds_comes_back_and_goes_when_forgotten(server, offline_devices):
    rows = [{"words": [f"cup {n:050}", f"tea {n:050}"]} for n in range(15_000)]
    lists = [{"name": name, "themes": [{"name": name, "rows": rows}]} for name in "abc"]
    host = Host.opens(offline_devices, server)
    give(server, EMPTY | {"lists": lists})
    wait_until(lambda: server.web.is_memory_saved, "the browser to save")
    assert len(stored_texts(host.page)["memory"]) > 5_500_000
    host.page.goto("about:blank")
    server.stop()
    with InProcess(port=server.port) as again, Room(again) as room:
        host.page.goto(f"{again.url}/host#{again.key}")
        host.sees("From last time: 3 lists")
        assert [each["pairs"] for each in room.view["you"]["controls"]["lists"]] == [15_000] * 3
        room.host.do("forget")
        wait_until(lambda: again.web.is_memory_saved, "the browser to save")
        assert stored(host.page, "memory")["lists"] == []


def test_the_memory_comes_from_a_file_and_goes_into_one(server, offline_devices, tmp_path):
    def opens(text):
        (tmp_path / "memory.json").write_text(text, encoding="utf-8-sig")
        with host.page.expect_file_chooser() as chooser:
            from_the_menu(host, "Open a memory")
        chooser.value.set_files(tmp_path / "memory.json")

    host, whole = Host.opens(offline_devices, server), json.dumps(VERSION_1)
    for text, told in (
        ('[["Tea", "Coffee"]]', "That is not a memory"),
        (whole[:-30], "That memory is damaged"),
        ('{"version": 3}', "A newer spyhost saved"),
        ("", "That is not a memory"),
        (whole.replace('"Dog"', "5"), "That memory is damaged"),
    ):
        opens(text)
        host.sees(told)
    assert stored(host.page, "memory")["lists"] == []
    host.page.evaluate("navigator.storage.persist = async () => (window.persists = true); 0")
    opens(whole)
    host.sees("That memory has been added")
    wait_until(lambda: host.page.evaluate("window.persists"), "the browser to save")
    with host.page.expect_download() as download:
        from_the_menu(host, "Save the memory")
    assert re.fullmatch(r"spyhost-memory-\d{4}-\d\d-\d\d\.json", download.value.suggested_filename)
    saved = json.loads(download.value.path().read_bytes())
    assert (saved["version"], saved["lists"]) == (2, VERSION_1["lists"])
