"""The recap at its fullest, and the picture that both pages draw of it."""

import re

import pytest
from PIL import Image

from spyhost.wire import recap as wire
from tests.browser.layout.test_layout import PHONES, PROJECTORS, faults_at
from tests.browser.layout.tour import LONGEST_NAMES, LONGEST_WORDS, Moment
from tests.browser.support.people import Guest
from tests.pages.support.table import script_seat
from tests.party.helpers import win

PAPER, FOX = (0xF5, 0xEC, 0xD7), (0xFF, 0x94, 0x42)


def saved(person, control):
    with person.page.expect_download() as download:
        person.tap(control)
    assert re.fullmatch(r"spyhost-\d{4}-\d\d-\d\d\.png", download.value.suggested_filename)
    picture = Image.open(download.value.path())
    assert (picture.format, picture.width) == ("PNG", 1200)
    return picture.convert("RGB")


def pixels_of(colour, picture):
    return next((count for count, each in picture.getcolors(2**24) if each == colour), 0)


def test_the_host_and_a_guest_save_a_picture_once_the_server_has_stopped(
    server, offline_devices, url, room
):
    ana = Guest.joins(offline_devices, url, "Ana")
    script_seat(room, ana)
    win(room.seat(3), "spies")
    host = Guest(offline_devices.laptop(f"{server.url}/host#{server.key}"))
    host.tap("More")
    host.tap("End the evening")
    ana.sees("Your evening")
    server.web.hub.stop()
    server.stop()
    host.sees("The host has stopped the game.")

    of_all = saved(host, "Save as a picture")
    ana.tap("Save as a picture")
    own = saved(ana, ana.page.get_by_role("link", name="Download"))
    assert pixels_of(PAPER, of_all) > 100_000
    assert own.height > of_all.height
    assert pixels_of(FOX, own) > pixels_of(FOX, of_all) + 500  # her own portrait

    with ana.page.expect_popup() as opened:
        ana.tap(ana.page.locator(".recap-picture canvas"))
    opened.value.wait_for_load_state()
    assert opened.value.locator("img").evaluate("image => image.naturalWidth") == 1200


def fullest(winners, players):
    """Every list at its limit, with the longest names and words."""
    faces = [wire.Face(name, badge) for badge, name in enumerate(LONGEST_NAMES)]

    def people(first, count, others=0):
        return wire.People(tuple(faces[first : first + count]), others)

    others = {1: [people(6, 1), people(3, 6, 99)], 2: [people(3, 6, 99)]}.get(winners, [])
    return wire.Recap(
        at=1_798_700_000,
        games=120,
        players=800,
        tables=40,
        places=(
            wire.RecapPlace(people(0, min(6, winners), max(0, winners - 6)), 1, 120),
            *(wire.RecapPlace(each, winners + at, 100) for at, each in enumerate(others, 1)),
        ),
        champions=tuple(wire.Champion(people(at, at + 1), 48, "WMWM") for at in range(5)),
        awards=tuple(
            wire.RecapAward(kind, people(at, 2), 100)
            for at, kind in enumerate(("sharpest", "survivor", "scapegoat"))
        ),
        moments=(
            wire.Moment("right_guess", people(0, 1), word=LONGEST_WORDS[0]),
            wire.Moment("clear_mistake", people(8, 1), 19, 20),
            wire.Moment("long_game", people(0, 6, 9), 12),
            wire.Moment("got_away", people(3, 3), word=LONGEST_WORDS[1]),
        ),
        here=tuple(wire.PlayersEvening(each, 800, 100, 12) for each in players),
    )


def put_up(server, recap):
    with server.party.locked():
        server.table.recap.fill(recap)
        server.table.audience.note_change()


@pytest.mark.parametrize("language", ["fr", pytest.param("ar", marks=pytest.mark.slow)])
def test_the_fullest_recap_fits_both_pages(server, devices, url, room, language):
    players = [room.join(name).id for name in LONGEST_NAMES[:5]]
    screen = devices.laptop(f"{server.url}/host?lang={language}#{server.key}", speed=0)
    phone = devices.phone(f"{url}?watch", locale=language)
    faults = []
    for winners in (1, 2, 40):
        put_up(server, fullest(winners, players))
        for page in (screen, phone):
            page.locator(f".recap-winners[data-size='{min(6, winners)}']").wait_for()
        faults += faults_at(Moment(f"phone of {winners}", phone, True), *PHONES[0])
        for tab in range(4 if winners == 1 else 1):
            screen.locator(".recap-tabs button").nth(tab).evaluate("tab => tab.onclick()")
            for size in PROJECTORS[:2]:
                faults += faults_at(Moment(f"tab {tab} of {winners}", screen, False), *size)
    assert not faults, "\n".join(faults)
