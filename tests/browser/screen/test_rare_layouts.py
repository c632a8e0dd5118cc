"""The big screen's rarer states, with the longest names, in the tests of layout and access."""

from itertools import chain

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from spyhost.web.assets import locales
from tests.browser.layout.test_layout import AXE_OPTIONS, PROJECTORS, resize
from tests.browser.layout.tour import LONGEST_NAMES, LONGEST_WORDS
from tests.browser.support.layout import FAULTS
from tests.browser.support.people import Guest, Host, box_of
from tests.pages.screen.steps import win_as_civilians
from tests.pages.support.table import id_of, script_seat
from tests.party.talk.discussions import discussing

UNCERTAIN = "\n".join(f"{LONGEST_WORDS[0][:-1]}{n},Hawk {n},Winged {n}" for n in "abcde")
SPLIT_WORDS = """({ firstChild: text }) => [...text.data.matchAll(/\\S+/g)].flatMap(word => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(box => box.top)).size > 1 ? word : [];
})"""


def faults_of(page, name):
    # Otherwise what has scrolled under a sheet's title counts as overlapping it.
    page.locator("dialog").evaluate_all("all => all.forEach(each => each.scrollTo(0, 0))")
    for width, height in PROJECTORS:
        resize(page, width, height)
        for fault in page.evaluate(FAULTS, False)[:4]:
            yield f"{name} at {width}x{height}: {fault}"


def test_each_fits_a_projector_and_passes_axe(server, offline_devices, room, tmp_path):
    host, faults = Host.opens(offline_devices, server, reduced_motion="reduce"), []
    for name in chain(_lists(host, room, tmp_path), _locked(host, room), _removals(host, room)):
        faults += faults_of(host.page, name)
        violations = Axe().run(host.page, options=AXE_OPTIONS).response["violations"]
        faults += [f"{name}: {each['id']}: {each['nodes'][0]['html'][:120]}" for each in violations]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "languages",
    [["de", "ar", "ja"], pytest.param(locales.languages(), marks=pytest.mark.slow)],
    ids=["long, right-to-left and CJK", "all"],
)
def test_full_tables_fit_the_overview(server, host, room, languages):
    room.host.do("wifi", name="Attic")
    host.tap("More")
    host.tap("All tables")
    host.tap("More")
    tables, filled, faults = server.party.tables, 0, []
    for count in (2, 4, 12):
        while len(tables) < count:
            room.host.do("add_table")
        for code in list(tables)[filled:]:
            phone = room.join(LONGEST_NAMES[0], code)
            for name in LONGEST_NAMES[1:]:
                phone.do("add_seat", name=name)
        filled = count
        expect(host.page.locator(".tables .heading", has_text="12/12")).to_have_count(count)
        for language in languages:
            host.page.locator("dialog select").first.select_option(locales.languages()[language])
            expect(host.page.locator("html")).to_have_attribute("lang", language)
            host.press("Escape")
            faults += faults_of(host.page, f"{count} tables in {language}")
            host.tap(host.page.locator("nav button").nth(1))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "languages",
    [["ar"], pytest.param(locales.languages(), marks=pytest.mark.slow)],
    ids=["right-to-left", "all"],
)
def test_three_under_the_lamp_keep_off_the_clock_and_no_name_is_split(
    server, devices, room, languages
):
    for name in LONGEST_NAMES:
        room.join(name)
    room.host.do("settings", clue_style="together")
    discussing(room.deal())
    server.skip(600)  # for a clock of four digits
    for pointer, target in (("p2", "p1"), ("p3", "p7"), ("p4", "p9")):
        room.phone(pointer).move("point", target=target)
    page, faults = devices.laptop(), []
    for language in languages:
        page.goto(f"{server.url}/host?lang={language}#{server.key}")
        expect(page.locator(".most-accused b")).to_have_count(3)
        page.evaluate("document.fonts.ready")
        faults += faults_of(page, language)
        resize(page, *PROJECTORS[0])
        for text in (".most-accused b:last-child bdi", ".clock b"):
            assert page.locator(text).evaluate(SPLIT_WORDS) == [], language
    assert not faults, "\n".join(faults)


def test_questions_for_the_host_keep_off_the_scene_and_the_toolbar(server, host, room):
    room.seat(12).connect().do("claim", table=server.code, name="Ana")
    host.sees("asks for Ana’s seat")
    host.button("Settings").click(trial=True)
    room.deal().advance_to("clues").connect().do("join", table=server.code, name="Zoe", wait=True)
    host.is_at("clues")
    for question, answer in ((".prompt", "Refuse"), (".waiting-guests", "1 guest wants a seat")):
        expect(host.button(answer)).to_be_visible()
        box, scene = (box_of(host.page.locator(each)) for each in (question, "main"))
        assert box["y"] + box["height"] <= scene["y"], question
        host.tap(answer)


