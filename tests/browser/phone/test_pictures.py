"""A table with no common language, a child who cannot read, and a word that is not known."""

from playwright.sync_api import expect

from spyhost.web.assets import locales
from spyhost.words import pictures
from tests.browser.support.connection import page_module
from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import is_passed_to, sits_down
from tests.pages.support.table import script_seat
from tests.support.waiting import wait_until

_OWN_WORD = f"async () => {page_module('table')}.table.view.you.seats[0].word"
_TAP_AND_LOOK = """card => {
    card.click();
    const face = [...card.querySelectorAll(".picture, .fit")].map(each => each.textContent);
    const { fontSize } = getComputedStyle(card.querySelector(".picture"));
    card.click();
    return [...face, parseFloat(fontSize) / card.offsetHeight];
}"""


def joins(devices, url, name, locale):
    guest = Guest(devices.phone(url, locale=locale), name)
    guest.page.locator("[name=name]").fill(name)
    guest.tap(guest.page.locator(".main"))
    guest.is_at("lobby")
    return guest


def presses(guest, sign):
    """The main button, by its sign alone."""
    guest.tap(guest.page.locator("footer .main", has=guest.page.locator(".sign", has_text=sign)))


def looks(guest):
    card = guest.page.locator(".card[aria-expanded=false]:not([aria-disabled])")
    expect(card).to_be_visible()
    picture, name, share_of_the_card = card.evaluate(_TAP_AND_LOOK)
    assert share_of_the_card > 0.6
    return picture, name


def test_four_languages_play_by_picture_and_the_guess_wins_in_a_fifth(
    server, devices, host, room, url
):
    languages = {"Ana": "de", "Bo": "ja", "Cy": "ar", "Di": "zh-TW"}
    guests = [
        joins(devices, url, name, code.replace("TW", "HK")) for name, code in languages.items()
    ]
    room.host.do("settings", spies=0, white=True, vote_seconds=60)
    host.tap("Family")
    expect(guests[0].page.locator("html")).to_have_attribute("data-large-for-all", "")
    assert room.view["you"]["controls"]["settings"]["vote_seconds"] == 0
    expect(guests[2].page.locator("html")).to_have_attribute("dir", "rtl")
    host.tap("Start the game")

    faces = {guest: looks(guest) for guest in guests}
    [white] = (guest for guest in guests if faces[guest][0] == "❓")
    [picture] = {picture for picture, _ in faces.values()} - {"❓"}
    for guest in guests:
        language = languages[guest.name]
        blank = locales.sections(language)["common"]["role.white"]
        assert faces[guest][1] == (
            blank if guest is white else pictures.names(language)[picture].text
        )
        presses(guest, "👍")

    host.is_at("clues")
    by_id = {each["id"]: each["name"] for each in room.view["players"]}
    for speaker in room.view["order"]:
        [guest] = (each for each in guests if each.name == by_id[speaker])
        expect(guest.page.locator(".moment")).to_have_text("🗣️")
        presses(guest, "👍")
    host.tap("Open the vote")
    for guest in guests:
        guest.is_at("vote")
        choices = guest.page.locator(".roster button")
        guest.tap(choices.first if guest is white else choices.filter(has_text=white.name))
        expect(guest.page.locator("footer .main .badge")).to_be_visible()
        presses(guest, "👉")
    host.sees_the_stamp("Mister White")
    host.tap("Continue")

    white.page.locator("[name=text]").fill(pictures.names("pt")[picture].text)
    presses(white, "👍")
    white.tap(white.page.locator("dialog .primary"))
    host.sees("Mister White wins!")
    host.sees(f"{picture} {pictures.names('en')[picture].text}")
    for guest in guests:
        guest.sees(f"{picture} {pictures.names(languages[guest.name])[picture].text}")


def test_a_child_guesses_by_tapping_the_picture(server, devices, room, url):
    child = Guest.joins(devices, url, "Zed")
    zed = script_seat(room, child)
    room.seat(4, themes=["pictures"], spies=0, white=True).deal()
    while room.with_role("white") != [zed.id]:
        room.deal()
    room.vote_out(zed.id).advance_to("guess")
    child.tap(server.table.play.game.civilian_word.picture)
    presses(child, "👍")
    child.sees("You win")


def test_the_name_follows_a_change_of_language_and_no_other_is_fetched(server, devices, room, url):
    guest, fetched = Guest(devices.phone(), "Zed"), []
    guest.page.on("request", lambda request: fetched.append(request.url))
    guest.page.goto(url)
    guest.gives_name()
    guest.sees("You’re in!")
    room.seat(3, themes=["pictures"]).deal()
    picture, _ = looks(guest)
    assert {each.rpartition("/")[2] for each in fetched if "/text/" in each} == {"en.js"}
    guest.tap("Menu")
    guest.page.locator("dialog select").select_option(label="Italiano")
    guest.press("Escape")
    wait_until(lambda: guest.page.evaluate(_OWN_WORD) == pictures.names("it")[picture].text)


def test_family_is_one_step_there_and_one_back(host, room):
    room.host.do("settings", themes=["food"], clue_style="typed", autoplay=True)
    host.sees("Autoplay")
    before = room.view["you"]["controls"]["settings"]
    for is_on in (True, False):
        host.tap("Family")
        room.host.wait(lambda is_on=is_on: ("pictures" in room.host.view) == is_on)
        expect(host.button("Family")).to_have_attribute("aria-pressed", str(is_on).lower())
        room.host.do("settings", vote_seconds=60)
        host.page.reload()
        host.sees("Timers")
    assert room.view["you"]["controls"]["settings"] == before | {"vote_seconds": 60}


def test_an_unknown_word_gets_new_words_and_nobody_is_named(server, devices, host, room, url):
    zed = Guest.joins(devices, url, "Zed")
    room.seat(3).deal()
    zed.tap("Show my word")
    zed.tap("I don’t know this word")
    zed.tap("Ask for new words")
    zed.sees("Nobody will know it was you")
    for phone in room.phones:
        phone.move("ready")
    host.sees("Somebody does not know their word")
    expect(host.page.locator(".prompt")).not_to_contain_text("Zed")
    host.tap("New words")
    zed.sees("New words and roles have been dealt.")
    expect(host.page.locator(".prompt")).to_have_count(0)


def test_on_a_shared_phone_the_next_person_finds_no_trace_of_it(server, devices, host, room, url):
    phone = sits_down(devices, url, "Zed", "Yan")
    room.seat(2).deal()
    phone.tap("I am Zed")
    phone.tap("Show my word")
    phone.tap("I don’t know this word")
    phone.tap("Ask for new words")
    is_passed_to(phone, "Yan")
    expect(phone.page.locator(".toast")).to_be_empty()
    room.advance_to("clues")
    host.tap("Keep these words")
    expect(host.page.locator(".prompt")).to_have_count(0)
    assert (room.view["game"], "new_words_asked" in room.view["you"]["controls"]) == (1, False)
