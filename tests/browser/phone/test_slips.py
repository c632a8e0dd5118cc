from collections import Counter
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from spyhost.game.word import Word
from spyhost.web.assets import locales
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList
from tests.browser.support.people import Host, Person
from tests.support.room import Room

PAIRS = [("Teapot", "Kettle"), ("Violin", "Cello"), ("Tulip", "Daisy")]


def keep_only(server, pairs):
    entries = [Entry(tuple(map(Word, pair))) for pair in pairs]
    with Room(server) as room:
        with server.party.locked():
            themes = [server.party.words.themes.add(OwnList.of("mine", entries))]
        room.host.do("settings", themes=themes)


def order(page, players, games, spies, white):
    for index, value in enumerate((players - 3, games - 1, spies, int(white))):
        page.locator("select").nth(index).select_option(index=value)
    Person(page).tap(page.locator(".primary"))


def printed(page, paper):
    page.locator(".sheet").first.wait_for(state="attached")
    return PdfReader(BytesIO(page.pdf(format=paper))).pages


def test_each_envelope_has_its_words_a_blank_and_an_answer(server, devices):
    keep_only(server, PAIRS)
    host = Host.opens(devices, server)
    host.tap("More")
    with host.page.context.expect_page() as opened:
        host.tap("Print paper slips")
    page = opened.value
    order(page, players=7, games=3, spies=2, white=True)

    rules, *envelopes = (sheet.extract_text() for sheet in printed(page, "A4"))

    assert "A blank slip is Mister White" in rules
    seen = []
    for number, text in enumerate(envelopes, 1):
        slips, _, answer = text.partition("Civilians’ word")
        assert f"Envelope {number}" in slips
        counts = Counter({word: slips.count(word) for pair in PAIRS for word in pair})
        (civilian, civilians), (spy, spies), (_, others) = counts.most_common(3)
        assert (civilians, spies, others) == (4, 2, 0)
        assert slips.count(f"Game {number}") == 7  # so the seventh is blank
        assert answer.index(civilian) < answer.index("Spies’ word") < answer.index(spy)
        seen.append({civilian, spy})
    assert sorted(map(sorted, seen)) == sorted(map(sorted, PAIRS))

    on_screen = page.locator("body").inner_text()
    assert "3 envelopes are ready" in on_screen
    assert not any(word in on_screen for pair in PAIRS for word in pair)
    assert server.key not in page.url
    host.tap("Settings")
    host.sees("0 of 3 fresh")


@pytest.mark.parametrize("language", locales.languages())
def test_twelve_slips_of_the_longest_words_fit_a4_and_letter(server, devices, language):
    keep_only(server, [("W" * 60, "词" * 60)])
    page = devices.laptop(f"{server.url}/print?table={server.code}&lang={language}#{server.key}")
    order(page, players=12, games=1, spies=3, white=True)

    assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [2, 2]
    page.emulate_media(media="print")
    heights = page.locator(".slip").evaluate_all("all => all.map(slip => slip.offsetHeight)")
    assert len(heights) == 12
    assert max(heights) - min(heights) <= 1
    overflows = "all => all.filter(cell => cell.scrollHeight > cell.parentNode.offsetHeight).length"
    assert page.locator(".inside, .outside").evaluate_all(overflows) == 0


def test_twenty_slips_take_two_sheets_with_the_answer_on_the_second(server, devices):
    keep_only(server, PAIRS)
    page = devices.laptop(f"{server.url}/print?table={server.code}#{server.key}")
    order(page, players=20, games=1, spies=5, white=True)

    _, first, second = (sheet.extract_text() for sheet in printed(page, "Letter"))
    slips, _, answer = second.partition("Civilians’ word")
    assert (first.count("Game 1"), slips.count("Game 1"), "Spies’ word" in answer) == (12, 8, True)


def test_an_illegal_set_up_is_explained(server, devices):
    page = devices.laptop(f"{server.url}/print?table={server.code}#{server.key}")
    order(page, players=4, games=1, spies=2, white=False)
    page.get_by_text("Civilians must outnumber spies.").wait_for()
    assert devices.console_errors.pop().endswith("400 (BAD REQUEST)")


@pytest.fixture
def open_slips(server, devices):
    return lambda: Person(devices.laptop(f"{server.url}/print?table={server.code}#{server.key}"))


def fresh_pairs(room):
    return sum(theme["fresh"] for theme in room.view["you"]["controls"]["themes"])


def test_a_double_click_deals_one_set_and_a_second_set_asks_first(room, open_slips):
    before, host = fresh_pairs(room), open_slips()
    host.page.evaluate("window.prints = 0; window.print = () => prints++; 0")
    host.tap_twice("Deal the slips", 400, once=lambda: host.sees("5 envelopes are ready."))
    expect(host.page.locator("dialog")).to_have_count(0)
    assert host.page.evaluate("prints") == 0
    used = before - fresh_pairs(room)
    assert used == 5

    host.tap("Deal the slips")
    host.sees("Replace the envelopes that are ready?")
    host.tap("Cancel")
    host.tap("Print")
    assert (host.page.evaluate("prints"), before - fresh_pairs(room)) == (1, used)


def test_the_envelopes_outlast_a_reload_and_a_changed_form(room, open_slips):
    host = open_slips()
    order(host.page, players=5, games=2, spies=1, white=True)
    host.sees("2 envelopes are ready.")
    paper, fresh = host.page.locator(".for-paper").text_content(), fresh_pairs(room)
    host.page.get_by_label("Number of games").select_option("4")
    host.page.reload()
    host.sees("2 envelopes are ready.")
    assert host.page.locator(".for-paper").text_content() == paper
    expect(host.page.get_by_label("Number of games")).to_have_value("2")
    assert fresh_pairs(room) == fresh


def test_the_form_follows_the_tables_players_and_preset(room, open_slips):
    def holds(*values):
        for label, value in zip(("Number of players", "Spies", "Mister"), values, strict=True):
            expect(page.get_by_role("combobox", name=label)).to_have_value(value)

    room.seat(5, preset="undercover")
    page = open_slips().page
    holds("5", "1", "Yes")
    page.get_by_label("Number of players").select_option("10")
    setup = room.seat(10).view["setup"]
    assert setup["spies"] > 1
    holds("10", f"{setup['spies']}", "Yes")


def test_slips_with_no_spy_have_no_spies_word(server, open_slips):
    keep_only(server, PAIRS[:1])
    page = open_slips().page
    order(page, players=4, games=1, spies=0, white=True)
    rules, envelope = (sheet.extract_text() for sheet in printed(page, "A4"))
    assert "Spies’ word" not in envelope
    assert sorted(envelope.count(word) for word in PAIRS[0]) == [0, 4]
    assert "the spies have a similar one" not in " ".join(rules.split())
