"""A walk through a lesson on the projector, with a class of 35."""

from itertools import product

from tests.browser.layout.tour import LONGEST_NAMES, Moment, Tour
from tests.browser.support.people import Person
from tests.support.room import Room
from tests.support.waiting import wait_until

GIVEN = ("Chloé", "Mohammed", "Sam", "Lê", "Isabella", "Tom", "Priya")
FAMILY = ("Martin", "Okafor", "Nguyen", "Kowalski", "Diaz")
CLASS = tuple(f"{given} {family}" for family, given in product(FAMILY, GIVEN))


class TourOfATeacher(Tour):
    def __iter__(self):
        self.names = (*LONGEST_NAMES, *CLASS)[:35] if self.longest else CLASS
        with Room(self.server) as self.room:
            yield from self._setting_up()
            yield from self._lesson()

    def _at(self, name, selector):
        self.screen.locator(selector).first.wait_for()
        wait_until(lambda: self.screen.evaluate(_HAS_ITS_CODES), "the QR codes")
        return Moment(f"class-{name}", self.screen, False)

    def _choose(self, key):
        Person(self.screen).tap(self.text[key])

    def _open(self, name, opener):
        Person(self.screen).tap(self.screen.locator(opener).first)
        yield self._at(name, "dialog")
        self.screen.keyboard.press("Escape")

    def _second_display(self):
        language = self.screen.evaluate("document.documentElement.lang")
        page = self.screen.context.new_page()
        page.goto(f"{self.server.url}/display?table={self.server.code}&lang={language}")
        page.locator(".class-rules").wait_for()
        wait_until(lambda: page.evaluate(_HAS_ITS_CODES), "the QR code")
        yield Moment("class-display", page, False)
        page.close()

    def _setting_up(self):
        self._choose("teacher.classroom")
        yield self._at("setup-empty", ".class-setup")
        self.screen.locator("#register").fill("\n".join(self.names))
        self.screen.locator("#list-line").fill("le chat, le chien")
        self.screen.keyboard.press("Enter")
        yield self._at("setup", ".lists .report b")
        self._choose("done")
        self.screen.locator("dialog").wait_for(state="detached")
        self.room.host.do("settings", themes=None)
        for name in self.names[:28]:
            self.room.join(name)
        self.room.phones[3].close()
        yield self._at("lobby", ".roll li:nth-child(28) button")
        yield from self._open("pupil", ".roll button")
        yield from self._open("rules", "footer > button:not(.main)")
        self.room.host.do("filter", add=["w" * 40, *GIVEN], allow=FAMILY)
        for key in ("more", "filter", "filter.show"):
            self._choose(key)
        yield self._at("filter", ".filter .chip")
        self.screen.keyboard.press("Escape")

    def _lesson(self):
        self._choose("teacher.start")
        self.screen.locator(".group[data-phase=words]").nth(5).wait_for()
        for phone in self.room.phones[6:]:
            phone.sync()
            phone.move("ready")
        self.room.big_screen(self.room.phones[0].sync()["table"]).move("abandon")
        yield self._at("groups", ".group[data-stuck]")
        yield from self._open("group", ".group[data-stuck]")
        yield from self._second_display()
        for name in self.names[:3]:
            self.room.claim(name)
        yield self._at("claims", ".claim-line button:nth-of-type(3)")
        self._choose("teacher.eyes_front")
        yield self._at("eyes-front", ".eyes-front")


_HAS_ITS_CODES = """() =>
    [...document.querySelectorAll("span.qr")].every(qr => qr.firstChild?.complete)"""
