"""A big screen in two languages."""

import pytest

from spyhost.words import pictures
from tests.pages.screen.steps import open_tv, win_as_civilians


def join_in(room, language, name):
    room.phones.append(room.arrive(name, language=language))


def choose(person, label):
    person.tap("More")
    person.fills("Second language", label)
    person.tap("Close")


def test_the_lobby_offers_what_most_phones_use_and_the_choice_is_remembered(host, room):
    join_in(room, "en-GB", "Ana")
    assert not host.texts("nav .offer")
    for language, name in (("de", "Bo"), ("fr-CA", "Cy"), ("fr", "Di")):
        join_in(room, language, name)
    host.tap("+ Français")
    room.deal()
    host.page.reload()
    host.has("h1 .second[lang=fr]")
    assert host.texts("h1 .say") == ["Look at your secret word"]
    assert "mot secret" in host.texts("h1 .second")[0]

    choose(host, "Deutsch (used at this table)")
    host.has("h1 .second[lang=de]")
    choose(host, "None")
    room.host.move("abandon")
    host.has(".page[data-scene=lobby]")
    assert not host.texts(".second, nav .offer")


def test_a_tv_has_its_own_and_a_name_stays_as_it_is(server, devices, host, room):
    room.seat(3, clue_style="typed").deal().advance_to("clues")
    room.host.do("rename", player=room.view["speaker"], name="Round 1")
    tv = open_tv(devices, server)
    choose(tv, "العربية")
    tv.has("h1 .second[lang=ar] [dir=rtl]")
    [line] = tv.page.evaluate("[document.querySelector('h1 .second').textContent]")
    assert "\u2068Round 1\u2069" in line
    assert "typing" not in line
    assert not host.texts(".second")


def test_the_pictures_are_named_in_both_but_only_once_the_game_is_over(server, room):
    screen = room.introduce("host", key=server.key, language="en", second_language="ar")
    room.seat(3, themes=["pictures"]).deal()
    assert "second_words" not in screen.sync()["you"]
    win_as_civilians(room)
    you = screen.sync()["you"]
    picture = you["words"]["spy_picture"]
    assert you["words"]["spy"] == pictures.names("en")[picture].text
    assert you["second_words"]["spy"] == pictures.names("ar")[picture].text


@pytest.mark.parametrize("settings", [{}, {"clue_style": "together"}, {"voting": "hands"}], ids=str)
def test_every_scene_of_a_game_has_both(host, room, settings):
    def shows_both(selector="main .second"):
        host.has(f".page[data-awaits={room.view['awaits']}] {selector}")

    def go_on_to(*steps):
        while room.view["awaits"] not in steps:
            shows_both()
            room.host.move("next")
        shows_both()

    choose(host, "العربية")
    shows_both(".join h1 .second")
    room.seat(5, preset="undercover", themes=["pictures"], twists=["judge"], **settings).deal()
    go_on_to("ballots", "hands")
    if settings:
        return

    judge = room.view["judge"]
    first, last = sorted(room.with_role("white") + room.with_role("spy"), key=judge.__eq__)
    other = next(each for each in room.with_role("civilian") if each != judge)
    room.vote({first: other, other: first})
    go_on_to("choice")
    room.phone(judge).move("choose", target=first)
    shows_both(".stamp .second")
    go_on_to("ballots")
    room.vote_out(last)
    go_on_to("deal")
    words = room.view["words"]
    for side in ("civilian", "spy"):
        host.sees(pictures.names("ar")[words[f"{side}_picture"]].text)
