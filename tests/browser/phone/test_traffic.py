"""What a phone is sent: little, and the same for every role."""

import json

import pytest

from spyhost.web.assets import locales
from tests.bench import traffic
from tests.browser.support.people import Guest

LONGEST = "ar"
LANGUAGES = [
    pytest.param(code, marks=[] if code == LONGEST else pytest.mark.slow)
    for code in locales.languages()
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_phone_of_twelve_gets_its_word_in_27_kb(devices, language):
    assert 10_000 < traffic.to_the_word(devices, language) < 27_000


def test_four_rounds_with_pointing_take_45_kb_in_the_longest_language(devices):
    assert 10_000 < traffic.through_a_game(devices, LONGEST) <= 45_000


def test_a_second_visit_takes_3_kb(devices):
    assert 500 < traffic.second_visit(devices, LONGEST) < 3_000


@pytest.mark.parametrize(("preset", "cards"), [("undercover", 3), ("imposter", 2)])
def test_every_role_is_sent_as_many_bytes_and_fetches_the_same_files(
    url, room, devices, preset, cards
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
        page.goto(url)
        guests.append(Guest(page, name))
        guests[-1].gives_name()
        guests[-1].is_at("lobby")
    room.deal()
    assert len({guest.reads_card() for guest in guests}) == cards
    assert all(each == sizes["Ana"] != [] for each in sizes.values())
    static = [{url for url in each if url.endswith((".js", ".css"))} for each in files.values()]
    assert all(each == static[0] for each in static)
