"""The class's podium, the way to the report, and erasing a lesson from the browser."""

import json

import pytest

from tests.pages.screen.conftest import overview_is_current  # noqa: F401
from tests.pages.screen.steps import from_the_menu, open_host
from tests.pages.support.people import Guest
from tests.pages.support.restarts import has_saved
from tests.pages.support.stored import everything_stored, stored_texts
from tests.party.classroom.reports import begin, play
from tests.party.evening.restarts import memory_of
from tests.support.direct import DirectRoom, DirectServer


def test_each_phone_has_its_own_result_and_no_screen_a_low_place(server, devices, room, url):
    play(begin(room), caught=False)
    room.host.do("end_lesson")
    places = (place for phone in room.phones for place in phone.sync()["you"]["places"])
    here = sorted(places, key=lambda each: each["place"])
    for evening, title in ((here[0], "No. 1 of 4"), (here[-1], "Well played")):
        storage = {
            "spyhost.token": room.phone(evening["player"]).token,
            "spyhost.table": server.code,
        }
        pupil = Guest(devices.open(url, storage=storage))
        pupil.sees("Your result")
        assert pupil.texts(".recap-file .label")[1] == title
        assert not pupil.page.evaluate("() => history.state?.recap")
    host = open_host(devices, server)
    host.sees("Winner of the lesson")
    assert "evening" not in " ".join(host.texts("main, header")) and "No. " not in host.text
    host.tap("Report")
    host.sees("Maximiliana Featherstonehaugh")
    assert {"Print", "Save", "Spreadsheet (CSV)"} <= {*host.buttons}


def test_the_report_is_offered_from_the_first_game_until_a_new_evening(server, devices, room):
    host = open_host(devices, server)
    begin(room)
    host.tap("More")
    assert "Report" not in host.buttons
    host.tap("Close")
    play(room)
    room.host.do("classroom", on=False)
    room.advance_to("lobby")
    host.is_at("lobby")
    from_the_menu(host, "New evening")
    host.sees("This erases the lesson’s report.")
    host.tap("Report")
    host.sees("No finished game")


@pytest.mark.parametrize("hours_ago", [0, 7], ids=["a new evening", "a stale one"])
def test_no_pupil_stays_in_the_browser_even_in_a_damaged_copy(server, devices, room, hours_ago):
    earlier = DirectRoom(DirectServer(hours_later=-hours_ago))
    play(begin(earlier))
    evening = json.dumps(memory_of(earlier, "evening"), separators=(",", ":"))
    storage = {
        "spyhost.evening": evening.replace('"scored":[', '"scored":[7,'),
        "spyhost.memory_damaged_1": evening[: evening.index('"lesson"')],
        "spyhost.memory_damaged_2": '{"version":1,"se',
    }
    host = open_host(devices, server, storage=storage)
    if not hours_ago:
        host.sees("Maximiliana F.")
        has_saved(host, server)
        assert len([name for name in stored_texts(host.page) if "damaged" in name]) == 3
        room.host.do("new_evening")
    host.sees("was damaged")
    has_saved(host, server)
    assert "Maximiliana" not in json.dumps(everything_stored(host.page))
    assert [name for name in stored_texts(host.page) if "damaged" in name] == ["memory_damaged_2"]
