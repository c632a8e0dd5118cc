"""What the big screen says is so, and it leaves out nothing that matters."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.people import Guest, Host


def win_as_civilians(room):
    return room.vote_out(room.with_role("spy")[0]).advance_to("over")


def guess_wrongly(room, text):
    [white] = room.with_role("white")
    room.vote_out(white).advance_to("guess").phone(white).move("guess", text=text)


def test_the_host_can_count_a_guess_as_right(server, devices, host, room):
    display = Host(devices.laptop(f"{server.url}/display?table={server.code}"))
    guess_wrongly(room.seat(5, preset="undercover").deal(), "Near enough")
    for screen in (host, display):
        screen.sees("Near enough")
    expect(display.button("Count it as right")).to_have_count(0)
    for answer, phase in (("Cancel", "reveal"), ("Count it as right", "over")):
        host.tap("Count it as right")
        host.sees("Does the table accept “Near enough”?")
        host.tap(answer)
        host.is_at(phase)
        assert room.view["phase"] == phase
    display.sees("Mister White wins!")


def test_the_end_says_what_play_again_would_deal_or_why_it_cannot(host, room):
    win_as_civilians(room.seat(4).deal())
    host.sees("Next game: 3 civilians, 1 spy")
    room.seat(9)
    host.sees("Next game: 7 civilians, 2 spies")
    room.host.do("settings", spies=5)
    for turn_the_page in ("Scores", "Back"):
        host.sees("Civilians must outnumber spies.")
        expect(host.button("Play again")).to_be_disabled()
        host.tap(turn_the_page)
    room.host.do("settings", spies=3)
    host.sees("Next game: 6 civilians, 3 spies")
    host.tap("Play again")
    host.sees("Still in: 6 civilians, 3 spies")


def test_who_is_still_in_is_said_but_never_ahead_of_the_stamp(host, room):
    room.seat(8, spies=2, white=True).deal().advance_to("vote")
    host.is_at("vote")
    host.sees("Still in: 5 civilians, 2 spies, Mister White")
    with clock.held(host.page):
        room.vote_out(room.with_role("spy")[0])
        host.sees("The votes are in")
        expect(host.page.get_by_text("1 spy")).to_have_count(0)
    host.sees_the_stamp("Spy")
    host.sees("Still in: 5 civilians, 1 spy, Mister White")


def test_a_game_with_no_spy_speaks_of_none(host, room):
    room.seat(4, spies=0, white=True)
    host.sees("Everyone gets the same word, except Mister White.")
    word = room.deal().phone(room.with_role("civilian")[0]).seat["word"]
    guess_wrongly(room, "Nothing like it")
    room.advance_to("over")
    host.sees("The civilians win!")
    expect(host.page.locator(".words .paper")).to_have_text([f"Civilians’ word{word}"])
    expect(host.page.get_by_text("Clues that fit both")).to_have_count(0)


@pytest.mark.parametrize(
    ("guess", "shown"),
    [("Grandfather clock", "Grandfather clock"), ("Extraordinarily " * 3, "Extraordinarily")],
)
def test_the_recap_shows_a_long_guess(host, room, guess, shown):
    guess_wrongly(room.seat(5, preset="undercover").deal(), guess)
    win_as_civilians(room)
    host.is_at("over")
    expect(host.page.locator(".rounds")).to_contain_text(f"guessed “{shown}")


def test_all_tables_names_the_players_and_who_has_the_controls(host, room):
    room.seat(6)
    host.sees("Fay")
    host.tap("More")
    host.tap("Split in two")
    host.is_at("overview")
    names = ["Ana (host), Bo, and Cy", "Di (host), Eli, and Fay"]
    expect(host.page.locator(".tables .names")).to_have_text(names)


def test_a_watcher_on_a_wide_window_can_sit_down(server, devices, room):
    watcher = Guest(devices.laptop(f"{server.public_url}/{server.code}"), "Zoe")
    watcher.tap("Just watch")
    watcher.sees("Scan to play")
    watcher.tap("Take a seat")
    watcher.gives_name()
    watcher.sees("You’re in!")
    assert [player["name"] for player in room.view["players"]] == ["Zoe"]


def test_no_page_lets_a_browser_translate_names_and_words(server, devices, room):
    room.seat(3)
    page = devices.laptop()
    for path, selector in [
        (f"host#{server.key}", ".seats .fit"),
        (f"display?table={server.code}", ".seats .fit"),
        (f"print?table={server.code}#{server.key}", ".for-paper"),
        (server.code, "[name=name]"),
    ]:
        page.goto(f"{server.url}/{path}")
        expect(page.locator(selector).first).to_have_js_property("translate", False)
