"""The filter, on a pupil's phone and on the teacher's sheet."""

import pytest

from spyhost.web.assets.cache import Assets
from tests.pages.support.people import Guest
from tests.party.classroom.classes import CLASS, start_class

REFUSED = "That can’t be sent in class. Try other words."


@pytest.fixture
def pupil(devices, url, room, server):
    server.clock.freeze()
    start_class(room, 4, clue_style="together")
    phone = Guest(devices.open(url))
    phone.tap(CLASS[4])
    phone.sees("You’re in!")
    return phone


def test_a_refused_clue_or_remark_stays_in_its_box(pupil, room):
    room.deal().advance_to("clues")
    pupil.fills("Your clue", "Sh1t")
    pupil.tap("Send the clue")
    pupil.sees(REFUSED)
    assert pupil.control("Your clue").value == "Sh1t"
    pupil.fills("Your clue", "Scunthorpe")
    pupil.tap("Send the clue")
    pupil.sees("Your clue: Scunthorpe")
    room.give_clues()
    pupil.fills("Say something", "s h i t")
    pupil.tap("Send")
    pupil.sees(REFUSED)
    assert pupil.control("Say something").value == "s h i t"
    pupil.fills("Say something", "classic")
    pupil.tap("Send")
    pupil.sees(f"{CLASS[4]}: classic")


def test_a_refused_guess_can_be_changed(pupil, room):
    room.host.do("settings", preset="undercover", white=True)
    while room.deal() and not all(phone.seat["word"] for phone in room.phones):
        room.host.move("abandon")
    room.advance_to("vote").vote({phone.id: "p5" for phone in room.phones})
    room.advance_to("guess")
    for text in ("f*ck", room.phones[0].seat["word"]):
        pupil.fills("Their word", text)
        pupil.tap("Guess")
        pupil.tap("Yes, guess")
        if text == "f*ck":
            pupil.sees(REFUSED)
            assert pupil.control("Their word").value == text
    assert room.view["phase"] != "guess"


def test_the_teachers_words_stay_covered_until_they_are_asked_for(host, room):
    start_class(room, 0)
    host.sees(CLASS[0])
    host.tap("More")
    host.tap("Word filter")
    host.fills("Also stop these (0)", "Skibidi, <b>rizz</b>,")
    host.tap("Add")
    host.sees("Also stop these (2)")
    assert "skibidi" not in host.text
    assert host.control("Also stop these (2)").value == ""
    host.fills("Let these through (0)", "damn, ?!")
    host.tap("Allow")
    host.sees("Each word needs a letter or a digit")
    assert host.control("Let these through (0)").value == "damn, ?!"
    host.tap("Show the words")
    host.tap("Remove “skibidi”")
    host.sees("Also stop these (1)")
    assert host.texts(".filter .chip bdi") == ["<b>rizz</b>"]
    assert room.host.do("filter")["filter"] == {"added": ["<b>rizz</b>"]}


@pytest.mark.parametrize("part", ["after-the-word", "options/typing", "classroom/pupil"])
def test_only_a_pupils_phone_is_sent_the_refusals_sentence(part):
    text = Assets().get(f"text/phone/{part}/en.js").body
    assert (b"error.rude" in text) == (part == "classroom/pupil")
    assert b"filter" not in text
