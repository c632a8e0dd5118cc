"""What a browser remembers, and what happens when it cannot."""

import json

import pytest

from spyhost.web.assets import locales
from tests.pages.support.people import Guest, Host
from tests.pages.support.table import names
from tests.tiers import ROOT

OF_1_0 = ROOT / "tests" / "data" / "storage-of-92dccf3.json"
NONCE = "1234567890" * 6
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"
FULL_STORAGE = "localStorage.setItem = () => { throw Error() }"


def test_what_release_1_0_stored_is_honoured(server, room, devices, url):
    def opens(device, address, token=None):
        values = {"<key>": server.key, "<table>": server.code, "<nonce>": NONCE, "<token>": token}
        recorded = json.loads(OF_1_0.read_text(encoding="utf-8"))[device]
        live = {name: values.get(value, value) for name, value in recorded.items()}
        return devices.open(address, storage={name: live[name] for name in live if live[name]})

    before = room.connect()
    before.do("join", table=server.code, name="Zoé", nonce=NONCE)
    seated = Guest(opens("phone", url.removesuffix(server.code), before.token))
    assert (seated.texts("header .fit"), seated.attributes("html", "lang")) == (["Zoé"], ["fr"])

    # A phone whose `welcome` never arrived has no token, and its nonce finds the same seat.
    unwelcomed = Guest(opens("phone", url))
    unwelcomed.tap(None, within="footer")
    unwelcomed.is_at("lobby")
    assert names(room) == ["Zoé"]

    host = Host(opens("screen", f"{server.url}/host"))
    host.is_at("lobby")
    assert {"Settings", "Sound on (M)"} <= set(host.buttons)


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["refused", "full"])
def test_pages_without_storage_play_and_outlast_a_reload(server, devices, join, script):
    ana = join("Ana", init_script=script)
    host = Host(devices.open(f"{server.url}/host#{server.key}", init_script=script))
    for person, text in ((ana, "You’re in!"), (host, "Ana")):
        person.page.reload()
        person.sees(text)


def test_each_phone_follows_its_browser_and_remembers_its_switch(devices, url):
    for tag, language in (("es-MX", "es"), ("zh-CN", "zh"), ("fi-FI", "en")):
        guest = Guest(devices.open(url, locale=tag))
        assert guest.headline == locales.texts(language)["title"]
    guest.fills("Language", "Français")
    guest.sees(locales.texts("fr")["title"])
    guest.page.reload()
    assert guest.attributes("html", "lang") == ["fr"]
