"""Today's pages, in a browser that release 1.0 has left its memories in."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host

STORAGE = Path(__file__).parents[2] / "data" / "storage-of-92dccf3.json"
NONCE = "1234567890" * 6


def storage(device, origin, values):
    recorded = json.loads(STORAGE.read_text(encoding="utf-8"))[device]
    live = {name: values.get(value, value) for name, value in recorded.items()}
    items = [{"name": name, "value": value} for name, value in live.items() if value]
    return {"origins": [{"origin": origin, "localStorage": items}]}


def test_the_seat_name_language_key_and_mute_are_honoured(server, room, devices):
    before = room.connect()
    before.do("join", table=server.code, name="Zoé", nonce=NONCE)
    values = {"<key>": server.key, "<table>": server.code, "<nonce>": NONCE}

    def phone(path, token):
        remembered = storage("phone", server.public_url, values | {"<token>": token})
        return Guest(devices.phone(server.public_url + path, storage_state=remembered))

    seated = phone("/", before.token)
    seated.is_at("lobby")
    seated.sees("Zoé")
    expect(seated.page.locator("html")).to_have_attribute("lang", "fr")

    # A phone whose `welcome` never arrived has no token, and its nonce finds the same seat.
    unwelcomed = phone(f"/{server.code}", None)
    name = unwelcomed.page.get_by_role("textbox")
    expect(name).to_have_value("Zoé")
    name.press("Enter")
    unwelcomed.is_at("lobby")
    assert [player["name"] for player in room.view["players"]] == ["Zoé"]

    remembered = storage("screen", server.url, values)
    host = Host(devices.laptop(f"{server.url}/host", storage_state=remembered))
    host.is_at("lobby")
    expect(host.button("Settings")).to_be_visible()
    expect(host.button("Sound on (M)")).to_be_visible()
