"""A walk through a collection of the guests' words, from opening it to the recap."""

from tests.browser.layout.tour import CROSS, LONGEST_WORDS, Tour
from tests.browser.layout.tour_of_extras import EIGHT_MORE
from tests.party.collection.offers import finish, offer
from tests.party.helpers import VERSION_1, give
from tests.support.room import Room

PAIRS = (
    ("Jo’s first car", "Jo’s old bicycle"),
    ("Lisbon", "Porto"),
    ("Karaoke night", "Choir practice"),
    ("Biscuit the cat", "Pickle the dog"),
    ("Lasagne", "Moussaka"),
    ("Camping", "Glamping"),
    ("Aunt Mary", "Grandma"),
)


class TourOfGuestWords(Tour):
    def __iter__(self):
        with Room(self.server) as self.room:
            yield from self._opening()
            yield from self._offering()
            yield from self._playing()
            yield from self._ending()

    def _opening(self):
        room = self.room
        names = (*self.names, *EIGHT_MORE) if self.longest else self.names[:7]
        room.host.do("settings", seats=max(12, len(names)), guest_words=True, own_first=True)
        for name in names:
            room.join(name)
        room.host.do("name_collection", title="W" * 30 if self.longest else "All about Jo")
        room.host.do("name_reader", player=room.phones[0].id)
        for number, phone in enumerate(room.phones[:7]):
            words = [word[:59] + str(number) for word in LONGEST_WORDS]
            offer(phone, *(words if self.longest else PAIRS[number]))
        if self.longest:  # The lobby's note on the memory needs room too.
            give(self.server, VERSION_1 | {"settings": {}})
            self.screen.locator(".brought-back").wait_for()
        self.phone.goto(f"{self.server.public_url}/{self.server.code}")
        self._lend(room.phones[0])
        self.phone.locator(".invitation").wait_for()
        yield from self._both("collection-lobby")
        self._press(self.screen, "settings")
        self._tap(self.screen, "#settings-guests")
        yield self._screen("collection-settings")
        self.screen.keyboard.press("Escape")

    def _offering(self):
        self._tap(self.phone, ".invitation")
        self.phone.locator(".offer").wait_for()
        for box in self.phone.locator("dialog input").all():
            box.fill("Tea")
        self._press(self.phone, "collection.send")
        self.phone.locator("dialog .banner").wait_for()
        yield self._phone("collection-form", CROSS)
        self.phone.keyboard.press("Escape")
        self._press(self.phone, "collection.read")
        self.phone.locator(".offer").first.wait_for()
        yield self._phone("collection-reading", CROSS)
        self.phone.keyboard.press("Escape")

    def _playing(self):
        room = self.room
        room.host.do("settings", spies=1)
        room.deal()
        self.phone.locator(".note").wait_for()
        yield from self._both("collection-watching")
        finish(room)
        yield from self._both("collection-result")
        for _ in range(1 if self.longest else 6):
            finish(room.deal())

    def _ending(self):
        self.room.host.do("show_recap", on=True)
        self.screen.locator(".recap-stage").wait_for()
        self._press(self.screen, "recap.our_words")
        yield self._screen("collection-recap")
        self.phone.locator(".guest-pairs").scroll_into_view_if_needed()
        yield self._phone("collection-recap")
        yield from self._sheet(self.phone, "recap.save")
        yield from self._sheet(self.screen, "restart.new_evening")
