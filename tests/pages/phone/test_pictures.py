"""A table with no common language, and a child who cannot read."""

from spyhost.web.assets import locales
from spyhost.words import pictures
from tests.pages.support.people import Guest
from tests.pages.support.table import deal_until


def presses(guest, sign):
    """The main button, known by its sign alone."""
    assert guest.texts("footer .main .sign") == [sign]
    guest.tap(guest.buttons[-1])


def test_four_languages_play_by_picture_and_the_guess_wins_in_a_fifth(devices, url, host, room):
    languages = {"p1": "de", "p2": "ja", "p3": "ar", "p4": "zh-TW"}
    guests = {}
    for player, language in languages.items():
        guests[player] = guest = Guest(devices.open(url, locale=language.replace("TW", "HK")))
        guest.fills(locales.texts(language)["your_name"], player)
        guest.press("Enter")
    room.host.do("settings", spies=0, white=True, vote_seconds=60)
    for label in ("Settings", "Family", "Close"):
        host.tap(label)
    assert room.view["you"]["controls"]["settings"]["vote_seconds"] == 0
    guests["p3"].has("html[data-large-for-all][dir=rtl]")
    picture = deal_until(room, "white", "p1").server.table.play.game.civilian_word.picture

    for player, guest in guests.items():
        presses(guest, "👀")
        face = [picture, pictures.names(languages[player])[picture].text]
        blank = ["❓", locales.texts("de")["role.white"]]
        assert guest.texts(".card .picture, .card .fit") == (blank if player == "p1" else face)
        presses(guest, "👍")
    for speaker in room.view["order"]:
        assert guests[speaker].texts(".moment") == ["🗣️"]
        presses(guests[speaker], "👍")
    room.advance_to("vote")
    for guest in guests.values():
        guest.tap(None, within=".roster")
        guest.has("footer .main .badge")
        presses(guest, "👉")

    room.advance_to("guess")
    guests["p1"].fills(locales.texts("de")["guess_label"], pictures.names("pt")[picture].text)
    presses(guests["p1"], "👍")
    guests["p1"].tap(locales.texts("de")["send_guess"])
    host.sees("Mister White wins!")
    host.sees(f"{picture} {pictures.names('en')[picture].text}")
    for player, guest in guests.items():
        guest.sees(f"{picture} {pictures.names(languages[player])[picture].text}")


def test_a_child_guesses_by_tapping_the_picture(server, zed, room):
    deal_until(room.seat(5, themes=["pictures"], spies=0, white=True), "white", "Zed")
    room.vote_out("p1").advance_to("guess")
    zed.tap(server.table.play.game.civilian_word.picture)
    presses(zed, "👍")
    zed.sees("You win")


def test_the_name_follows_a_change_of_language_and_no_other_is_fetched(zed, room):
    room.seat(5, themes=["pictures"]).deal()
    picture = room.phones[0].sync()["you"]["seats"][0]["picture"]
    assert {path[-5:] for path in zed.network.requested if "/text/" in path} == {"en.js"}
    zed.tap("Menu")
    zed.fills("Language", "Italiano")
    zed.press("Escape")
    assert zed.reads_card() == pictures.names("it")[picture].text


def test_family_is_one_step_there_and_one_back(host, room):
    room.host.do("settings", themes=["food"], clue_style="typed", autoplay=True)
    before = room.view["you"]["controls"]["settings"]
    for is_on in (True, False):
        host.tap("Settings")
        host.tap("Family")
        assert ("pictures" in room.view, host.control("Family").on) == (is_on, is_on)
        room.host.do("settings", vote_seconds=60)
        host.page.reload()
    assert room.view["you"]["controls"]["settings"] == before | {"vote_seconds": 60}
