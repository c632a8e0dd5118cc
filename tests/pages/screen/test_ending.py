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

WORDS_MS, UNMASKING_MS = 3500, 5000
A_GALA_MS = 32_000  # from the end of the game to the podium, with every award and place


@pytest.fixture
def tv(devices, server):
    return open_tv(devices, server)


def is_podium_held(room):
    return room.view["match"].get("podium_pending", False)


def test_both_pages_show_the_words_then_who_won_then_the_points(join, host, room):
    zed = join("Zed")
    script_seat(room, zed)
    win_as_civilians(room.seat(4).deal())
    for page in (host, zed):
        page.wait(WORDS_MS - 500)
        assert page.headline == "The words were…"
        assert room.view["words"]["spy"] in page.text
        assert not re.search(r"win!|You (win|lose)|\+2", page.text)
        page.wait(1000)
        assert page.headline == "The civilians win!"
        assert not re.search(r"\+2|2 pts", page.text)
        page.wait(UNMASKING_MS + 1000)
        assert "+2" in page.text
    host.page.reload()
    host.has(".ranking")
    assert host.texts(".points-won") == ["+2"] * 3


def test_space_hurries_the_pages_but_deals_nothing_as_they_turn(host, room):
    win_as_civilians(room.seat(4).deal())
    host.press("Space")
    assert host.headline == "The civilians win!"
    host.press("Space", after_ms=UNMASKING_MS + 200)
    assert (host.headline, room.view["phase"]) == ("3 players share the lead", "over")
    host.press("Space")
    assert room.view["phase"] == "words"


def test_hurrying_a_right_guess_still_shows_the_words(host, room):
    word = civilians_word(room.seat(5, preset="undercover", match=1).deal())
    catch_mister_white(room).move("guess", text=word)
    host.press("Space")
    assert host.headline == "The words were…"
    host.sees(f"guessed “{word}”")
    assert host.texts(".mugshot-role") == ["Mister White", "Spy"]


def test_a_result_shows_hunches_reactions_and_how_many_want_to_play_again(host, room):
    room.seat(5).deal()
    [spy], [out, *_] = room.with_role("spy"), room.with_role("civilian")
    room.vote_out(out).advance_to("vote").phone(out).move("hunch", target=spy)
    win_as_civilians(room)
    host.tap("Unmasked")
    assert host.texts(".hunches li") == [f"{name_of(room, out)}{name_of(room, spy)}✓"]
    room.server.skip(60)
    room.phones[0].move("move_on")
    host.sees("Ready to play again: 1 of 3")
    room.phone(out).move("react", reaction="clap")
    host.has(".masthead .out-reactions li")


def test_the_end_says_what_play_again_would_deal_or_why_it_cannot(host, room):
    win_as_civilians(room.seat(4).deal())
    host.sees("Next game: 3 civilians, 1 spy")
    room.seat(9, spies=5)
    for turn_the_page in ("Scores", "Words"):
        host.sees("Civilians must outnumber spies.")
        assert not host.control("Play again").enabled
        host.tap(turn_the_page)
    room.host.do("settings", spies=3)
    host.sees("Next game: 6 civilians, 3 spies")
    host.tap("Play again")
    host.sees("Still in: 6 civilians, 3 spies")


def test_a_game_with_no_spy_speaks_of_none(host, room):
    room.seat(4, spies=0, white=True)
    host.sees("3 civilians, Mister White")
    word = civilians_word(room.deal())
    catch_mister_white(room).move("guess", text="Nothing like it")
    room.advance_to("over")
    host.sees("The word was…")
    assert host.texts(".word .say") == ["Civilians’ word", word]
    assert "Clues that fit both" not in host.text


def test_the_rounds_shorten_a_long_name_and_a_long_guess(host, room):
    room.seat(5, preset="undercover").deal()
    room.host.do("rename", player=room.with_role("spy")[0], name="Maximiliana-Wolfgang")
    catch_mister_white(room).move("guess", text="Extraordinarily " * 3)
    win_as_civilians(room)
    host.tap("Round by round")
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
    host.tap("Round by round")
    first, second, _ = host.attributes(".rounds li", "title")
    assert first == f"{name_of(room, white)}, guessed “Grandfather clock”"
    assert second == name_of(room, victim)


