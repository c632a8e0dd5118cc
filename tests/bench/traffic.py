"""All that the first phone at a table is sent.

Bytes are counted by a relay between Chromium and the server, so they are all that the server sent
over TCP: headers, bodies and WebSocket frames. The other guests are programs, who move one by one
and without a pause, so few heartbeats are in the count.
"""

from contextlib import contextmanager

from playwright.sync_api import expect

from spyhost.web.assets.locales import languages
from tests.bench.report import kilobytes, verdict
from tests.browser.support.chromium import Devices, launch
from tests.browser.support.people import Guest
from tests.browser.support.relay import Relay
from tests.party.talk.discussions import discussing
from tests.support.room import TWENTY_NAMES, Room
from tests.support.servers import INSECURE_HOST, Command

FIRST = "p1"
# On a busy machine the page would try plain HTTP while its socket opens, which would be counted.
NO_POLLING = """const { fetch: real } = window;
window.fetch = (url, options) => url === "poll" ? new Promise(() => {}) : real(url, options);"""


class FirstPhone:
    """The first guest scans and gives a name, the others join, and words are dealt."""

    def __init__(self, page, room, relay, players, settings):
        self.room, self.relay, self.guest = room, relay, Guest(page)
        room.host.do("settings", seats=max(12, players), **settings)
        page.goto(relay.join_url)
        page.locator("[name=name]").fill(TWENTY_NAMES[0])
        page.locator(".main").click()
        self.guest.is_at("lobby")
        for name in TWENTY_NAMES[1:players]:
            room.join(name)
        room.deal()
        self.guest.reads_card()

    def gets_ready(self):
        self.guest.tap(self.guest.page.locator(".main"))
        for phone in self.room.phones:
            phone.move("ready")
        self.guest.is_at("clues")

    def all_point(self, target):
        """Everybody who is in points, one by one, and the first guest by a tap."""
        room, page = self.room, self.guest.page
        still_in = discussing(room).view["candidates"]
        other = next(each for each in still_in if each not in (target, FIRST))
        self.guest.tap(page.locator(".suspects button").first)
        for pointer in still_in[1:]:
            room.phone(pointer).move("point", target=other if pointer == target else target)
        expect(page.locator(".finger .badge")).to_have_count(len(still_in))

    def votes_out(self, target):
        room, guest = self.room, self.guest
        view = room.advance_to("vote").view
        other = next(each for each in view["candidates"] if each not in (target, FIRST))
        room.vote({v: other if v == target else target for v in view["awaited"] if v != FIRST})
        guest.tap(guest.page.locator(".line-up button").first)
        guest.tap(guest.page.locator(".main"))
        guest.is_at("reveal")
        room.host.move("next")

    def plays_four_rounds(self):
        """Two civilians go and then both spies, so the first guest is in until the end."""
        self.gets_ready()
        civilians, spies = map(self.room.with_role, ("civilian", "spy"))
        for target in [*civilians[:2], *[*spies, FIRST][:2]]:
            self.all_point(target)
            self.votes_out(target)
        self.guest.is_at("over")
        assert self.room.view["round"] == 4

    def types_a_round(self):
        """The host skips the first guest's turn. Returns once that phone shows the last clue."""
        room = self.room
        while (view := room.view)["awaits"] == "clue":
            if view["speaker"] == FIRST:
                room.host.move("next")
            else:
                clue = f"clue {view['step']:04}"
                room.phone(view["speaker"]).move("clue", text=clue)
        expect(self.guest.page.locator("main")).to_contain_text(clue)


@contextmanager
def first_phone(devices, players=12, language="en", **settings):
    with (
        Command("--public-url", f"http://{INSECURE_HOST}") as server,
        Room(server, changes=True) as room,
        Relay(server) as relay,
    ):
        page = devices.phone(locale=language)
        page.add_init_script(NO_POLLING)
        yield FirstPhone(page, room, relay, players, settings)
        page.close()


def to_the_word(devices, language):
    with first_phone(devices, language=language) as phone:
        return phone.relay.downloaded


def through_a_game(devices, language):
    """From the word to the end of four rounds, with all that the page fetches meanwhile."""
    with first_phone(devices, language=language) as phone:
        before = phone.relay.downloaded
        phone.plays_four_rounds()
        return phone.relay.downloaded - before


def second_visit(devices, language):
    with first_phone(devices, 5, language) as phone:
        before = phone.relay.downloaded
        phone.guest.page.goto("about:blank")
        phone.guest.page.goto(phone.relay.join_url)
        phone.guest.reads_card()
        return phone.relay.downloaded - before


def typed_rounds(devices, rounds):
    """Bytes for each round of clues at a table of 20, after the first, which loads the board."""
    with first_phone(devices, 20, clue_style="typed") as phone:
        phone.gets_ready()
        phone.types_a_round()
        sizes = []
        for _ in range(rounds - 1):
            before = phone.relay.downloaded
            phone.room.host.move("more_clues")
            phone.types_a_round()
            sizes.append(phone.relay.downloaded - before)
        return sizes


def measure(_options):
    # The first load differs most between languages. Arabic has the most bytes in a game.
    budgets = (
        (to_the_word, "The first phone of twelve, from scan to word", languages(), 27_000),
        (through_a_game, "The same phone, through four rounds with pointing", ["en", "ar"], 45_000),
        (second_visit, "A second visit, at a table of five", ["en", "ar"], 3_000),
    )
    with launch() as browser:
        devices = Devices(browser)
        for count, label, tried, most in budgets:
            sizes = [count(devices, language) for language in tried]
            figure = f"{kilobytes(min(sizes))} to {kilobytes(max(sizes))} in {len(tried)} languages"
            yield label, figure, verdict(f"at most {kilobytes(most)}", max(sizes) <= most)
        second, *_, last = typed_rounds(devices, 12)
        figure = f"{kilobytes(second)} in round 2, {kilobytes(last)} in round 12"
        yield "A round of typed clues at a table of 20", figure, ""
