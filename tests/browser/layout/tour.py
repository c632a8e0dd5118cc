"""A walk through every phase of both pages, for the screenshots and the tests of layout and access.

Sockets play the game. The pages only follow, on seats whose tokens they are lent.
"""

from dataclasses import dataclass

from playwright.sync_api import Page

from spyhost.game.word import Word
from spyhost.web.assets import locales
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList
from tests.browser.support.people import Person
from tests.browser.support.relay import Relay
from tests.browser.support.timeouts import without_deadlines
from tests.support.room import Room
from tests.support.waiting import wait_until

FRIENDS = ("Ana", "Bo", "Chloé", "Dmitri", "Eli", "Fatima", "小明", "Hal")
# Twenty characters each: the widest Latin letters, Chinese, emoji, Arabic, and real-looking names.
LONGEST_NAMES = (
    *("W" * 19 + letter for letter in "MQO"),
    *("卧" * 19 + letter for letter in "底民"),
    "Maximiliana Wolfgang",
    "Wilhelmina-Magdalena",
    "Александра Щербакова",
    "عبدالرحمن عبدالعزيزي",
    "Jean-Baptiste Moreau",
    "MAXIMILIAN MOMMSEN W",
    "Guadalupe Hernández🎉",
)
LONGEST_WORDS = ("W" * 60, "词" * 60)
WORD, CANDIDATE, CROSS = ".card .fit", ".roster button", "dialog .round"

# Long enough for any animation, but not for the big screen's ending to reach its awards.
_PHONE_MS, _SCREEN_MS = 14_500, 9500
_CATCH_UP = """async ([step, ms, connecting]) => {
    if (!(await isAnswered())) return false;
    if (document.querySelector("h1")?.textContent === connecting) return false;
    testClock.advance(window.playedStep === step ? 0 : ms);
    window.playedStep = step;
    const codes = [...document.querySelectorAll("span.qr:not(.locked)")];
    return codes.every(qr => qr.firstChild?.complete);
}"""


@dataclass
class Moment:
    name: str
    page: Page
    is_phone: bool
    essentials: tuple[str, ...] = ()  # selectors of what must be in view without scrolling


