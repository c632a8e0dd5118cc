"""A phone that has been given the host's controls."""

import pytest

from tests.pages.phone.steps import taps
from tests.pages.support.table import deal_until, id_of, script_seat


@pytest.fixture
def hosting(zed, room):
    room.host.do("promote", player=id_of(room, "Zed"))
    return zed


def test_a_promoted_phone_runs_the_table(zed, host):
    taps(host, "Players", "Zed", "Give their phone the controls")
    taps(zed, "Players", "Cy", "Remove", "Remove", "Close")
    zed.sees("3 civilians, 1 spy")
    zed.tap("Start the game")
    host.is_at("words")


def test_a_second_tap_on_got_it_does_not_start_the_clues(hosting, room):
    room.deal()
    taps(hosting, "Show my word", "Got it")
    hosting.tap_at_once("Start the clues")
    assert not hosting.dialog
    hosting.tap("Start the clues")
    assert "Bo, Cy, Di, and Eli are not ready" in hosting.dialog
    hosting.tap_at_once("Start the clues")
    assert room.view["phase"] == "words"


def test_done_on_a_phone_and_next_speaker_on_another_pass_one_turn(hosting, room):
    if room.deal().advance_to("clues").view["speaker"] == id_of(room, "Zed"):
        room.host.move("next")
    hosting.wait(1200)
    room.phone(room.view["speaker"]).move("next")
    step = room.view["step"]
    hosting.wait(250)
    hosting.tap_at_once("Next speaker")
    assert room.view["step"] == step


def test_another_phone_rules_on_the_guess_of_the_one_with_the_controls(join, room):
    zed, yan = room.join("Zed"), join("Yan")
    script_seat(room, yan)
    room.seat(5, preset="undercover").host.do("promote", player=zed.id)
    deal_until(room, "white", "Zed").vote_out(zed.id).advance_to("guess")
    for client in (room.host, *room.phones[1:]):
        client.close()
    zed.move("guess", text="zzzz")
    taps(yan, "Count it as right", "Count it as right")  # It asks first.
    yan.sees("Mister White wins!")


def test_it_shows_and_fetches_the_same_for_any_guess_until_the_stamp(server, hosting, room):
    server.clock.freeze()
    room.host.do("settings", preset="undercover", autoplay=True)
    shown = set()
    for is_right in (False, True):
        deal_until(room, "white", "Bo").vote_out(id_of(room, "Bo")).advance_to("guess")
        hosting.wait(6000)  # No toast is left.
        room.host.do("settings", twists=["judge"] if is_right else [])  # for the next game
        guess = server.table.play.game.civilian_word.text if is_right else "zzzz"
        fetched = hosting.network.requested
        room.phones[1].move("guess", text=guess)
        shown.add(hosting.text.replace(guess, "zzzz"))
        assert hosting.network.requested == fetched
        hosting.page.reload()
        shown.add(hosting.text.replace(guess, "zzzz"))
        assert not any("variants" in path for path in hosting.network.requested)
        hosting.sees_the_stamp("Correct!" if is_right else "Wrong")
    [text] = shown
    assert "Mister White guessed" in text
    assert "End the game" in text
