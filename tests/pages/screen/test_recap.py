"""Ending the evening, on the big screen, a TV and the phones."""

import pytest

from tests.pages.screen.steps import from_the_menu, open_host, open_tv
from tests.pages.support.restarts import has_saved, kill, opens_the_new_link, started_again
from tests.pages.support.table import name_of, script_seat
from tests.party.helpers import add_table, win


@pytest.fixture
def ana(join, room):
    """On a phone, after one game."""
    ana = join("Ana")
    script_seat(room, ana)
    ana.winner = name_of(room, win(room.seat(3), "spies"))
    return ana


def test_the_host_ends_the_evening_on_every_screen_and_plays_on(server, devices, ana):
    host, tv = open_host(devices, server), open_tv(devices, server)
    host.tap("Scores")
    host.tap("End the evening")
    for person in (host, tv, ana):
        person.sees("Winner of the evening")
        assert person.texts(".recap-winners p") == [ana.winner]
    assert ana.texts(".recap-file h2")[0] == "Your evening"
    assert not {"Save as a picture", "Play on"} & {*tv.buttons}
    host.tap("Play on")
    ana.sees("The spies win!")
    tv.is_at("over")


def test_it_is_not_offered_before_a_game_has_been_finished(host):
    host.tap("More")
    assert "All tables" in host.buttons
    assert "End the evening" not in host.buttons


def test_the_tabs_turn_until_one_is_pressed(server, devices, room):
    room.seat(5, match=3)
    for _ in range(3):
        win(room, "spies")
    room.host.do("show_recap", on=True)
    tv = open_tv(devices, server)
    tv.sees("Match champion")
    tv.wait(12_000)
    assert tv.control("Best moments").on
    tv.tap("Awards")
    tv.wait(12_000)
    assert tv.control("Awards").on


def test_a_new_evening_points_to_the_recap_which_a_phone_then_keeps(server, devices, ana):
    host = open_host(devices, server)
    from_the_menu(host, "New evening")
    host.tap("See the recap")
    host.is_at("recap")
    ana.sees("Your evening")
    host.tap("New evening")
    assert "See the recap" not in host.buttons
    host.tap("New evening")
    host.is_at("lobby")

    ana.page.reload()
    ana.sees("Your evening")
    ana.tap("Close the recap")
    ana.is_at("entrance")
    assert "Your evening" not in ana.text


def test_a_table_that_was_still_playing_is_led_to_it(room, join):
    ana = join("Ana")
    script_seat(room, ana)
    win(room.seat(3), "spies")
    room.host.do("promote", player=room.phones[0].id)
    add_table(room)
    room.deal().host.do("show_recap", on=True)
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    ana.tap("See the recap")
    ana.sees("2 games")
    ana.tap("Start the game")
    ana.is_at("words")


def test_after_a_restart_the_host_can_end_the_evening_again(server, devices, room, ana):
    host = open_host(devices, server)
    from_the_menu(host, "End the evening")
    ana.sees("Your evening")
    before = ana.texts("main")
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        host = opens_the_new_link(host, second)
        ana.sees("You’re in!")
        from_the_menu(host, "End the evening")
        ana.sees("Your evening")
        assert ana.texts("main") == before
