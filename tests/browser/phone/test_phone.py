"""The phone's side of the show: the card, languages, and what a browser remembers."""

from playwright.sync_api import expect

from spyhost.web.assets import locales
from tests.browser.support.people import Guest, Host

LOOK = """card => {
    card.click();
    const { width, height } = card.getBoundingClientRect();
    const { color, backgroundColor } = getComputedStyle(card);
    const look = [width, height, color, backgroundColor, card.querySelectorAll("*").length];
    card.click();
    return look;
}"""
HIDE = """card => {
    card.click();
    const before = card.ariaExpanded;
    document.dispatchEvent(new Event("visibilitychange"));
    return [before, card.ariaExpanded];
}"""


def test_every_role_has_the_same_card(devices, room, url):
    guests = [Guest.joins(devices, url, name) for name in ("Ana", "Bo", "Cy", "Di")]
    room.host.do("settings", preset="undercover")
    room.deal()
    cards = [guest.page.locator(".card") for guest in guests]

    for card in cards:
        expect(card).to_be_enabled()  # each rests for a moment from when it appears
    assert len({card.evaluate("card => card.outerHTML") for card in cards}) == 1
    assert len({tuple(card.evaluate(LOOK)) for card in cards}) == 1
    assert len({guest.reads_card() for guest in guests}) == 3


def test_the_word_is_in_the_page_only_while_it_is_uncovered(devices, room, url):
    guest = Guest.joins(devices, url, "Zoe")
    room.seat(2).deal()
    word, card = guest.reads_card(), guest.page.locator(".card")
    assert word not in guest.page.locator("body").text_content()

    assert card.evaluate(HIDE) == ["true", "false"]
    assert card.evaluate("card => (card.click(), card.ariaExpanded)") == "true"
    expect(card).to_have_attribute("aria-expanded", "false")  # by itself
    room.advance_to("vote")
    guest.is_at("vote")
    assert guest.reads_card() == word
    expect(guest.page.get_by_role("status")).to_have_text("Who is the spy?")


def test_a_phone_buzzes_once_on_its_turn(devices, room, url):
    guest = Guest.joins(devices, url, "Zoe")
    guest.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++; 0")
    room.seat(2).deal().advance_to("clues")
    while room.view["speaker"] != "p1":
        room.host.move("next")
    guest.sees("Your turn!")
    guest.reads_card()
    assert guest.page.evaluate("buzzes") == 1


def test_a_new_view_takes_neither_the_focus_nor_a_half_typed_name(devices, room, url):
    guest = Guest.joins(devices, url, "Zoe")
    guest.tap("Menu")
    guest.tap("Change a name")
    box = guest.page.get_by_label("Name", exact=True)
    box.fill("Zo")
    room.seat(3)
    guest.page.get_by_text("Cy").wait_for()
    guest.page.keyboard.type("ya\n")
    room.host.wait(lambda: room.host.view["players"][0]["name"] == "Zoya")


def test_a_late_guest_is_told_to_wait_for_the_next_game(devices, room, url):
    room.seat(3).deal()
    guest = Guest.joins(devices, url, "Zoe")
    guest.sees("You will be dealt into the next game.")
    expect(guest.page.locator(".card")).to_have_count(0)


def test_a_promoted_phone_runs_the_table(server, devices, room, url):
    host, guest = Host.opens(devices, server), Guest.joins(devices, url, "Zoe")
    room.seat(3)
    host.tap("Players")
    host.tap("Zoe")
    host.tap("Give their phone the controls")
    guest.tap("Players")
    guest.tap("Cy")
    guest.tap("Remove")
    guest.tap("Remove")
    guest.tap("Close")
    guest.sees("2 civilians, 1 spy")
    guest.tap("Start the game")
    host.is_at("words")


def test_a_question_about_leaving_the_lobby_is_dropped_at_the_deal(devices, room, url):
    guest = Guest.joins(devices, url, "Zoe")
    guest.tap("Menu")
    guest.tap("Leave the table")
    guest.sees("Give up this seat?")
    room.seat(2).deal()
    expect(guest.page.locator("dialog")).to_have_count(0)


def test_each_phone_follows_its_browser_and_remembers_its_switch(devices, url):
    def title(language):
        return locales.sections(language)["common"]["title"]

    for browser_language, language in (("es-MX", "es"), ("zh-CN", "zh"), ("fi-FI", "en")):
        page = devices.phone(url, locale=browser_language)
        expect(page.locator("h1")).to_have_text(title(language))
    page.get_by_label("Language").select_option("Français")
    expect(page.locator("h1")).to_have_text(title("fr"))
    page.reload()
    expect(page.locator("h1")).to_have_text(title("fr"))
    expect(page.locator("html")).to_have_attribute("lang", "fr")
