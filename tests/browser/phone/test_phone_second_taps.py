"""On a phone, no second tap lands on a button that has changed its meaning."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.steps import A_MOMENT_MS
from tests.pages.support.table import ballots, id_of, script_seat


@pytest.fixture
def hosting(server, devices, room):
    """Zed's phone has the controls of a table of eight."""
    phone = sits_down(devices, f"{server.public_url}/{server.code}")
    zed = script_seat(room, phone)
    room.seat(8).host.do("promote", player=zed.id)
    phone.sees("You are the host")
    return phone


def test_a_second_tap_on_a_ballot_does_not_close_the_vote(hosting, room):
    room.deal().advance_to("vote")
    hosting.is_at("vote")
    hosting.tap("Bo")
    hosting.tap_twice("Vote for Bo", 400, lambda: hosting.sees("You voted for Bo"))
    is_answered(hosting)
    assert ballots(room) == {"Zed": "Bo"}
    expect(hosting.page.locator("dialog")).to_have_count(0)

    hosting.tap("Close the vote")
    hosting.sees("Bo, Cy, Di, Eli, Fay, Gus, and Hal have not voted")
    assert room.view["phase"] == "vote"


def test_a_second_tap_on_got_it_does_not_start_the_clues(hosting, room):
    room.deal()
    hosting.tap("Show my word")
    hosting.tap_twice("Got it", 400, lambda: hosting.sees("Keep it secret"))
    is_answered(hosting)
    assert len(room.view["awaited"]) == 7
    expect(hosting.page.locator("dialog")).to_have_count(0)

    hosting.tap_twice("Start the clues", 400, lambda: hosting.sees("and Hal are not ready"))
    is_answered(hosting)
    assert room.view["phase"] == "words"


def test_the_hosts_move_is_never_where_the_players_own_just_was(hosting, room):
    room.deal()
    hosting.tap("Show my word")
    own = hosting.button("Got it").bounding_box()
    hosting.tap("Got it")
    hosting.sees("Keep it secret")
    hosts = hosting.button("Start the clues").bounding_box()
    assert hosts["y"] + hosts["height"] < own["y"] - 200


def test_a_second_tap_on_the_last_continue_keeps_the_result(server, devices, room):
    phone = sits_down(devices, f"{server.public_url}/{server.code}")
    script_seat(room, phone)
    room.host.do("one_phone", names=["Zed", "Yan", "Xi", "Wu"])
    room.deal().advance_to("vote").host.move("hands", targets=room.with_role("spy"))
    phone.sees(" is out")
    phone.tap_twice("Continue", 400, lambda: phone.sees("The civilians win!"))
    is_answered(phone)
    assert (room.view["phase"], room.view["game"]) == ("over", 1)


def test_done_on_a_phone_and_next_speaker_on_another_pass_one_turn(hosting, room):
    order = room.deal().advance_to("clues").view["order"]
    turn = next(n for n, player in enumerate(order) if player != id_of(room, "Zed"))
    for _ in range(turn):
        room.host.move("next")
    is_answered(hosting)
    with clock.held(hosting.page):
        clock.wait(hosting.page, A_MOMENT_MS)
        room.phone(order[turn]).move("next")
        is_answered(hosting)
        clock.wait(hosting.page, 250)
        hosting.button("Next speaker").click(force=True)
        is_answered(hosting)
    assert room.view["speaker"] == order[turn + 1]


def test_a_second_tap_on_join_does_not_ask_for_someone_elses_seat(server, devices, room):
    room.join("Ana")
    guest = Guest(devices.phone(f"{server.public_url}/{server.code}"))
    guest.page.get_by_label("Your name").fill("Ana")
    guest.tap_twice("Join", 400, lambda: guest.sees("That name is at the table"))
    is_answered(guest)
    assert room.view["you"]["controls"]["claims"] == []
    guest.is_at("entrance")


def test_a_tap_meant_for_a_candidate_does_not_uncover_the_word(server, devices, room):
    phone = sits_down(devices, f"{server.public_url}/{server.code}")
    room.seat(4).deal().advance_to("vote")
    phone.is_at("vote")
    card = phone.page.locator(".card")
    with clock.held(phone.page):
        clock.wait(phone.page, A_MOMENT_MS)
        room.host.move("next")
        phone.is_at("reveal")
        clock.wait(phone.page, 200)
        card.click(force=True)
        expect(card).to_have_attribute("aria-expanded", "false")
    phone.tap(card)
    expect(card).to_have_attribute("aria-expanded", "true")
