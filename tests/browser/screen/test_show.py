"""The characters, the suspense, the narrator, the lesson, and a phone's own switches."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest, Host
from tests.pages.support.table import script_seat
from tests.party.helpers import column, controls
from tests.support.waiting import wait_until

# The voices of a machine are not ours to test. This notes what they would be asked to say.
VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "en-GB", localService: %s }, { lang: "fr-FR", localService: true }],
    speak: ({ text }) => spoken.push([text, document.querySelector("main").textContent]),
    cancel() {},
} });"""
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };"""
FILM = """selector => {
    const frames = [];
    for (let passed = 0; passed < 8000; passed += 50) {
        const frame = [...document.querySelectorAll(selector)].map(each => +each.textContent);
        if (frame.length && `${frame}` !== `${frames.at(-1)}`) frames.push(frame);
        testClock.advance(50);
    }
    return frames;
}"""


@pytest.fixture
def zoe(devices, url, room):
    guest = Guest.joins(devices, url, "Zoe")
    script_seat(room, guest)
    return guest


def test_ballots_land_one_at_a_time_alike_on_every_page_whoever_cast_them(host, room, zoe):
    room.seat(7).deal().advance_to("vote")
    zoe.sees("Who is the spy?")
    host.is_at("vote")
    with clock.held(host.page, zoe.page):
        room.vote(
            {"p1": "p3", "p2": "p3", "p4": "p3", "p5": "p3", "p3": "p2", "p6": "p2", "p7": "p2"}
        )
        for person in (host, zoe):
            expect(person.page.locator(".landed")).to_have_text(["0", "0"])
        frames = host.page.evaluate(FILM, ".landed")
        assert zoe.page.evaluate(FILM, ".landed") == frames
    assert [sum(after) - sum(before) for before, after in pairwise(frames)] == [1] * 7
    assert frames[-2:] == [[3, 3], [3, 4]]


@pytest.mark.parametrize(
    ("role", "tone", "mood"), [("spy", "caught", "unmasked"), ("civilian", "innocent", "cleared")]
)
def test_space_hurries_a_verdict_which_shows_its_side_only_with_the_stamp(
    host, room, role, tone, mood
):
    out = room.seat(5).deal().with_role(role)[0]
    page, face = host.page.locator(".page"), host.page.locator(".verdict .character")
    with clock.held(host.page):
        room.vote_out(out)
        host.sees("The votes are in")
        clock.wait(host.page, 4000)
        expect(face).to_have_attribute("data-mood", "accused")
        expect(page).to_have_attribute("data-tone", "")
        host.page.keyboard.press("Space")
        expect(face).to_have_attribute("data-mood", mood)
        expect(page).to_have_attribute("data-tone", tone)
    assert room.view["phase"] == "reveal"


def test_a_right_guess_looks_like_a_wrong_one_until_its_verdict(host, room, zoe):
    seen = []
    for is_right in (False, True):
        [white] = room.seat(5, preset="undercover", spies=1).deal().with_role("white")
        word = room.phone(room.with_role("civilian")[0]).seat["word"]
        text = word if is_right else "Qzxv"
        room.vote_out(white).advance_to("guess")
        host.is_at("guess")
        zoe.is_at("guess")
        with clock.held(host.page, zoe.page):
            room.phone(white).move("guess", text=text)
            for person in (host, zoe):
                person.sees("Mister White guessed")
                expect(person.page.locator(".stamp-place .stamp")).to_have_count(0)
            seen.append(host.page.locator(".page").inner_text().replace(text, ""))
        host.sees("Mister White wins!" if is_right else "Wrong")
    assert seen[0] == seen[1]
    zoe.sees("Mister White wins!")


def test_a_show_of_hands_is_counted_down(host, room):
    room.seat(3, voting="hands").deal().advance_to("clues")
    host.is_at("clues")
    with clock.held(host.page):
        room.advance_to("vote")
        for call in ("3", "2", "1", "Point!"):
            expect(host.page.locator("main h1")).to_have_text(call)
            clock.wait(host.page, 900)


def test_the_discussion_says_who_is_hidden_and_four_games_each_end_with_another_line(host, room):
    questions, lines = set(), set()
    for _ in range(4):
        room.server.skip(2)
        [spy] = room.seat(3).deal().with_role("spy")
        while room.view["awaits"] != "discussion":
            room.host.move("next")
        expect(host.page.locator(".wanted")).to_have_text("Still hidden1 spy")
        questions.add(host.page.locator(".bubble").inner_text())
        room.vote_out(spy).advance_to("over")
        expect(host.page.locator(".plus")).to_have_text(["+2", "+2"])
        lines.add(host.page.locator("main .quip").inner_text())
    assert (len(questions), len(lines)) == (4, 4)


def test_a_guest_swaps_their_character_for_a_free_one_and_takes_it_to_another_table(room, zoe):
    room.seat(6)
    zoe.tap("Change character")
    expect(zoe.button("Hound")).to_be_disabled()
    zoe.tap("Shark")
    wait_until(lambda: column(room.view, "badge")[0] == 12)
    assert room.phones[1].refusal("choose_badge", badge=12) == "bad_target"
    room.host.do("group_tables", size=3)
    assert 12 in column(room.phones[0].sync(), "badge")
    room.host.do("deal_all")
    assert room.phones[0].refusal("choose_badge", badge=19) == "not_now"


def test_a_phone_can_keep_its_word_showing_and_its_text_larger_but_not_once_it_is_shared(
    devices, url, room
):
    zoe = Guest.joins(devices, url, "Zoe", real_clock=True)
    for label in ("Menu", "Larger text", "Keep my word showing until I hide it"):
        zoe.tap(label)
    room.seat(2).deal()
    zoe.page.clock.install()
    zoe.page.reload()
    zoe.tap("Show my word")
    zoe.page.clock.fast_forward(6000)
    expect(zoe.page.locator(".card")).to_have_attribute("aria-expanded", "true")
    assert zoe.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 20
    script_seat(room, zoe).do("add_seat", name="Friend")
    zoe.tap("Menu")
    expect(zoe.button("Keep my word showing until I hide it")).to_have_count(0)


def test_only_this_theme_and_all_of_them(host, room):
    host.tap("Settings")
    host.tap("only Food")
    is_answered(host)
    assert controls(room.host)["settings"]["themes"] == ["food"]
    host.tap("All themes")
    is_answered(host)
    assert {"food", "sport", "halloween"} < set(controls(room.host)["settings"]["themes"])


def test_the_lesson_is_offered_before_the_first_game_plays_by_itself_and_can_be_skipped(
    server, devices, room
):
    host = Host(devices.laptop(real_clock=True))
    host.page.clock.install()
    host.page.goto(f"{server.url}/host#{server.key}")
    room.seat(3)
    host.tap("Watch a round")
    host.page.clock.run_for(25_000)
    expect(host.page.locator(".lesson")).to_contain_text("Catch every spy")
    host.tap("Skip")
    room.deal().host.move("abandon")
    is_answered(host)
    expect(host.button("Watch a round")).to_have_count(0)


def opens_with(server, devices, script):
    host = Host(devices.laptop())
    host.page.add_init_script(script)
    host.page.goto(f"{server.url}/host#{server.key}")
    host.is_at("lobby")
    return host


def switch(host, *labels):
    host.tap("More")
    host.tap("Sound")
    for label in labels:
        host.tap(host.page.get_by_role("checkbox", name=label))
    host.tap("Close")


def test_the_narrator_says_only_what_is_on_screen_and_each_thing_once(server, devices, room):
    host = opens_with(server, devices, VOICES % "true")
    switch(host, "Narrator")
    [spy] = room.seat(3).deal().with_role("spy")
    words = {phone.seat["word"] for phone in room.phones}
    view = room.advance_to("clues").view
    speaker = next(each["name"] for each in view["players"] if each["id"] == view["speaker"])
    host.is_at("clues")
    room.vote_out(spy)
    host.sees_the_stamp("Spy")
    room.advance_to("over")
    host.is_at("over")
    spoken = host.page.evaluate("spoken")
    texts = [text for text, _ in spoken]
    assert {f"One clue from … {speaker}", "Spy", "The civilians win!"} <= set(texts)
    assert len(set(texts)) == len(texts)
    assert all(line in screen for text, screen in spoken for line in text.split(" … "))
    assert not any(word in text for word in words for text in texts)


def test_with_no_offline_voice_for_the_language_the_switch_says_so(server, devices):
    host = opens_with(server, devices, VOICES % "false")
    host.tap("More")
    host.tap("Sound")
    expect(host.page.get_by_role("checkbox", name="no offline voice for English")).to_be_disabled()


def test_traditional_chinese_is_read_by_a_chinese_voice(server, devices, room):
    voices = (VOICES % "false").replace("fr-FR", "zh_TW")
    choices = f"""localStorage["spyhost.voice"] = "yes";
        localStorage["spyhost.screen_language"] = "zh-TW {server.key}";"""
    host = opens_with(server, devices, voices + choices)
    room.seat(3).deal().advance_to("clues")
    wait_until(lambda: host.page.evaluate("spoken"), "a line to be read")


def test_nothing_queues_up_before_the_first_press_and_music_and_effects_switch_apart(
    server, devices, room
):
    host = opens_with(server, devices, COUNT_NOTES)

    def notes_for_an_arrival():
        before = host.page.evaluate("notes")
        room.seat(len(room.phones) + 1)
        host.sees(f"Players {len(room.phones)}/12")
        return host.page.evaluate("notes") - before

    assert notes_for_an_arrival() == 0
    switch(host, "Effects")
    before = host.page.evaluate("notes")
    wait_until(lambda: host.page.evaluate("notes") > before, "the next bar")
    switch(host, "Music")
    assert notes_for_an_arrival() == 0
    switch(host, "Effects")
    assert notes_for_an_arrival() > 0