class Tour:
    def __init__(self, server, devices, language="en", *, longest=False):
        self.server, self.language, self.longest = server, language, longest
        self.names = LONGEST_NAMES if longest else FRIENDS
        self.text = locales.texts(language)
        self.screen = devices.laptop(f"{server.url}/host?lang={language}#{server.key}", speed=0)
        self.phone = without_deadlines(devices.phone(locale=language, speed=0))
        self._settings = self.phone.context.new_cdp_session(self.phone)

    def __iter__(self):
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            yield from self._arriving()
            yield from self._lobby()
            yield from self._game()
            yield from self._hosting()
            yield from self._recap()
            yield from self._one_phone()
            yield from self._tables()

    def enlarge_text(self, percent):
        """On the phone, as its owner does in the browser's settings."""
        self._settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})

    def _arriving(self):
        self.phone.goto(self.relay.url)
        self.phone.locator("[name=code]").wait_for()
        yield Moment("phone-code", self.phone, True)
        self.phone.goto(self.relay.join_url)
        self.phone.locator("[name=name]").wait_for()
        yield Moment("phone-name", self.phone, True)
        yield self._screen("lobby-empty")

    def _lobby(self):
        room = self.room
        for name in self.names:
            room.join(name)
        room.host.do("settings", preset="undercover", language=self.language, vote_seconds=120)
        if self.longest:
            self._use_words(LONGEST_WORDS)
        self._lend(room.phones[0])
        yield from self._both("lobby")
        room.host.do("wifi", name="W" * 32 if self.longest else "Ana’s flat", password="secret")
        self.screen.locator(".wifi").wait_for()
        yield self._screen("lobby-wifi")
        room.host.do("wifi", name="")
        room.host.do("lock", locked=True)
        yield self._screen("lobby-locked")
        room.host.do("lock", locked=False)
        for opener in ("players", "more", "trouble", "one_phone"):
            yield from self._sheet(self.screen, opener)
        self._press(self.screen, "more")
        yield from self._sheet(self.screen, "tv.show")
        yield from self._settings_pages(self.screen)
        yield from self._sheet(self.screen, "lesson")
        for opener in ("how_to_play", "menu", "swap_character"):
            yield from self._sheet(self.phone, opener)

    def _game(self):
        room = self.room
        room.deal()
        white, spies = room.with_role("white")[0], room.with_role("spy")
        civilians = room.with_role("civilian")
        me = civilians[0]
        self._lend(room.phone(me))
        for player in civilians[1:4]:
            room.phone(player).move("ready")
        yield from self._both("words")
        self._tap(self.phone, ".card")
        yield self._phone("words-uncovered", WORD)
        self._tap(self.phone, ".card")

        room.advance_to("clues")
        yield from self._latecomer()
        self._lend(room.phone(me))
        while room.view["speaker"] != me:
            room.host.move("next")
        yield from self._both("clues")
        self._tap(self.phone, ".card")
        yield self._phone("clues-uncovered", WORD)
        self._tap(self.phone, ".card")
        self._press(self.phone, "how_to_play")
        self.phone.locator("dialog section").last.scroll_into_view_if_needed()
        yield self._phone("help-on-your-turn", CROSS, "dialog .banner")
        self.phone.keyboard.press("Escape")
        while room.view["speaker"]:
            room.host.move("next")
        yield from self._both("discussion")
        for player in civilians[1:]:
            room.phone(player).move("point", target=me)
        room.phone(white).move("call_vote")
        yield self._screen("pointing")

        room.host.do("pause", paused=True)
        yield from self._both("intermission")
        room.advance_to("vote")  # which ends the intermission, and leaves the timer paused
        everyone = room.view["candidates"]
        # Each votes for the next, so that all are tied: the longest list of totals there is.
        circle = dict(zip(everyone, everyone[1:] + everyone[:1], strict=True))
        room.vote({voter: circle[voter] for voter in civilians[1:4]})
        yield self._screen("vote")
        yield self._phone("ballot", CANDIDATE, ".timer")
        self._tap(self.phone, CANDIDATE, last=True)
        yield self._phone("ballot-marked", "[aria-pressed=true]", ".timer")
        self.relay.cut()
        self.phone.locator(".banner").wait_for()
        self.phone.locator(CANDIDATE).last.evaluate("last => last.scrollIntoView(false)")
        in_view = ("[aria-pressed=true]", ".timer", ".banner")
        yield Moment("phone-ballot-offline", self.phone, True, in_view)
        self.relay.restore()
        room.vote({me: circle[me]})
        yield self._phone("voted")
        room.vote({voter: circle[voter] for voter in everyone if voter not in civilians[:4]})
        yield from self._both("tie")

        room.advance_to("clues")
        yield from self._both("runoff")
        room.advance_to("vote")
        room.vote(dict.fromkeys(civilians[:2], spies[0]) | {spies[0]: me})
        room.vote(dict.fromkeys([*civilians[2:], *spies[1:]], white) | {white: me})
        yield from self._both("reveal")
        room.host.move("next")
        self._lend(room.phone(white))
        yield from self._both("guess", "input")
        room.phone(white).move("guess", text="M" * 60 if self.longest else "Lighthouse")
        yield from self._both("wrong-guess")
        room.advance_to("vote").host.move("next")
        yield from self._both("nobody-out")

        for player in [*civilians[1:3], *spies] if self.longest else spies:
            room.vote_out(player)
        room.host.move("next")
        self._lend(room.phone(me))
        yield from self._ending("over")

        white = room.deal().with_role("white")[0]
        word = room.phone(room.with_role("civilian")[0]).seat["word"]
        room.vote_out(white).advance_to("guess").phone(white).move("guess", text=word)
        Person(self.screen).tap(self._shown(".sections button").nth(1))
        yield self._screen("over-by-a-guess")
        room.host.move("next")

    def _latecomer(self):
        """With a seat for the next game, or in the queue if the table is full."""
        late = self.room.arrive("Zoe", wait=True)
        self.phone.evaluate("localStorage.removeItem('spyhost.seen')")
        self._lend(late)
        self.phone.locator(".lesson").wait_for()
        yield self._phone("lesson")
        late.do("leave")

    def _hosting(self):
        """A phone with the controls."""
        room, me = self.room, self.room.phones[0]
        room.host.do("promote", player=me.id)
        self._lend(me)
        self.phone.locator(".host-tools").wait_for()
        white = room.deal().with_role("white")[0]
        yield self._phone("hosting-words")
        self._tap(self.phone, ".host-move")
        yield self._phone("question", "dialog .primary")
        self.phone.keyboard.press("Escape")
        room.advance_to("vote")
        yield self._phone("hosting-ballot", CANDIDATE, ".timer")
        self._tap(self.screen, ".main")
        yield self._screen("question")
        self.screen.keyboard.press("Escape")
        room.vote_out(white).advance_to("guess").phone(white).move("guess", text="Lighthouse")
        yield self._phone("hosting-wrong-guess")
        room.host.move("accept_guess")
        yield self._phone("hosting-over")
        room.host.move("next")

    def _recap(self):
        self.room.host.do("show_recap", on=True)
        for page in (self.screen, self.phone):
            page.locator(".recap-stage").wait_for()
        yield from self._both("recap")
        self._tap(self.screen, ".recap-tabs button", last=True)
        yield self._screen("recap-moments")
        self.phone.locator(".recap-file").last.scroll_into_view_if_needed()
        yield self._phone("recap-moments")
        yield from self._sheet(self.phone, "recap.save")
        self.room.host.do("show_recap", on=False)
        self.phone.locator(".host-tools").wait_for()

    def _one_phone(self):
        room, holder = self.room, self.room.phones[0]
        room.host.do("one_phone", names=list(self.names))
        yield self._phone("hosting")
        yield from self._settings_pages(self.phone)
        room.deal()
        yield self._phone("pass", "h1")
        self._tap(self.phone, "footer .main")
        yield self._phone("first-look")
        self._tap(self.phone, "footer .main")
        yield self._phone("first-look-uncovered", WORD)
        room.advance_to("vote")
        self._press(self.phone, "look_again")
        yield self._phone("who-holds-it", CROSS, "dialog .tag")
        self._tap(self.phone, "dialog .tag")
        self._tap(self.phone, "dialog .primary")
        self.phone.locator(WORD).wait_for()
        yield self._phone("second-look", CROSS, WORD)
        self.phone.keyboard.press("Escape")
        self._tap(self.phone, CANDIDATE)
        self._tap(self.screen, ".line-up button")
        yield from self._both("hands")
        room.host.move("abandon")

        room.host.do("settings", voting="secret")
        room.deal().advance_to("vote")
        self._tap(self.phone, "footer .main")
        yield self._phone("shared-ballot", CANDIDATE)
        room.host.move("abandon")

        asker = room.connect()
        asker.do("claim", table=self.server.code, name=self.names[1])
        self._lend(asker)
        yield self._phone("claim")
        yield self._screen("claim")
        asker.do("leave")

        self.phone.goto(f"{self.relay.join_url}?watch")
        room.deal().host.do("remove", player=holder.id, phone=True)
        yield from self._both("all-removed")
        room.advance_to("lobby")
        for name in self.names:
            room.join(name)

    def _tables(self):
        for _ in range(3):
            self.room.host.do("add_table")
        self._press(self.screen, "more")
        self._press(self.screen, "all_tables")
        self.screen.locator(".tables > *").nth(3).wait_for()
        yield self._screen("overview")
        for _ in range(36):
            self.server.skip(1)  # earns the connection more messages
            self.room.host.do("add_table")
        self.screen.locator(".tables > *").nth(39).wait_for()
        yield self._screen("overview-of-many")

    def _ending(self, name):
        """The phone's, and every page of the big screen's."""
        yield self._phone(name)
        for tab in self._shown(".sections button").all():
            Person(self.screen).tap(tab)
            yield self._screen(f"{name}-{self.screen.get_attribute('.news', 'data-section')}")

    def _gala(self, name):
        """Page by page, up to the podium."""
        self._shown(".newspaper, .award, .podium")
        for number in range(7):
            yield Moment(f"screen-{name}-{number}", self.screen, False)
            if self.screen.locator("[data-step='1'][data-shown]").count():
                return
            Person(self.screen).tap(self.screen.locator("footer .main"))

    def _shown(self, selector):
        """A result waits until it has been saved, and its animation only begins then."""
        found = self.screen.locator(selector)
        wait_until(
            lambda: found.count() or self.screen.evaluate("testClock.advance(500)"), selector
        )
        return found

    def _use_words(self, words):
        entry = Entry(
            tuple(map(Word, words)), shared_clues=("a long clue", "another one", "a third one")
        )
        with self.server.party.locked():
            name = self.server.party.words.themes.add(OwnList.of("longest", [entry]))
        self.room.host.do("use_list", name=name)

    def _lend(self, client):
        self.phone.evaluate("token => localStorage.setItem('spyhost.token', token)", client.token)
        self.phone.reload()

    def _tap(self, page, selector, *, last=False):
        controls = self._caught_up(page).locator(selector)
        Person(page).tap(controls.last if last else controls.first)

    def _press(self, page, key):
        Person(self._caught_up(page)).tap(self.text[key])

    def _sheet(self, page, opener):
        self._press(page, opener)
        page.locator("dialog").wait_for()
        is_phone = page is self.phone
        yield Moment(f"{'phone' if is_phone else 'screen'}-sheet-{opener}", page, is_phone)
        page.keyboard.press("Escape")

    def _settings_pages(self, page):
        self._press(page, "settings")
        is_phone = page is self.phone
        for group in ("basics", "words", "guests", "twists", "rules", "timers", "table"):
            self._tap(page, f"#settings-{group}")
            yield Moment(f"{'phone' if is_phone else 'screen'}-settings-{group}", page, is_phone)
        page.keyboard.press("Escape")

    def _caught_up(self, page):
        """The page, once it shows the latest view to its end, pictures and all."""
        ms = _PHONE_MS if page is self.phone else _SCREEN_MS
        values = [self.room.view["step"], ms, self.text["connecting"]]
        wait_until(lambda: page.evaluate(_CATCH_UP, values), "the page to catch up")
        return page

    def _screen(self, name):
        return Moment(f"screen-{name}", self._caught_up(self.screen), False)

    def _phone(self, name, *essentials):
        return Moment(f"phone-{name}", self._caught_up(self.phone), True, essentials)

    def _both(self, name, *essentials):
        yield self._screen(name)
        yield self._phone(name, *essentials)
