"""What a phone is sent: little, and enough to recover when some of it goes missing."""

import json

import pytest
from playwright.sync_api import expect

from spyhost.web.assets import locales
from tests.bench import traffic
from tests.browser.support.people import Guest

# Loses the next change on its way to the page, when asked to.
LOSSY_SOCKETS = """(() => {
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(listener) {
            set.call(this, listener && ((event) => {
                const isLost = window.losesOne && event.data.startsWith('{"type":"change"');
                if (isLost) window.losesOne = false;
                else listener(event);
            }));
        },
    });
})();"""


@pytest.mark.parametrize("language", locales.languages())
def test_the_first_phone_of_twelve_gets_its_word_in_30_kb(devices, language):
    assert 10_000 < traffic.to_the_word(devices, language) <= 30_000


def test_a_game_of_four_rounds_takes_45_kb_in_the_longest_language(devices):
    assert 10_000 < traffic.through_a_game(devices, "ar") <= 45_000


def test_a_second_visit_takes_3_kb(devices):
    assert 500 < traffic.second_visit(devices, "ar") < 3_000


@pytest.mark.parametrize("later_guests", [["Cy"], []], ids=["in the middle", "the last"])
def test_a_phone_that_misses_a_change_catches_up_by_itself(server, room, devices, later_guests):
    page = devices.phone()
    page.add_init_script(LOSSY_SOCKETS)
    page.goto(f"{server.public_url}/{server.code}")
    guest = Guest(page, "Ana")
    guest.gives_name()
    guest.is_at("lobby")
    page.evaluate("window.losesOne = true")
    for name in ["Bo", *later_guests]:
        room.join(name)
    expect(page.locator(".roster")).to_contain_text("Bo")
    assert page.evaluate("window.losesOne") is False


@pytest.mark.parametrize(("preset", "cards"), [("undercover", 3), ("imposter", 2)])
def test_every_role_is_sent_as_many_bytes_and_fetches_the_same_files(
    server, room, devices, preset, cards
):
    room.host.do("settings", preset=preset, twists=["lovers", "avenger"])
    guests, sizes, files = [], {}, {}
    for name in ("Ana", "Bo", "Cy", "Di"):
        page = devices.phone()
        heard, asked = sizes.setdefault(name, []), files.setdefault(name, set())

        def note(text, heard=heard):
            if "game" in json.loads(text).get("view", {}):
                heard.append(len(text.encode()))

        page.on("websocket", lambda socket, note=note: socket.on("framereceived", note))
        page.on("request", lambda request, asked=asked: asked.add(request.url))
        page.goto(f"{server.public_url}/{server.code}")
        guests.append(Guest(page, name))
        guests[-1].gives_name()
        guests[-1].is_at("lobby")
    room.deal()
    assert len({guest.reads_card() for guest in guests}) == cards
    assert all(each == sizes["Ana"] != [] for each in sizes.values())
    static = [{url for url in each if url.endswith((".js", ".css"))} for each in files.values()]
    assert all(each == static[0] for each in static)