def test_only_ballots_that_scored_are_ticked_and_a_winner_who_has_left_is_listed(host, room):
    room.seat(4, match=3).deal().advance_to("vote")
    [spy], [one, two, three] = room.with_role("spy"), room.with_role("civilian")
    room.vote({one: spy, two: spy, three: one, spy: one})
    win_as_civilians(room.advance_to("clues"))
    host.tap("Who voted for whom")
    assert host.texts(".voters [data-right] bdi") == [name_of(room, one), name_of(room, two)]
    host.tap("Tie-break 1")
    assert (len(host.texts(".voters li")), host.texts(".on-target")) == (4, [])
    host.tap("Scores")
    room.phone(one).do("leave")
    assert f"{name_of(room, one)}left+33" in host.texts(".ranking li")


def test_phones_and_a_tv_wait_for_the_laptops_podium(tv, host, room):
    win_as_civilians(room.seat(4, match=1).deal())
    host.tap("Who voted for whom")
    for screen in (host, tv):
        screen.wait(2 * A_GALA_MS)
    assert (host.headline, is_podium_held(room)) == ("Who voted for whom", True)
    assert tv.texts("[data-step='1'] .character") == []
    host.tap("Podium")
    assert (tv.headline, is_podium_held(room)) == ("First place is shared!", False)


def test_a_tv_with_no_laptop_is_at_the_podium_before_the_phones(tv, room):
    room.seat(4, match=1).deal().vote_out(room.with_role("spy")[0])
    room.host.do("promote", player="p1")
    room.host.close()
    room.phones[0].move("next")
    tv.wait(WORDS_MS + UNMASKING_MS)
    assert tv.headline == "First place is shared!"


def test_behind_all_tables_no_podium_is_held(host, room):
    from_the_menu(host, "All tables")
    win_as_civilians(room.seat(4, match=1).deal())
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


def test_the_gala_plays_out_by_itself_and_waits_in_an_intermission(host, room):
    room.seat(5, match=1).deal().advance_to("vote")
    [spy], [one, two, three, four] = room.with_role("spy"), room.with_role("civilian")
    room.vote({one: spy, two: three, three: four, four: three, spy: three})
    room.advance_to("vote").vote({one: spy, two: spy, four: spy, spy: one})
    room.advance_to("over")
    host.sees("The points of the last game")
    room.host.do("pause", paused=True)
    host.wait(A_GALA_MS)
    room.host.do("pause", paused=False)
    pages = []
    for _ in range(A_GALA_MS // 2000):
        page = (host.headline, len(host.texts(".podium [data-shown]")), is_podium_held(room))
        pages += [page] * (page not in pages)
        host.wait(2000)
    assert pages == [
        ("The points of the last game", 0, True),
        ("Sharpest eye", 0, True),
        ("Deepest cover", 0, True),
        ("Most wrongly accused", 0, True),
        ("Podium", 1, True),
        (f"{name_of(room, one)} wins the match!", 2, False),
    ]
    # Two share the second place, so there is no third, and no gap for it.
    assert host.attributes(".podium > [data-step]", "data-step") == ["1", "2"]


def test_a_match_can_end_early_with_its_podium_even_in_the_lobby(tv, host, room):
    win_as_civilians(room.seat(4, match=20).deal())
    for label in ("Scores", "End the match now", "End the match now", "Podium"):
        host.tap(label)
    assert {host.headline, tv.headline} == {"First place is shared!"}
    assert room.view["match"]["games"] == 1

    for label in ("Scores", "New match"):
        host.tap(label)
    win_as_civilians(room).advance_to("lobby")
    assert "End the match now" in host.buttons
    room.host.move("end_match")
    host.wait(A_GALA_MS)
    assert {host.headline, tv.headline} == {"First place is shared!"}
    assert not is_podium_held(room)
    host.tap("To the lobby")
    host.is_at("lobby")
    tv.wait(A_GALA_MS)
    tv.is_at("lobby")


def test_the_big_screen_leads_a_match_from_game_to_game_and_to_its_podium(host, room):
    room.seat(3, match=2).deal()
    for number, labels in ((1, ["Scores", "Next game"]), (2, ["Podium"])):
        host.sees(f"Game {number} of 2")
        win_as_civilians(room)
        for label in ("Who voted for whom", *labels):
            host.tap(label)
    best = room.view["match"]["podium"][0]["score"]
    assert f"{best} pts" in host.texts("[data-step='1']")[0]


def test_a_phone_with_the_controls_can_end_a_match_in_the_lobby(join, host, room):
    win_as_civilians(room.seat(3, match=3).deal()).advance_to("lobby")
    zoe = join("Zoe")
    room.host.do("promote", player=id_of(room, "Zoe"))
    zoe.tap("End the match now")
    assert host.texts(".podium") == []
    zoe.tap("End the match now")
    host.has(".podium")
