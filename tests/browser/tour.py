"""A walk through every phase of both pages, for the screenshots and the tests of layout and access.

Sockets play the game. The pages only follow, on seats whose tokens they are lent.
"""

from dataclasses import dataclass

from playwright.sync_api import Page

from spyhost.game.word import Word
from spyhost.web import locales
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList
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
STATE = "import(new URL('../shared/table.js', document.querySelector('script').src))"


@dataclass
class Moment:
    name: str
    page: Page
    is_phone: bool


class Tour:
    def __init__(self, server, devices, language="en", *, longest=False):
        self.server, self.language, self.longest = server, language, longest
        self.names = LONGEST_NAMES if longest else FRIENDS
        self.text = {k: v for part in locales.sections(language).values() for k, v in part.items()}
        calm = {"reduced_motion": "reduce"}
        self.screen = devices.laptop(f"{server.url}/host?lang={language}#{server.key}", **calm)
        self.phone = devices.phone(f"{server.public_url}/", locale=language, **calm)

    def __iter__(self):
        with Room(self.server) as self.room:
            for part in (self._arriving, self._lobby, self._game, self._one_phone, self._tables):
                yield from part()

    def _arriving(self):
        self.phone.locator("[name=code]").wait_for()
        yield Moment("phone-code", self.phone, True)
        self.phone.goto(f"{self.server.public_url}/{self.server.code}")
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
        for opener in ("players", "settings", "more", "trouble", "one_phone"):
            yield from self._sheet(self.screen, opener)
        for opener in ("how_to_play", "menu"):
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
        self.phone.locator(".card").click()
        yield self._phone("words-uncovered")

        room.advance_to("clues")
        while room.view["speaker"] != me:
            room.host.move("next")
        yield from self._both("clues")
        self.phone.locator(".card").click()
        yield self._phone("clues-uncovered")
        while room.view["speaker"]:
            room.host.move("next")
        yield from self._both("discussion")

        room.advance_to("vote").host.do("pause", paused=True)
        everyone = room.view["candidates"]
        # Each votes for the next, so that all are tied: the longest list of totals there is.
        circle = dict(zip(everyone, everyone[1:] + everyone[:1], strict=True))
        room.vote({voter: circle[voter] for voter in civilians[1:4]})
        yield self._screen("vote")
        self._caught_up(self.phone).locator(".roster button").nth(1).click()
        yield self._phone("vote")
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
        yield from self._both("guess")
        room.phone(white).move("guess", text="M" * 60 if self.longest else "Lighthouse")
        yield from self._both("wrong-guess")
        room.advance_to("vote").host.move("next")
        yield from self._both("nobody-out")

        for player in [*civilians[1:3], *spies] if self.longest else spies:
            room.vote_out(player)
        room.host.move("next")
        self._lend(room.phone(me))
        yield from self._both("over")
        self._press(self.screen, "scores")
        yield self._screen("scores")

        white = room.deal().with_role("white")[0]
        word = room.phone(room.with_role("civilian")[0]).seat["word"]
        room.vote_out(white).advance_to("guess").phone(white).move("guess", text=word)
        yield self._screen("over-by-a-guess")
        room.host.move("next")

    def _one_phone(self):
        room, holder = self.room, self.room.phones[0]
        room.host.do("one_phone", names=list(self.names))
        self._lend(holder)
        self.phone.locator(".host-tools").wait_for()
        yield self._phone("hosting")
        yield from self._sheet(self.phone, "settings")
        room.deal()
        yield self._phone("pass")
        room.advance_to("vote")
        self._caught_up(self.phone).locator(".roster button").first.click()
        self._caught_up(self.screen).locator(".roster button").first.click()
        yield from self._both("hands")
        room.host.move("abandon")

        asker = room.connect()
        asker.do("claim", table=self.server.code, name=self.names[1])
        self._lend(asker)
        yield self._phone("claim")
        yield self._screen("claim")
        asker.do("leave")

    def _tables(self):
        for _ in range(3):
            self.room.host.do("add_table")
        self._press(self.screen, "more")
        self._press(self.screen, "all_tables")
        self.screen.locator(".tables > *").nth(3).wait_for()
        yield self._screen("overview")
        for _ in range(10):
            self.room.host.do("add_table")
        self.screen.locator(".tables > *").nth(11).wait_for()
        yield self._screen("overview-of-many")

    def _use_words(self, words):
        entry = Entry(
            tuple(map(Word, words)), shared_clues=("a long clue", "another one", "and a third")
        )
        with self.server.party.locked():
            name = self.server.party.words.themes.add(OwnList.of("longest", [entry]))
        self.room.host.do("use_list", name=name)

    def _lend(self, client):
        self.phone.evaluate("token => localStorage.setItem('spyhost.token', token)", client.token)
        self.phone.reload()

    def _press(self, page, key):
        self._caught_up(page).get_by_role("button", name=self.text[key], exact=True).click()

    def _sheet(self, page, opener):
        self._press(page, opener)
        page.locator("dialog").wait_for()
        is_phone = page is self.phone
        yield Moment(f"{'phone' if is_phone else 'screen'}-sheet-{opener}", page, is_phone)
        page.keyboard.press("Escape")

    def _caught_up(self, page):
        """The page, once it shows the latest view to its end, pictures and all."""
        shown = f"""async version => {{
            const {{ table, setStage, STAMP }} = await {STATE};
            const {{ redraw }} = await {STATE.replace("table.js", "dom.js")};
            if (!(table.view?.version >= version)) return false;
            setStage(STAMP);
            redraw();
            const codes = [...document.querySelectorAll("span.qr:not(.locked)")];
            return codes.every(qr => qr.firstChild?.complete);
        }}"""
        wait_until(lambda: page.evaluate(shown, self.room.view["version"]), "the page to catch up")
        return page

    def _screen(self, name):
        return Moment(f"screen-{name}", self._caught_up(self.screen), False)

    def _phone(self, name):
        return Moment(f"phone-{name}", self._caught_up(self.phone), True)

    def _both(self, name):
        yield self._screen(name)
        yield self._phone(name)
