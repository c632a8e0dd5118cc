"""What a phone says is chosen for who is looking, and is true."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered, types_code
from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import deal_again, deal_until, id_of, name_of, names, script_seat
from tests.party.helpers import upload

FITS = "does it fit your word?"
SIDEWAYS = {"width": 932, "height": 430}


@pytest.fixture
def zed(devices, room, url):
    """At a table of five, where a socket can move for them."""
    phone = sits_down(devices, url)
    script_seat(room, phone)
    room.seat(5)
    return phone


def does_not_say(person, text):
    is_answered(person)
    assert text not in person.page.locator("body").text_content()


def pass_the_turn_of(room, name):
    if room.advance_to("clues").view["speaker"] == id_of(room, name):
        room.host.move("next")


def test_a_phone_shows_the_totals_and_how_many_spies_are_left(zed, room):
    out = deal_until(room, "spy", "Zed").with_role("civilian")[0]
    zed.sees("Still in: 4 civilians, 1 spy")
    room.vote_out(out)
    expect(zed.page.locator(".roster li")).to_have_text(
        ["Zed1 vote1", f"{name_of(room, out)}4 votes4"]
    )
    zed.sees("Still in: 3 civilians, 1 spy")


def test_a_phone_says_that_the_next_game_has_more_spies(zed, room):
    room.vote_out(room.deal().with_role("spy")[0]).advance_to("over")
    zed.sees("Next game: 4 civilians, 1 spy")
    room.seat(10)
    zed.sees("2 spies")


def test_a_reload_in_the_build_up_does_not_show_the_verdict_early(server, zed, room):
    server.clock.freeze()
    zed.page.add_init_script("addEventListener('DOMContentLoaded', () => testClock.setSpeed(0))")
    deal_until(room, "spy", "Zed").vote_out(id_of(room, "Zed"))
    server.skip(1)
    zed.page.reload()
    zed.sees("And the verdict is…")
    clock.wait(zed.page, 2900)  # five ballots land in 3.6 s, and a phone lags by 0.4
    for spoiler in ("is out", "You are out", "Still in"):
        does_not_say(zed, spoiler)
    clock.wait(zed.page, 200)
    zed.sees("Zed is out")


def test_mister_white_is_told_nothing_that_needs_a_word(zed, room):
    room.host.do("settings", spies=1, white=True)
    deal_until(room, "white", "Zed")
    zed.sees("With none, listen and bluff")
    does_not_say(zed, "You could be the spy")
    pass_the_turn_of(room, "Zed")
    zed.sees("Listen: who sounds odd?")
    room.vote_out(id_of(room, "Zed"))
    zed.sees("You are out, but you get one guess")
    does_not_say(zed, "Watch")
    room.advance_to("guess")
    zed.sees("Language of the words: English")
    does_not_say(zed, "You are out")


def test_only_those_who_are_in_are_asked_about_their_word(devices, zed, room, url):
    deal_until(room, "civilian", "Zed")
    late, watcher = sits_down(devices, url, "Yan"), Guest(devices.phone(f"{url}?watch"))
    pass_the_turn_of(room, "Zed")
    zed.sees(FITS)
    room.vote_out(id_of(room, "Zed")).advance_to("clues")
    zed.sees("You are out. Watch")
    late.sees("You will be dealt into the next game")
    for person in (zed, late, watcher):
        person.sees("Listen: who sounds odd?")
        does_not_say(person, FITS)


def test_a_game_with_no_spy_speaks_of_none(zed, room):
    room.host.do("settings", spies=0, white=True)
    white = deal_until(room, "civilian", "Zed").with_role("white")[0]
    zed.sees("One player has no word")
    room.advance_to("vote")
    zed.sees("Who is Mister White?")
    room.vote_out(white).advance_to("over")
    zed.sees("Civilians’ word")
    does_not_say(zed, "Spies’ word")


def test_every_takeover_is_told_once_and_never_to_the_new_phone(devices, zed, room, url):
    notice = "is now playing on another phone"

    def approve():
        [claim] = room.host.wait(lambda: room.host.view["you"]["controls"]["claims"])
        room.host.do("answer_claim", number=claim["number"], approve=True)

    for _ in range(13):
        room.server.skip(60)
        room.connect().do("claim", table=room.server.code, name="Bo")
        approve()
    new = Guest(devices.phone(url), "Cy")
    new.gives_name()
    new.sees("If it is you, ask for your seat. If not, add an initial")
    new.tap("That’s me: get my seat back")
    approve()
    zed.sees(f"Cy {notice}")
    new.sees("You’re in!")
    does_not_say(new, notice)
    for person in (new, zed):
        person.page.reload()
        person.sees("You’re in!")
        does_not_say(person, notice)


def leaves(phone):
    for label in ("Menu", "Leave the table", "Leave"):
        phone.tap(label)
    phone.sees("You left the table")


def test_leaving_during_a_reveal_takes_effect_when_it_ends(zed, room):
    deal_until(room, "civilian", "Zed")
    zeds = id_of(room, "Zed")
    out = next(each for each in room.with_role("civilian") if each != zeds)
    room.vote_out(out)
    zed.is_at("reveal")
    leaves(zed)
    assert room.view["result"]["outs"] == [out]
    room.host.move("next")
    assert (room.view["result"]["kind"], room.view["result"]["outs"]) == ("removed", [zeds])


def test_a_guest_who_left_sits_down_again_under_their_own_name(zed, room):
    deal_until(room, "civilian", "Zed")
    zed.is_at("words")
    nonce = zed.page.evaluate("localStorage['spyhost.nonce']")
    leaves(zed)
    zed.page.reload()
    assert zed.page.evaluate("localStorage['spyhost.nonce']") == nonce
    zed.tap("Join")
    room.phones.pop(0)  # its token has gone with the seat
    room.advance_to("clues")
    zed.sees("You are out. Watch, and give no hints. You will be dealt into the next game.")
    expect(zed.page.locator(".card")).to_have_count(0)
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    zed.sees(re.compile("You win|Not this time"))
    expect(zed.page.locator(".roster li", has_text="Zed")).to_have_count(1)
    room.deal()
    zed.sees("Look at your word")
    assert names(room).count("Zed") == 1


def test_a_watcher_sits_down_with_the_main_button(devices, room, url):
    guest = Guest(devices.phone(url), "Zed")
    guest.tap("Just watch")
    guest.is_at("lobby")
    guest.tap("Take a seat")
    guest.gives_name()
    guest.sees("You’re in!")
    assert names(room) == ["Zed"]


def test_a_phone_held_sideways_watches_as_a_phone(devices, url):
    guest = Guest(devices.phone(url, viewport=SIDEWAYS, screen=SIDEWAYS))
    guest.tap("Just watch")
    guest.is_at("lobby")
    assert guest.page.url == f"{url}?watch"


@pytest.mark.parametrize("typed", [" {}", "{} ", "\N{IDEOGRAPHIC SPACE}{}"])
def test_a_code_is_taken_with_a_space_beside_it(server, devices, typed):
    guest = Guest(devices.phone(server.public_url))
    types_code(guest, typed.format(server.code.lower()))
    guest.sees(f"Table {server.code}")


def tie(room, one, other):
    """Of five voters, two name each, and the last names somebody else."""
    rest = [each for each in room.advance_to("vote").view["awaited"] if each not in (one, other)]
    room.vote({one: other, other: one, rest[0]: one, rest[1]: other, rest[2]: rest[0]})


def test_a_typed_table_is_told_of_typing_the_tied_the_judge_and_void_ballots(zed, room):
    room.host.do("settings", clue_style="typed", twists=["judge"])
    zed.tap("How to play")
    zed.sees("Type it on your phone")
    does_not_say(zed, "aloud")
    zed.tap("Close")
    judge = deal_until(room, "spy", "Zed").view["judge"]
    other = next(each for each in room.with_role("civilian") if each != judge)
    tie(room, judge, other)
    zed.sees(f"{name_of(room, judge)}, the Judge, is one of the tied")
    first, second = (name_of(room, each) for each in room.advance_to("clues").view["order"])
    zed.sees(f"Tie-break between {first} and {second}")
    room.advance_to("vote").vote({judge: other})
    room.host.do("remove", player=other)
    zed.sees("The votes cast so far do not count.")
    room.vote_out(id_of(room, "Zed")).advance_to("over")
    expect(zed.page.locator(".roster li", has_text="left")).to_have_count(1)


def test_nobody_who_may_yet_act_is_told_only_to_watch_and_a_mime_is_warned(zed, room):
    room.host.do("settings", twists=["ghosts", "avenger", "mime"])
    zeds = id_of(room, "Zed")

    def deal_until_zed(is_wanted):
        assert any(is_wanted(deal_again(room).advance_to("clues").view) for _ in range(500))

    deal_until_zed(lambda view: view["mime"] == view["order"][1] == zeds)
    zed.sees("You are next, and you must mime.")
    deal_until_zed(lambda _: room.phones[0].sync()["you"]["seats"][0].get("avenger"))
    room.vote_out(zeds)
    expect(zed.page.locator(".hero .stamp")).to_be_visible()
    does_not_say(zed, "Watch")
    room.advance_to("choice")
    zed.sees("Whom do you take with you?")


def test_the_imposters_card_has_its_hint_and_every_card_a_line_for_it(server, zed, room):
    def last_line():
        zed.tap("Show my word")
        return zed.page.locator(".card .secret").text_content()

    room.host.do("settings", preset="imposter", themes=["animals"])
    deal_until(room, "civilian", "Zed")
    is_answered(zed)
    assert last_line() == "The imposter does not see this."
    deal_until(room, "white", "Zed")
    is_answered(zed)
    hint = room.phones[0].sync()["you"]["seats"][0]["hint"]
    assert last_line().casefold() == f"Your hint: {hint}".casefold()

    room.host.move("abandon")
    upload(server, "ours", ("Oak", "Elm"))
    deal_until(room, "white", "Zed")
    is_answered(zed)
    assert last_line() == "The list gave no hint."


def test_a_change_from_hands_to_ballots_is_told_and_a_deal_clears_it(zed, room):
    room.host.do("settings", voting="hands")
    room.host.do("settings", autoplay=True)
    zed.sees("Votes are now secret ballots")
    room.deal()
    zed.is_at("words")
    expect(zed.page.locator(".toast")).to_be_empty()


def test_phones_wait_for_the_podium_and_then_any_of_them_starts_the_next_game(
    devices, server, room, url
):
    server.clock.freeze()
    zed = Guest.joins(devices, url, "Zed")
    script_seat(room, zed)
    room.seat(4, match=1, autoplay=True).deal()
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    zed.sees("Watch the big screen for the result of the match.")
    clock.wait(zed.page, 15_000)
    for result in (" pt", "No. 1", "First place", "wins the match"):
        does_not_say(zed, result)
    expect(zed.button("Start the next game")).to_be_disabled()
    with clock.held(zed.page):
        room.host.move("show_podium")
        zed.sees("No. 1")
        expect(zed.button("Start the next game")).to_be_disabled()
    zed.tap("Start the next game")
    zed.is_at("words")
