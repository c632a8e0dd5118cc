"""Browsers at the floor and below, played by today's Chromium. See test_other_engines too."""

import pytest
from playwright.sync_api import expect

# Safari calls a context that no gesture has started suspended, and queues whatever it is given.
_WITHHOLD_SOUND = """
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audioState });
    window.audioState = "suspended";
    window.scheduled = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
        window.scheduled++;
        start.apply(this, when);
    };"""


@pytest.mark.parametrize(
    ("path", "locale", "advice"),
    [
        ("", "fr", "téléphone d’un ami"),
        ("tv", "en", "by cable or casting"),
    ],
)
def test_an_older_browser_gets_a_sentence_and_nothing_else(server, devices, path, locale, advice):
    def without_focus_visible(route):
        sheet = route.fetch(url=route.request.url.replace(server.public_url, server.url))
        route.fulfill(response=sheet, body=sheet.text().replace(":focus-visible", ":unheard-of"))

    page = devices.phone(f"{server.public_url}/{path}", locale=locale)
    expect(page.locator("main")).to_be_visible()
    expect(page.get_by_text(advice)).to_be_hidden()
    page.route("**/*.css", without_focus_visible)
    page.reload()
    expect(page.get_by_text(advice)).to_be_visible()
    expect(page.locator("main")).to_be_attached()
    expect(page.locator("main")).to_be_hidden()


def test_no_sound_piles_up_while_the_browser_withholds_it(host, room):
    host.page.evaluate(f"() => {{{_WITHHOLD_SOUND}}}")
    host.press("a")
    room.seat(4).deal()
    host.is_at("words")
    assert host.page.evaluate("scheduled") == 0
    host.page.evaluate("audioState = 'running'")
    room.advance_to("clues")
    host.page.wait_for_function("() => scheduled > 0")
