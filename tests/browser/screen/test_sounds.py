import re
from math import log10
from pathlib import Path

import pytest

import spyhost
from tests.browser.support import clock
from tests.browser.support.people import Host
from tests.pages.screen.steps import from_the_menu
from tests.support.waiting import wait_until

STATIC = Path(spyhost.__file__).with_name("static")
SCRIPT = re.compile(r"/((?:screen|shared|controls)/[\w/-]+\.js)$")
CLIPPING = 0.95
MEASURE = Path(__file__).with_name("measure-sounds.js").read_text(encoding="utf-8")
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); }; 0"""
NOTE_EFFECTS = """async () => {
    const main = document.querySelector("script").src;
    const { EFFECTS } = await import(new URL("audio/effects.js", main));
    window.played = [];
    for (const name in EFFECTS) EFFECTS[name] = () => played.at(-1) === name || played.push(name);
}"""


@pytest.fixture
def unbundled(server, devices):
    """A big screen that runs the source files, so that a test can import one of them."""

    def serve(route):
        source = STATIC / SCRIPT.search(route.request.url)[1]
        if source.exists():
            route.fulfill(path=source, content_type="text/javascript")
        else:  # The texts are generated, and their path is relative to the bundle.
            route.continue_(url=route.request.url.replace("/shared/", "/"))

    host = Host(devices.laptop())
    host.page.route(SCRIPT, serve)
    host.page.goto(f"{server.url}/host#{server.key}")
    host.is_at("lobby")
    return host


def test_every_sound_is_heard_without_clipping_and_music_stays_under_conversation(unbundled):
    heard = unbundled.page.evaluate(MEASURE)
    for name, effect in heard["effects"].items():
        assert 0.05 < effect["peak"] < CLIPPING, name
        assert effect["seconds"] < 4, name
    assert heard["effects"]["drumroll"]["seconds"] < 1.5, "it must end before the stamp"
    assert heard["effects"]["ballot"]["seconds"] < 0.15, "twenty land in three seconds"
    assert heard["together"]["peak"] < CLIPPING
    for name, loudest_decibels in (("lobby", -30), ("tension", -34)):
        tune = heard["tunes"][name]
        assert loudest_decibels - 6 < 10 * log10(tune["power"]) <= loudest_decibels, name
        assert tune["speech"] < 0.2, name  # The filter is gentle, so notes near 500 Hz count too.
        assert tune["laptop"] > 0.3, name
        assert tune["peak"] < CLIPPING, name
        assert 0 < tune["nodes"] <= 60, name
    assert heard["unstopped"] == 0


def test_each_scene_has_its_effect_and_the_verdicts_comes_only_with_the_stamp(unbundled, room):
    host = unbundled
    host.page.evaluate(NOTE_EFFECTS)
    host.press("Shift")
    wait_until(lambda: host.page.evaluate("played") == ["title"])
    with clock.held(host.page):
        room.vote_out(room.seat(3).deal().with_role("spy")[0])
        host.is_at("reveal")
        clock.wait(host.page, 3000)
        until_the_stamp = ["arrive", "deal", "turn", "vote_opens", "tick", "ballot", "drumroll"]
        assert host.page.evaluate("played.splice(0)")[1:] == until_the_stamp
        clock.wait(host.page, 3000)
        room.advance_to("over")
        host.is_at("over")
        clock.wait(host.page, 15_000)
    assert host.page.evaluate("played") == ["caught", "twist", "civilians", "points"]


def test_nothing_plays_before_the_first_press_and_each_switch_silences_its_part(host, room):
    def notes_for_an_arrival():
        before = host.page.evaluate("notes")
        room.seat(len(room.phones) + 1)
        host.sees(f"Players {len(room.phones)}/12")
        return host.page.evaluate("notes") - before

    def switch(label):
        host.tap(host.page.get_by_role("checkbox", name=label))

    host.page.evaluate(COUNT_NOTES)
    assert notes_for_an_arrival() == 0
    from_the_menu(host, "Sound")
    switch("Effects")
    before = host.page.evaluate("notes")
    wait_until(lambda: host.page.evaluate("notes") > before, "the next bar")
    switch("Music")
    assert notes_for_an_arrival() == 0
    switch("Effects")
    assert notes_for_an_arrival() > 0
    host.tap("Close")
    host.tap("Mute (M)")
    assert notes_for_an_arrival() == 0
    host.page.reload()
    host.tap("Sound on (M)")
