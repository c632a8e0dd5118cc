"""How a game and a match end on the big screen, on a TV and in the host's controls."""

import re

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest, Host
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import id_of, script_seat
from tests.support.waiting import wait_until

A_PAGE_MS = 8000
SMALLEST = {"width": 320, "height": 568}


def win_as_civilians(room):
    return room.vote_out(room.with_role("spy")[0]).advance_to("over")


def name_of(room, player):
    return next(each["name"] for each in room.view["players"] if each["id"] == player)


def is_pending(room):
    return room.view["match"].get("podium_pending", False)


def turning_fast(screen):
    return screen


def a_tv(devices, server):
    tv = Host(devices.laptop(f"{server.public_url}/tv?table={server.code}"))
    tv.is_at("lobby")
    return turning_fast(tv)


def test_nothing_differs_between_a_right_and_a_wrong_guess_until_the_stamp(server, devices, room):
    host, overview = Host.opens(devices, server), Host.opens(devices, server)
    room.seat(6, preset="undercover", spies=1, autoplay=True).host.do("add_table")
    overview.tap("More")
    overview.tap("All tables")

    def seen_after(guess_of):
        [white] = room.deal().with_role("white")
        word = room.phone(room.with_role("civilian")[0]).seat["word"]
        room.vote_out(white).advance_to("guess")
        host.sees("gets one guess")
        overview.sees("Guess · 1")
        for screen in (host, overview):
            screen.tap("More")
        with clock.held(host.page, overview.page):
            room.phone(white).move("guess", text=guess_of(word))
            host.is_at("reveal")
            is_answered(overview)
            parts = [(host, "header, footer, dialog"), (overview, "main, footer, dialog")]
            seen = [screen.page.locator(part).all_inner_texts() for screen, part in parts]
        for screen in (host, overview):
            screen.tap("Close")
        return seen

    wrong = seen_after(lambda word: "Nothing like it")
    overview.sees("Verdict · 1")
    room.host.move("abandon")
    assert seen_after(lambda word: word) == wrong
    assert "End the game" in wrong[0][-1]
    overview.sees("Mister White wins!")


def test_phones_and_a_tv_wait_for_the_laptops_podium(server, devices, host, room):
    tv = a_tv(devices, server)
    win_as_civilians(room.seat(4, match=1).deal())
    with clock.held(tv.page):
        host.tap("Who voted for whom")
        clock.wait(tv.page, 5 * A_PAGE_MS)
        tv.sees("Who voted for whom")
        assert is_pending(room)
        expect(tv.page.locator(".podium")).to_have_count(0)
        host.tap("Podium")
        tv.sees("First place is shared!")
    assert not is_pending(room)

    host.tap("More")
    host.tap("All tables")
    win_as_civilians(room.deal())
    wait_until(
        lambda: not is_pending(room), "a screen that shows no ending to let the phones go on"
    )


def test_a_phone_with_the_controls_shows_the_podium_before_it_can_move_on(
    server, devices, url, host, room
):
    tv = Host(devices.laptop(f"{server.public_url}/tv?table={server.code}"))
    zed, yan = (sits_down(devices, url, name, viewport=SMALLEST) for name in ("Zed", "Yan"))
    for phone in (zed, yan):
        script_seat(room, phone)
    room.seat(4, match=1).host.do("promote", player=id_of(room, "Zed"))
    win_as_civilians(room.deal())
    yan.sees("Watch the big screen")
    yan.page.evaluate("scrollTo(0, 9999)")
    expect(zed.page.locator(".main")).to_have_text("Show the podium")
    expect(zed.button("To the lobby")).to_have_count(0)
    zed.tap_twice("Show the podium", 200, once=lambda: zed.sees("New match"))
    for screen in (host, tv):
        expect(screen.page.locator(".podium")).to_be_visible()
    for phone in (zed, yan):
        expect(phone.page.locator("h2", has_text="First place")).to_be_in_viewport(ratio=1)
    expect(zed.button("To the lobby")).to_be_visible()

    room.host.do("settings", match=3)
    for phase in ("over", "lobby"):
        win_as_civilians(room.deal()).advance_to(phase)
        zed.is_at(phase)
        for _ in range(2):
            zed.tap("End the match now")
        expect(zed.page.locator("h2", has_text="First place")).to_be_in_viewport(ratio=1)


