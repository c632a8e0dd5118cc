"""On the big screen no second press does harm, and nothing moves on without people unasked."""

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.people import Host
from tests.pages.support.steps import A_MOMENT_MS


def has_sent_nothing_more(host, room, step):
    """Messages keep their order, so a change of rules arrives after any that went before it."""
    host.tap("Settings")
    host.chooses("How alike", "Any")
    room.host.wait(lambda: room.host.view["you"]["controls"]["settings"]["level"] == "any")
    assert room.view["step"] == step
    host.tap("Close")


def test_space_does_the_next_thing_even_after_a_click_elsewhere(host, room):
    room.seat(4)
    host.tap(host.page.get_by_role("button", name="Classic"))
    host.sees("3 civilians, 1 spy")
    host.press("Space")
    host.is_at("words")
    for phone in room.phones:
        phone.move("ready")
    host.is_at("clues")
    host.press("Space")
    host.sees("spoke")


def test_space_presses_the_button_that_was_tabbed_to(host, room):
    room.seat(4)
    host.button("Players").focus()
    host.press("Tab")
    host.press("Space")
    host.sees("Language of the words")
    assert room.view["phase"] == "lobby"


def test_space_is_the_next_step_again_once_a_sheet_has_closed(host, room):
    room.seat(4)
    host.sees("3 civilians, 1 spy")
    host.button("Players").focus()
    host.press("Tab")
    host.press("Enter")
    host.sees("Language of the words")
    host.press("Escape")
    expect(host.page.locator("dialog")).to_have_count(0)
    host.press("Space")
    host.is_at("words")
    expect(host.page.locator("dialog")).to_have_count(0)


def test_a_double_click_calls_one_speaker_on_the_real_clock(server, devices, room):
    host = Host.opens(devices, server, real_clock=True)
    step = room.seat(4).deal().advance_to("clues").view["step"]
    host.button("Next speaker").dblclick()
    host.sees("spoke")
    has_sent_nothing_more(host, room, step + 1)


def test_space_just_after_a_speakers_done_skips_nobody(host, room):
    order = room.seat(4).deal().advance_to("clues").view["order"]
    host.is_at("clues")
    with clock.held(host.page):
        clock.wait(host.page, A_MOMENT_MS)
        room.phone(order[0]).move("next")
        step = room.view["step"]
        host.sees("spoke")
        clock.wait(host.page, 250)
        host.page.keyboard.press("Space")
    has_sent_nothing_more(host, room, step)
    assert room.view["speaker"] == order[1]

    host.press("Space")
    room.host.wait(lambda: room.host.view["speaker"] == order[2])


def test_space_that_is_held_down_calls_one_speaker(host, room):
    step = room.seat(4).deal().advance_to("clues").view["step"]
    host.is_at("clues")
    for _ in range(3):
        clock.wait(host.page, A_MOMENT_MS)
        host.page.keyboard.down("Space")
        host.sees("spoke")
    host.page.keyboard.up("Space")
    has_sent_nothing_more(host, room, step + 1)


def test_a_double_click_on_the_last_continue_keeps_the_result(host, room):
    room.seat(4).deal()
    step = room.vote_out(room.with_role("spy")[0]).view["step"]
    host.sees_the_stamp("Spy")
    host.tap_twice("Continue", 400, once=lambda: host.is_at("over"))
    has_sent_nothing_more(host, room, step + 1)
    host.sees("The civilians win!")


def test_moving_on_without_people_asks_first_and_names_them(host, room):
    def asks(action, question, then):
        step = room.view["step"]
        expect(host.page.locator(".main")).to_have_text(action)
        host.press("Space")
        host.sees(question)
        host.press("Space")  # Cancel has the focus
        expect(host.page.locator("dialog")).to_have_count(0)
        assert room.view["step"] == step
        host.tap(action)
        host.sees(question)
        host.tap(action)
        host.is_at(then)

    room.seat(5, preset="undercover").deal()
    for phone in room.phones[:3]:
        phone.move("ready")
    asks("Start the clues", "Di and Eli are not ready.", then="clues")

    names = {player["id"]: player["name"] for player in room.view["players"]}
    [white], [spy], civilians = map(room.with_role, ("white", "spy", "civilian"))
    room.advance_to("vote").vote(dict.fromkeys(civilians, white) | {white: spy})
    asks("Close the vote", f"{names[spy]} has not voted.", then="reveal")

    room.advance_to("guess")
    asks("Skip the guess", f"Skip {names[white]}’s guess?", then="reveal")
