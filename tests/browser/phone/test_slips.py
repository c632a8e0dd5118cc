"""Paper slips, as they are printed."""

from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

from spyhost.game.word import Word
from spyhost.web.assets import locales
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList
from tests.browser.support.people import Host, Person
from tests.support.room import Room

PAIRS = [("Teapot", "Kettle"), ("Violin", "Cello"), ("Tulip", "Daisy")]
LANGUAGES = [
    pytest.param(code, marks=[] if code in ("de", "ar", "ja") else pytest.mark.slow)
    for code in locales.languages()
]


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
    host.tap("Words")
    host.sees("0 of 3 fresh")


@pytest.mark.parametrize("language", LANGUAGES)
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