def test_a_warning_stays_in_view_at_the_foot_of_the_settings(host, room):
    room.seat(4, spies=2)
    host.tap("Settings")
    host.tap("Words")
    host.page.locator(".drop").scroll_into_view_if_needed()
    expect(host.page.locator("dialog .banner")).to_be_in_viewport(ratio=1)


def test_the_basics_need_no_scrolling_in_any_language(server, devices, room):
    """With all that makes them taller: a warning, a fifth match and a fifth pace."""
    room.seat(4, preset="undercover", spies=2, match=7, vote_seconds=20)
    page, too_tall = devices.laptop(), []
    for language in locales.languages():
        page.goto(f"{server.url}/host?lang={language}#{server.key}")
        page.get_by_role("button", name=locales.texts(language)["settings"], exact=True).click()
        dialog = page.locator("dialog.has-settings")
        if dialog.evaluate(
            "it => document.fonts.ready.then(() => it.scrollHeight > it.clientHeight)"
        ):
            too_tall.append(language)
    assert not too_tall


def test_the_basics_need_no_scrolling_on_a_phone_of_the_usual_size(devices, url, room):
    zed = Guest.joins(devices, url, "Zed", viewport={"width": 390, "height": 844})
    room.host.do("promote", player=id_of(room, "Zed"))
    zed.tap("Settings")
    for control in (zed.page.locator("#settings-basics"), zed.button("Done")):
        expect(control).to_be_in_viewport(ratio=1)


def test_a_small_phone_scrolls_to_the_podium(devices, url, room):
    def scrolls_to_it():
        zed.sees("Watch the big screen")
        zed.page.evaluate("scrollTo(0, 9999)")
        room.host.move("show_podium")
        expect(zed.page.locator("h2", has_text="First place")).to_be_in_viewport(ratio=1)

    zed = Guest.joins(devices, url, "Zed", viewport={"width": 320, "height": 568})
    script_seat(room, zed)
    room.seat(4, match=1).host.do("promote", player=id_of(room, "Zed"))
    win_as_civilians(room.deal())
    scrolls_to_it()
    room.host.do("settings", match=3)
    for phase in ("over", "lobby"):
        win_as_civilians(room.deal()).advance_to(phase)
        zed.is_at(phase)
        for _ in range(2):
            zed.tap("End the match now")
        scrolls_to_it()


def _lists(host, room, folder):
    files = {
        "W" * 36 + ".csv": UNCERTAIN,
        "party.txt": "Cat,Dog\nLonely\nDog,Cat\nTea,Coffee",
        "empty.txt": "",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    room.host.do("add_table")
    host.drops(*(folder / name for name in files))
    host.sees("empty.txt was not added")
    yield "question"
    host.tap("Two similar words")
    host.sees("Now: Two similar words")
    expect(host.page.locator(".report").last).to_be_in_viewport()
    yield "lists"
    host.tap("Check how it is read")
    host.sees("Everyone who sees this screen")
    host.tap("Show the words")
    expect(host.page.locator(".sample")).to_have_count(3)
    yield "readings"
    for _ in range(2):
        host.tap("Close")


def _locked(host, room):
    for name in LONGEST_NAMES[:4]:
        phone = room.join(name)
    for name in LONGEST_NAMES[4:]:
        phone.do("add_seat", name=name)
    room.host.do("lock", locked=True)
    host.sees("No newcomers.")
    yield "locked"
    room.host.do("wifi", name="W" * 32, password="open sesame")
    host.sees("1. Join the Wi-Fi")
    yield "locked-wifi"
    room.host.do("lock", locked=False)


def _removals(host, room):
    room.deal()
    host.is_at("words")
    yield "game-wifi"
    host.tap(host.page.get_by_title("How to join"))
    host.sees("2. Join the game")
    yield "codes"
    host.tap("Close")
    host.tap("Start the clues")
    host.sees("are not ready.")
    yield "question"
    host.tap("Start the clues")
    host.is_at("clues")
    room.host.do("remove", player=room.phones[-1].id, phone=True)
    expect(host.page.locator(".verdict .name-board small")).to_have_count(9)
    yield "removed-together"
    room.host.move("abandon")
    win_as_civilians(room.deal())
    room.host.do("settings", spies=3)
    host.sees("Civilians must outnumber spies.")
    yield "over-illegal"


def test_the_round_is_in_the_middle_of_the_screen(host, room):
    room.seat(4).deal().advance_to("clues")
    host.is_at("clues")
    box = box_of(host.page.locator("header .progress"))
    assert box["x"] + box["width"] / 2 == pytest.approx(host.page.viewport_size["width"] / 2, abs=1)
