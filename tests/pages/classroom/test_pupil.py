"""A pupil's phone."""

import pytest

from tests.pages.support.people import Guest
from tests.pages.support.table import names

LONG = "Maximilian Alexander von Habsburg"


@pytest.fixture
def phone(devices, url):
    return lambda: Guest(devices.open(url))


@pytest.fixture
def register(room):
    room.host.do("classroom", on=True, names=["Sam", LONG, "Ana", "Sam", "Bo"])


def picks(pupil, name):
    pupil.tap(name)
    pupil.sees("You’re in!")
    return pupil


@pytest.mark.usefixtures("register")
def test_a_pupil_picks_a_name_and_can_put_a_wrong_pick_right(phone, room):
    pupil = phone()
    pupil.sees("Tap your name")
    assert pupil.texts(".register button") == ["Ana", "Bo", LONG, "Sam", "Sam 2"]
    assert pupil.texts("input") == []
    picks(pupil, "Sam 2").tap("I’m not Sam 2")
    picks(pupil, LONG).page.reload()
    pupil.sees("Your teacher starts the game.")
    assert names(room) == ["Maximilian H."]


@pytest.mark.usefixtures("register")
def test_a_name_that_is_taken_keeps_its_place_and_can_be_asked_for(phone, room):
    pupil = phone()
    pupil.sees("Tap your name")
    room.join("Ana")
    pupil.has(".register button:first-child[data-taken]")
    pupil.tap("Ana (taken)")
    pupil.tap("Ask the teacher")
    pupil.has("p.title")
    room.host.do("approve_all_claims")
    [claim] = room.view["you"]["controls"]["claims"]
    room.host.do("answer_claim", number=claim["number"], approve=True)
    pupil.sees("You’re in!")


@pytest.mark.usefixtures("register")
def test_a_latecomer_finds_the_free_names_first_and_is_told_their_group(phone, room):
    room.join("Ana"), room.join("Bo")
    pupil = phone()
    pupil.sees("Tap your name")
    assert pupil.texts(".register button") == [LONG, "Sam", "Sam 2", "Ana", "Bo"]
    picks(pupil, "Sam 2").sees("Your teacher starts the game.")
    assert "civilians" not in pupil.text
    room.deal()
    pupil.sees("Your group: Ana and Bo")


def test_a_form_that_was_open_before_the_switch_gives_way_to_the_register(phone, room):
    pupil = phone()
    pupil.fills("Your name", "Butthead")
    room.host.do("classroom", on=True, names=["Ana"])
    pupil.tap("Join")
    picks(pupil, "Ana")


def test_code_names_need_one_tap_and_a_friend_can_share_the_phone(phone, room):
    room.host.do("classroom", on=True)
    pupil = phone()
    pupil.sees("you get a code name")
    picks(pupil, "Join").tap("Add a friend to this phone")
    pupil.sees("Your friend gets a code name")
    pupil.tap("Add a friend to this phone")
    pupil.sees("2 players")
    other = phone()
    other.tap("I was on another phone")
    other.tap(f"{names(room)[1]} (taken)")
    other.tap("Ask the teacher")
    other.sees(f"{names(room)[1]}’s seat")


@pytest.mark.usefixtures("register")
def test_eyes_front_hides_the_card_and_the_menu_offers_no_way_out(phone, room):
    pupil = picks(phone(), "Ana")
    room.join("Bo"), room.join("Sam")
    room.deal()
    pupil.uncovers_card()
    pupil.tap("Menu")
    pupil.sees("Add a friend to this phone")
    assert [it for it in pupil.buttons if it.startswith(("Leave", "Sit", "Change", "I’m"))] == []
    room.host.do("eyes_front", on=True)
    pupil.sees("Eyes front!")
    assert (pupil.dialog, pupil.texts(".card"), pupil.texts("footer button")) == (None, [], [])
    room.host.do("eyes_front", on=False)
    pupil.has(".card")
    assert pupil.texts(".card .fit") == []


def test_a_party_fetches_nothing_of_the_classroom(join):
    assert [path for path in join("Zed").network.requested if "classroom" in path] == []
