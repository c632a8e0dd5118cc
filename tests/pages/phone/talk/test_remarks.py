"""What is said at a typed table, and what a screen reader is told of the table talk."""

import pytest

from tests.pages.phone.steps import puts_down, takes_over, taps, word_of
from tests.pages.support.people import Guest
from tests.party.talk.discussions import discussing, send

BOX = "Say something"


@pytest.fixture(autouse=True)
def no_time_passes(server):
    server.clock.freeze()


def start(room, players=5):
    return discussing(room.seat(players, clue_style="typed").deal())


def says(phone, text):
    phone.fills(BOX, text)
    phone.tap("Send")


def said(room):
    return [(remark["player"], remark["text"]) for remark in room.view.get("remarks", [])]


def heard(phone):
    return phone.texts("body > [aria-live] p")


def test_a_line_stays_text_and_a_ready_one_is_read_in_each_phones_language(zed, room, devices, url):
    start(room)
    french = Guest(devices.open(f"{url}?watch", locale="fr"))
    says(zed, "<b>Why</b> & how?")
    assert (zed.control(BOX).value, zed.control(BOX).focused) == ("", True)
    taps(zed, "Bo", "Quick lines", "Bo, explain your clue.", "Quick lines")
    zed.tap("Bo", within="About")
    zed.tap("Trust me.")
    typed, *ready = french.texts(".transcript li")
    assert zed.texts(".transcript li") == [typed, "Zed: Bo, explain your clue.", "Zed: Trust me."]
    assert typed == "Zed: <b>Why</b> & how?"
    assert ready[0].startswith("Zed: Bo, explique")
    assert french.texts(".conversation :is(input, button)") == []


def test_a_line_that_quotes_a_clue_is_read_in_each_phones_language(zed, room, devices, url):
    room.seat(5, clue_style="typed").deal().advance_to("clues")
    room.give_clues(lambda player: f"<i>{player}</i>")
    german = Guest(devices.open(f"{url}?watch", locale="de"))
    send(room, "p2", "say", line="odd_clue", target="p1", clue="<i>p1</i>", wording="playful_1")
    send(room, "p1", "say", line="defend", clue="<i>p1</i>", wording="bold_2")
    zed.sees("“<i>p1</i>”? Nice try, Zed!")
    german.sees("„<i>p1</i>“? Netter Versuch, Zed!")
    german.sees("Ich sagte „<i>p1</i>“ und bleibe dabei.")


def test_a_refused_or_slowed_line_keeps_its_text_over_a_reload(server, zed, room):
    giveaway = f"my {word_of(start(room), 'p1')}"
    zed.fills(BOX, "🍵" * 82)
    zed.sees("Too long by 2 characters")
    assert not zed.control("Send").enabled
    says(zed, giveaway)
    zed.sees("That holds your word")
    zed.page.reload()
    assert (zed.control(BOX).value, said(room)) == (giveaway, [])

    while not send(room, "p1", "say", line="not_me"):
        pass
    says(zed, "Listen")
    zed.sees("Not so fast")
    zed.page.reload()
    server.skip(2)
    zed.tap("Send")
    assert (said(room)[-1], zed.control(BOX).value) == (("p1", "Listen"), "")
    assert "Listen" not in str(zed.page.storage)


def test_a_line_whose_answer_is_lost_is_not_said_twice(zed, room):
    start(room)
    zed.fills(BOX, "Once")
    zed.wait(1200)
    zed.network.lose_answers()
    zed.tap_at_once("Send")
    zed.network.reset()
    zed.sees("Zed: Once")
    assert said(room) == [("p1", "Once")]


def test_a_shared_phone_names_the_speaker_and_keeps_a_refused_line_from_the_next(shared, room):
    giveaway = f"my {word_of(start(room, 3), 'p1')}"
    takes_over(shared, BOX, "Zed")
    assert shared.texts(".holder .fit") == ["Zed"]
    says(shared, giveaway)
    shared.sees("That holds your word")
    puts_down(shared)
    takes_over(shared, BOX, "Yan")
    assert (shared.control(BOX).value, "your word, so" in shared.text) == ("", False)
    says(shared, "It is Zed")
    assert shared.texts("input, .holder") == []
    takes_over(shared, BOX, "Zed")
    taps(shared, "Quick lines", "Not me!")
    assert said(room) == [("p2", "It is Zed"), ("p1", "Not me!")]
    assert shared.texts("input, .holder") == []


def test_only_a_phone_with_the_controls_can_strike_a_line(zed, room):
    start(room)
    for text in ("Rude", "Polite"):
        send(room, "p2", "say", text=text)
    assert "Strike “Rude”" not in zed.buttons
    room.host.do("promote", player="p1")
    taps(zed, "Strike “Rude”", "Strike it")
    assert zed.texts(".transcript p") == ["Bo: Polite"]


def test_a_screen_reader_hears_a_busy_moment_once_and_then_a_pause(zed, room):
    start(room)
    zed.wait(2000)
    status = zed.texts("[role=status]")
    for player in ("p2", "p3", "p4", "p5"):
        send(room, player, "say", text=f"I am {player}")
        send(room, player, "point", target="p2" if player == "p5" else "p1")
    for player in ("p2", "p3"):
        send(room, player, "call_vote")
    assert heard(zed) == []
    zed.wait(1000)
    first = [
        "Earlier lines skipped: 1",
        *("Cy: I am p3", "Di: I am p4", "Eli: I am p5"),
        "Pointing at you: Bo, Cy, and Di",
        "Most accused: Zed",
        "Call the vote, 1 more needed",
    ]
    assert heard(zed) == first
    send(room, "p3", "say", text="I am p3")
    zed.wait(5000)
    assert heard(zed) == first
    zed.wait(6000)
    assert (heard(zed), zed.texts("[role=status]")) == (["Cy: I am p3"], status)


def test_a_screen_reader_hears_no_own_line_no_wavering_and_nothing_again_after_a_reload(zed, room):
    start(room)
    send(room, "p2", "point", target="p1")
    send(room, "p2", "say", text="Earlier")
    zed.page.reload()
    says(zed, "Mine")
    for target in ("p3", "p1", None):
        send(room, "p2", "point", target=target)
        for _ in range(3):
            zed.wait(500)
            assert heard(zed) == []

    zed.tap("Quick lines")
    send(room, "p2", "say", text="Behind a dialog")
    zed.wait(2000)
    assert heard(zed) == []
    zed.tap("Close")
    zed.wait(1000)
    assert heard(zed) == ["Bo: Behind a dialog"]