def test_all_tables_holds_a_result_back_when_it_is_loaded_before_the_stamp(host, room):
    room.seat(5, preset="undercover").host.do("add_table")
    host.tap("More")
    host.tap("All tables")
    [white] = room.deal().with_role("white")
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    room.vote_out(white).advance_to("guess").phone(white).move("guess", text=word)
    host.page.add_init_script("addEventListener('DOMContentLoaded', () => testClock.setSpeed(0))")
    host.page.reload()
    host.sees("Verdict · 1")
    expect(host.page.locator(".result")).to_have_count(0)
    clock.wait(host.page, A_PAGE_MS)
    host.sees("Mister White wins!")


def test_a_long_name_is_shortened_in_the_rounds(host, room):
    room.seat(4).deal()
    room.host.do("rename", player=room.with_role("spy")[0], name="Maximiliana-Wolfgang")
    win_as_civilians(room)
    expect(host.page.locator(".rounds bdi")).to_have_text(re.compile(r"^Maxim\S*…$"))


def test_under_autoplay_the_pages_turn_by_themselves(server, devices, host, room):
    screens = (turning_fast(host), a_tv(devices, server))
    room.seat(4, match=2, autoplay=True)
    for last_page in (".race", ".podium"):
        win_as_civilians(room.deal())
        for screen in screens:
            expect(screen.page.locator(last_page)).to_be_visible()
    assert not is_pending(room)


def test_a_match_of_any_length_can_end_now_with_its_podium(server, devices, url, host, room):
    tv = a_tv(devices, server)
    room.seat(4)
    host.tap("Settings")
    host.chooses("Match", "3 games")
    length = host.page.get_by_label("Number of games in the match")
    expect(length.locator("option")).to_have_count(20)
    length.select_option("20 games")
    host.tap("Close")
    host.sees("Game 1 of 20")
    expect(host.button("End the match now")).to_have_count(0)

    win_as_civilians(room.deal())
    for label in ("Who voted for whom", "Scores", "End the match now", "End the match now"):
        host.tap(label)
    for screen in (host, tv):
        screen.sees("First place is shared!")
    assert room.view["match"]["games"] == 1

    for label in ("Scores", "New match"):
        host.tap(label)
    host.is_at("words")
    win_as_civilians(room).advance_to("lobby")
    zoe = Guest.joins(devices, url, "Zoe")
    room.host.do("promote", player=room.view["players"][-1]["id"])
    expect(host.button("End the match now")).to_be_visible()
    with clock.held(host.page, tv.page):
        for _ in range(2):
            zoe.tap("End the match now")
        for screen in (host, tv):
            screen.sees("First place is shared!")
        wait_until(lambda: not is_pending(room), "the podium to be told")
        host.tap("To the lobby")
        host.is_at("lobby")
    tv.is_at("lobby")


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
    room.advance_to("guess").phone(white).move("guess", text="Lighthouse")
    win_as_civilians(room)
    told = host.page.locator(".rounds li")
    expect(told).to_have_count(3)
    expect(told.first).to_have_attribute("title", f"{name_of(room, white)}, guessed “Lighthouse”")
    expect(told.nth(1)).to_have_attribute("title", name_of(room, victim))


def test_only_ballots_that_scored_are_ticked_and_a_winner_who_has_left_is_listed(host, room):
    room.seat(4, match=3).deal().advance_to("vote")
    [spy], [one, two, three] = room.with_role("spy"), room.with_role("civilian")
    room.vote({one: spy, two: spy, three: one, spy: one})
    win_as_civilians(room.advance_to("clues"))
    host.tap("Who voted for whom")
    host.sees("Tie-break 1")
    expect(host.page.get_by_role("img", name="on target")).to_have_count(2)
    host.tap("Scores")
    room.phone(one).do("leave")
    expect(host.page.locator(".race li").filter(has=host.page.locator(".gone"))).to_have_text(
        f"{name_of(room, one)}left+33"
    )
