"""A walk through what a club sees on its fourth evening: six friends, or twenty of 200 members."""

from random import Random

from spyhost.wire.club import FiledEvening, FiledGame, KeptClub, Member
from tests.browser.layout.tour import FRIENDS, LONGEST_NAMES, Moment, Tour
from tests.browser.layout.tour_of_extras import EIGHT_MORE
from tests.party.helpers import VERSION_1, give
from tests.support.evenings import play_a_game, play_evenings
from tests.support.room import Room

NONCE = "the-nonce-of-a-regular-phone"


class TourOfTheClub(Tour):
    def __iter__(self):
        self.names = LONGEST_NAMES[:6] if self.longest else FRIENDS[:6]
        self.screen.goto("about:blank")  # It would draw every step of fifteen games.
        with Room(self.server) as self.room:
            self.room.phones.append(self.room.arrive(self.names[0], nonce=NONCE))
            for name in self.names[1:]:
                self.room.join(name)
            play_evenings(self.room)
            if self.longest:
                self._add_past_guests(200 - len(self.names))
            self.screen.goto(f"{self.server.url}/host?lang={self.language}#{self.server.key}")
            yield from self._returning()
            yield from self._season()
            yield from self._podium()
            if self.longest:
                yield from self._full_lobby()

    def _add_past_guests(self, count):
        names = (*LONGEST_NAMES[6:], *EIGHT_MORE, *(f"Guest {n}" for n in range(count)))[:count]
        at = int(self.server.party.club.now()) - 10**7
        members = tuple(Member(f"m{n}", name, n % 20, at - n) for n, name in enumerate(names))
        games = tuple(
            FiledGame(each.id, at, "spies", ((each.id, "spy", 1000 // (n + 1), False),))
            for n, each in enumerate(members)
        )
        with self.server.party.locked():
            self.server.party.club.bring_back(
                KeptClub(members, evenings=(FiledEvening("e", games),))
            )

    def _returning(self):
        self.phone.goto(f"{self.server.public_url}/{self.server.code}")
        stored = {"spyhost.nonce": NONCE, "spyhost.seen": "a card of last week"}
        self.phone.evaluate("stored => Object.assign(localStorage, stored)", stored)
        self.phone.reload()
        self.phone.locator(".regular").wait_for()
        yield Moment("phone-greeting", self.phone, True, ("h1",))
        self._lend(self.room.phones[0])
        self.phone.locator(".club-remark").wait_for()
        self.screen.locator(".club-note .link").wait_for()
        yield from self._both("lobby")

    def _season(self):
        self._press(self.screen, "club.season")
        self.screen.locator(".league").wait_for()
        yield self._screen("season")
        self._press(self.screen, "club.catches")
        yield self._screen("catches")
        self._press(self.screen, "club.manage")
        yield self._screen("members")
        self._tap(self.screen, "dialog:last-of-type .tag")
        self._press(self.screen, "club.merge_with")
        self._tap(self.screen, "dialog:last-of-type .tag")
        yield self._screen("merge")
        for _ in range(3):
            self.screen.locator("dialog:last-of-type .sheet-top .round").dispatch_event("click")

    def _podium(self):
        self.room.host.do("settings", match=3)
        play_a_game(self.room, Random(0))
        self.room.host.move("end_match")
        self.room.host.move("show_podium")
        for page in (self.screen, self.phone):
            self._caught_up(page).locator(".club-remark").wait_for()
        yield from self._both("podium")

    def _full_lobby(self):
        """With every note that a regular evening's first lobby has."""
        room = self.room
        room.host.do("new_evening")
        give(self.server, VERSION_1)
        room.host.do("settings", match=3, twists=["judge", "lovers"])
        for name in LONGEST_NAMES:
            room.join(name)
        self.screen.locator(".brought-back").wait_for()
        self.screen.locator(".seat").nth(11).wait_for()
        yield self._screen("lobby-of-twelve")
        room.host.do("wifi", name="Ana’s flat", password="secret")
        self.screen.locator(".wifi").wait_for()
        yield self._screen("lobby-with-wifi")
        room.host.do("wifi", name="")
        room.host.do("settings", seats=20)
        for name in EIGHT_MORE:
            room.join(name)
        self.screen.locator(".seat").nth(19).wait_for()
        yield self._screen("lobby-of-twenty")
