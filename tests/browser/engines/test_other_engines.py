import json

import pytest

from tests.browser.engines import engines
from tests.browser.support.chromium import PHONE, PROJECTOR
from tests.browser.support.people import Guest, Host
from tests.browser.support.relay import Relay
from tests.browser.support.short_game import play_to_a_win
from tests.browser.support.tv_remote import enter_code
from tests.support.waiting import wait_until

# Where to press, once that element can be pressed and nothing lies over it.
_MIDDLE_OF = """(([selector, label]) => {
    const target = [...document.querySelectorAll(selector)].find(
        each => label === null || each.textContent === label);
    if (!target || target.disabled || target.getAttribute("aria-disabled") === "true") return null;
    target.scrollIntoView({ block: "center" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2].map(Math.round);
    return target.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""


class Stranger:
    """A `Host` or a `Guest`, at a page of `engines`."""

    def __init__(self, page, name=None):
        self.page, self.name = page, name

    def press(self, selector, label=None):
        script = f"{_MIDDLE_OF}({json.dumps([selector, label])})"
        self.page.click(*wait_until(lambda: self.page.evaluate(script), label or selector))

    def tap(self, label):
        self.press("button", label)

    def sees(self, text):
        wait_until(lambda: text in self.page.evaluate("document.body.textContent"), text)

    def is_at(self, phase):
        marked = f"!!document.querySelector('[data-phase={phase}], [data-scene={phase}]')"
        wait_until(lambda: self.page.evaluate(marked), phase)

    def reads_card(self):
        def read():
            self.press(".card")
            return self.page.evaluate("document.querySelector('.card .fit')?.textContent")

        return wait_until(read, "the word")

    def votes_for(self, name):
        self.press(".roster button", name)
        self.tap(f"Vote for {name}")


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox, engines.chromium_87])
def test_a_whole_game_as_a_phone_and_another_as_the_big_screen(
    server, room, devices, tmp_path, engine
):
    with Relay(server) as proxy, engine(tmp_path, proxy.port) as page:
        ana = Stranger(page, "Ana")
        page.resize(**PHONE)
        page.goto(proxy.join_url)
        assert page.evaluate("isSecureContext") is False
        ana.press("[name=name]")
        page.type("Ana")
        ana.tap("Join")
        ana.sees("You’re in!")
        page.goto(f"{proxy.url}/")
        ana.sees("You’re in!")
        play_to_a_win(room, Host.opens(devices, server), [ana])

        room.host.move("next")
        for player in room.view["players"]:
            room.host.do("remove", player=player["id"])
        page.resize(**PROJECTOR)
        page.goto(f"{proxy.url}/host#{server.key}")
        bo = Guest.joins(devices, f"{server.public_url}/{server.code}", "Bo")
        play_to_a_win(room, Stranger(page), [bo])


def test_a_tv_of_2022_is_given_its_code_by_remote_and_shows_a_whole_game(server, room, tmp_path):
    with Relay(server) as proxy, engines.chromium_87(tmp_path, proxy.port) as page:
        page.resize(**PROJECTOR)
        page.goto(f"{proxy.url}/tv")
        tv = Stranger(page)
        tv.sees("Which table?")
        page.evaluate("addEventListener('error', event => window.fault = event.message)")
        enter_code(server.code, page.press, page.evaluate)
        tv.is_at("lobby")
        assert page.evaluate("document.querySelector('.too-old').offsetHeight") == 0
        [white] = room.seat(5, spies=0, white=True, clue_style="typed").deal().with_role("white")
        for phase in ("words", "clues", "vote"):
            room.advance_to(phase)
            tv.is_at(phase)
        room.vote_out(white)
        wait_until(
            lambda: page.evaluate("document.querySelector('.stamp')?.textContent") == "Mister White"
        )
        room.advance_to("guess")
        tv.is_at("guess")
        room.advance_to("over")
        tv.sees("The civilians win!")
        assert page.evaluate("window.fault") is None
