"""What the big screen says from the deal to the vote."""

from tests.pages.screen.steps import win_as_civilians
from tests.pages.support.table import name_of


def test_a_timer_counts_down_and_pauses(server, host, room):
    server.clock.freeze()
    room.seat(3, clue_seconds=600).deal().advance_to("clues")
    host.wait(2000)
    assert host.texts(".timer") == ["9:58"]
    host.tap("Pause")
    host.sees("Intermission")
    host.wait(5000)
    assert host.texts(".timer small") == ["paused"]
    host.tap("Resume")
    assert not room.view["timer"]["paused"]


def test_a_lost_turn_and_the_clock_of_the_discussion(server, host, room):
    first, second, _ = room.seat(3, clue_seconds=3).deal().advance_to("clues").view["order"]
    server.clock.freeze()
    while room.view["speaker"] == first:
        server.skip(1)
    room.phone(second).move("next")
    assert host.texts(".stalls small")[:2] == ["time ran out", "✓ spoke"]

    room.host.move("next")
    server.skip(20)
    host.page.reload()
    host.page.evaluate("Date.now = () => 0; 0")  # The time of day must have no part in it.
    host.wait(2000)
    assert host.texts(".clock b") == ["0:22"]


def test_the_discussion_says_who_is_hidden_and_each_game_has_other_lines(server, host, room):
    questions, lines = set(), set()
    for _ in range(4):
        server.skip(2)
        room.seat(3).deal()
        while room.view["awaits"] != "discussion":
            room.host.move("next")
        assert host.texts(".still-hidden b") == ["1 spy"]
        questions.update(host.texts(".talking-point"))
        win_as_civilians(room)
        host.tap("Unmasked")
        lines.update(host.texts(".pull-quote"))
    assert (len(questions), len(lines)) == (4, 4)


def test_a_show_of_hands_is_counted_down(host, room):
    room.seat(3, voting="hands").deal().advance_to("vote")
    for call in ("3", "2", "1", "Point!"):
        assert host.headline == call
        host.wait(900)


def test_ties_and_void_ballots_are_explained(host, room):
    room.seat(6, clue_style="typed", twists=["judge"]).deal().advance_to("vote")
    judge = room.view["judge"]
    other, leaver = [each for each in room.with_role("civilian") if each != judge][:2]
    room.vote({judge: other, other: judge})
    room.host.move("next")
    host.sees(f"{name_of(room, judge)}, the Judge, is one of the tied, and cannot decide.")
    one, two = (name_of(room, each) for each in room.advance_to("clues").view["order"])
    host.sees(f"Tie-break between {one} and {two}")
    room.advance_to("vote").vote({judge: other})
    room.phone(leaver).do("leave")
    host.sees("The votes cast so far do not count.")


def test_a_changed_vote_and_ballots_in_place_of_hands_are_announced(host, room):
    room.seat(1).host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    room.host.do("remove", player=room.view["players"][-1]["id"])
    host.sees("Show of hands")
    room.join("Eli")
    host.sees("Votes are now secret ballots")
    ana, bo, cy, _ = room.deal().advance_to("vote").view["candidates"]
    for target in (bo, cy):
        room.vote({ana: target})
    assert host.toast == "Ana’s vote was changed."


def test_imposter_names_no_theme_that_is_no_category(host, room):
    room.seat(3, preset="imposter", themes=["food"]).deal()
    host.sees("Theme: Food")
    room.seat(3, themes=["classic"]).deal()
    host.sees("Tap the card on your phone.")
    assert "Theme" not in host.text


def test_after_a_stop_nothing_of_the_game_is_left_on_show(server, host, room):
    room.seat(3).deal().advance_to("vote")
    host.tap("More")
    server.web.hub.stop()
    server.stop()
    hint = "To carry on, start spyhost again on the laptop."
    assert host.text == f"The host has stopped the game.{hint}"
    assert not host.texts("dialog, .qr")
