import pytest

from tests.pages.support.people import Guest
from tests.pages.support.table import names
from tests.party.helpers import NONCE, post, win

LAST_WEEKS = {"spyhost.nonce": NONCE, "spyhost.name": "Zed", "spyhost.seen": "KQZM/1/p1"}


@pytest.fixture
def regular(room, devices, url):
    """Zed played with the tenth character on an earlier evening, and has scanned again."""
    room.phones.append(zed := room.arrive("Zed", nonce=NONCE))
    zed.do("choose_badge", badge=9)
    for _ in range(2):
        win(room.seat(4), "civilians")
    room.advance_to("lobby")
    room.phones.pop(0).do("leave")
    post(room.server, "/memory/saved", {})  # as a big screen does, so that no phone waits for it
    phone = Guest(devices.open(url, storage={**LAST_WEEKS, "spyhost.token": "of last week"}))
    phone.sees("Welcome back!")
    return phone


def test_a_regular_joins_with_one_tap_and_is_shown_the_remark(regular, room):
    regular.tap("Join as Zed")
    regular.has(".club-remark")
    assert [each["badge"] for each in room.view["players"] if each["name"] == "Zed"] == [9]


def test_somebody_else_gets_an_empty_form(regular, room):
    regular.tap("I am somebody else")
    field = regular.control("Your name")
    assert (field.value, field.focused) == ("", True)
    regular.name = "Yan"
    regular.sits_down()
    assert "Yan" in names(room)
    assert "Zed" not in names(room)


def test_a_regular_whose_name_is_taken_is_told_so(regular, room):
    room.join("Zed")
    regular.tap("Join as Zed")
    regular.sees("That name is at the table")
    assert regular.control("Your name").enabled


def test_a_first_time_phone_fetches_nothing_of_the_club(regular, room, join):
    phone = join("Yan")
    assert "club_remark" in room.view
    fetched = [
        any("regulars" in url for url in each.network.requested) for each in (regular, phone)
    ]
    assert fetched == [True, False]
