"""Neither a glance at a phone nor the size of its traffic tells a secret."""

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.shared_phone import sits_down, uncovers
from tests.pages.support.table import id_of, script_seat


def listen_to(page):
    """The files that it fetches from now on, and the sizes of its messages."""
    files, sizes = set(), set()
    page.on("request", lambda request: "/static/" in request.url and files.add(request.url))
    page.expose_function("noteSize", sizes.add)
    page.evaluate("""() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            noteSize(text.length);
            send.call(this, text);
        };
    }""")
    return files, sizes


def test_asking_for_new_words_sends_and_fetches_what_being_ready_does(devices, room, url):
    zed, yan = sits_down(devices, url), sits_down(devices, url, "Yan")
    room.seat(2).deal()
    heard = [listen_to(phone.page) for phone in (zed, yan)]
    for phone, labels in (
        (zed, ["Got it"]),
        (yan, ["I don’t know this word", "Ask for new words"]),
    ):
        uncovers(phone)
        for label in labels:
            phone.tap(label)
    room.advance_to("vote")
    for phone in (zed, yan):
        phone.sees("Who is the spy?")
    assert heard[0] == heard[1]
    assert all(heard[0])


def test_a_phone_with_the_controls_is_the_same_for_any_guess_until_the_stamp(
    server, devices, room, url
):
    server.clock.freeze()
    zed = sits_down(devices, url)
    zed.page.add_init_script("addEventListener('DOMContentLoaded', () => testClock.setSpeed(0))")
    script_seat(room, zed)
    zeds = id_of(room.seat(5, preset="undercover", autoplay=True), "Zed")
    room.host.do("promote", player=zeds)
    files, _ = listen_to(zed.page)

    def shown():
        zed.sees("Mister White guessed")
        zed.sees("End the game")
        return zed.page.locator(".page").inner_text()

    for is_right in (False, True):
        white = next(
            each for _ in range(60) for each in room.deal().with_role("white") if each != zeds
        )
        room.vote_out(white).advance_to("guess")
        zed.sees("is guessing the word")
        room.host.do("settings", twists=["judge"] if is_right else [])  # for the next game
        guess = server.table.play.game.civilian_word.text if is_right else "zzzz"
        zed.page.evaluate("testClock.setSpeed(0)")
        files.clear()
        room.phone(white).move("guess", text=guess)
        at_once = shown().replace(guess, "zzzz")
        assert not files
        zed.page.reload()
        if not is_right:
            when_wrong = at_once
        assert at_once == shown().replace(guess, "zzzz") == when_wrong
        assert not any("variants" in file for file in files)
        clock.wait(zed.page, 3000)
        expect(zed.page.locator(".hero .stamp")).to_have_text("Correct!" if is_right else "Wrong")
        zed.page.evaluate(f"testClock.setSpeed({clock.FAST})")


def test_a_word_that_is_kept_showing_is_covered_for_a_friend_or_a_claim(devices, room, url):
    zed = sits_down(devices, url)
    card = zed.page.locator(".card")
    for label in ("Menu", "Keep my word showing until I hide it", "Close"):
        zed.tap(label)
    room.seat(3).deal().advance_to("clues")
    zed.is_at("clues")
    zed.tap(card)
    for label in ("Menu", "Add a friend to this phone"):
        expect(card).to_have_attribute("aria-expanded", "true")
        zed.tap(label)
    expect(card).to_have_attribute("aria-expanded", "false")
    zed.tap("Close")
    zed.tap(card)
    expect(card).to_have_attribute("aria-expanded", "true")
    script_seat(room, zed).do("claim_seat", name="Bo")
    is_answered(zed)
    expect(card).to_have_attribute("aria-expanded", "false")
