"""How a game and a match end on the big screen, on a TV and in the host's controls."""

import re

import pytest

from tests.pages.screen.steps import (
    catch_mister_white,
    civilians_word,
    from_the_menu,
    open_tv,
    win_as_civilians,
)
from tests.pages.support.table import id_of, name_of, script_seat

A_PAGE_MS = 8000


@pytest.fixture
def tv(devices, server):
    return open_tv(devices, server)


def is_podium_held(room):
    return room.view["match"].get("podium_pending", False)


def test_the_end_says_what_play_again_would_deal_or_why_it_cannot(host, room):
    win_as_civilians(room.seat(4).deal())
    host.wait(3000)
    assert host.texts(".points-won") == ["+2"] * 3
    host.sees("Next game: 3 civilians, 1 spy")
    room.seat(9, spies=5)
    for turn_the_page in ("Scores", "Back"):
        host.sees("Civilians must outnumber spies.")
        assert not host.control("Play again").enabled
        host.tap(turn_the_page)
    room.host.do("settings", spies=3)
    host.sees("Next game: 6 civilians, 3 spies")
    host.tap("Play again")
    host.sees("Still in: 6 civilians, 3 spies")


def test_a_game_with_no_spy_speaks_of_none(host, room):
    room.seat(4, spies=0, white=True)
    host.sees("Everyone gets the same word, except Mister White.")
    word = civilians_word(room.deal())
    catch_mister_white(room).move("guess", text="Nothing like it")
    room.advance_to("over")
    host.sees("The civilians win!")
    assert host.texts(".words .paper") == [f"Civilians’ word{word}"]
    assert "Clues that fit both" not in host.text


def test_the_rounds_shorten_a_long_name_and_a_long_guess(host, room):
    room.seat(5, preset="undercover").deal()
    room.host.do("rename", player=room.with_role("spy")[0], name="Maximiliana-Wolfgang")
    catch_mister_white(room).move("guess", text="Extraordinarily " * 3)
    win_as_civilians(room)
    assert re.search(r"guessed “Extraordinarily.*…”.*Maxim\S*…", *host.texts(".rounds"))


def test_a_guess_is_told_with_whoever_made_it_and_not_the_avengers_victim(server, host, room):
    room.seat(7, preset="undercover", spies=1, twists=["avenger"])
    with server.party.locked():
        table = server.table
        table.deal()
        while table.play.game.cast.roles[table.play.game.holders("avenger")[0]] != "white":
            table.deal()
        table.note_activity()
    [white], [victim, *_] = room.with_role("white"), room.with_role("civilian")
    room.vote_out(white).advance_to("choice").phone(white).move("choose", target=victim)
    room.advance_to("guess").phone(white).move("guess", text="Grandfather clock")
    win_as_civilians(room)
    first, second, _ = host.attributes(".rounds li", "title")
    assert first == f"{name_of(room, white)}, guessed “Grandfather clock”"
    assert second == name_of(room, victim)


def test_only_ballots_that_scored_are_ticked_and_a_winner_who_has_left_is_listed(host, room):
    room.seat(4, match=3).deal().advance_to("vote")
    [spy], [one, two, three] = room.with_role("spy"), room.with_role("civilian")
    room.vote({one: spy, two: spy, three: one, spy: one})
    win_as_civilians(room.advance_to("clues"))
    host.tap("Who voted for whom")
    host.sees("Tie-break 1")
    assert len(host.texts("[aria-label='on target']")) == 2
    host.tap("Scores")
    room.phone(one).do("leave")
    assert f"{name_of(room, one)}left+33" in host.texts(".score-bars li")


def test_phones_and_a_tv_wait_for_the_laptops_podium(tv, host, room):
    win_as_civilians(room.seat(4, match=1).deal())
    host.tap("Who voted for whom")
    tv.wait(5 * A_PAGE_MS)
    assert (tv.headline, is_podium_held(room)) == ("Who voted for whom", True)
    host.tap("Podium")
    assert (tv.headline, is_podium_held(room)) == ("First place is shared!", False)

    from_the_menu(host, "All tables")
    win_as_civilians(room.deal())
    host.is_at("overview")
    assert not is_podium_held(room)


def test_a_phone_with_the_controls_shows_the_podium_before_it_can_move_on(join, tv, host, room):
    zed = join("Zed")
    script_seat(room, zed)
    room.seat(4, match=1).host.do("promote", player=id_of(room, "Zed"))
    win_as_civilians(room.deal())
    zed.sees("Show the podium")
    assert "To the lobby" not in zed.buttons
    zed.tap("Show the podium")
    zed.wait(200)
    zed.tap_at_once("New match")
    assert {host.headline, tv.headline} == {"First place is shared!"}
    assert "To the lobby" in zed.buttons


def test_under_autoplay_the_pages_turn_by_themselves(tv, host, room):
    room.seat(4, match=2, autoplay=True)
    for last_page in (".score-bars", ".podium"):
        win_as_civilians(room.deal())
        for screen in (host, tv):
            screen.wait(2 * A_PAGE_MS)
            screen.has(last_page)
    assert not is_podium_held(room)


def test_a_match_can_end_early_with_its_podium_even_in_the_lobby(tv, host, room):
    win_as_civilians(room.seat(4, match=20).deal())
    for label in ("Who voted for whom", "Scores", "End the match now", "End the match now"):
        host.tap(label)
    assert {host.headline, tv.headline} == {"First place is shared!"}
    assert room.view["match"]["games"] == 1

    for label in ("Scores", "New match"):
        host.tap(label)
    win_as_civilians(room).advance_to("lobby")
    assert "End the match now" in host.buttons
    room.host.move("end_match")
    assert {host.headline, tv.headline} == {"First place is shared!"}
    assert not is_podium_held(room)
    host.tap("To the lobby")
    host.is_at("lobby")
    tv.wait(A_PAGE_MS)
    tv.is_at("lobby")


def test_the_big_screen_leads_a_match_from_game_to_game_and_to_its_podium(host, room):
    room.seat(3, match=2).deal()
    for number, labels in ((1, ["Scores", "Next game"]), (2, ["Podium"])):
        host.sees(f"Game {number} of 2")
        win_as_civilians(room)
        for label in ("Who voted for whom", *labels):
            host.tap(label)
    best = room.view["match"]["podium"][0]["score"]
    assert f"{best} pts" in host.texts("[data-place='1']")[0]


def test_a_phone_with_the_controls_can_end_a_match_in_the_lobby(join, host, room):
    win_as_civilians(room.seat(3, match=3).deal()).advance_to("lobby")
    zoe = join("Zoe")
    room.host.do("promote", player=id_of(room, "Zoe"))
    zoe.tap("End the match now")
    assert host.texts(".podium") == []
    zoe.tap("End the match now")
    assert host.texts(".podium")
