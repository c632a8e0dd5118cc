"""A pupil's phone: picking a name, waiting for the teacher, and Eyes front."""

from tests.browser.layout.tour import Moment, Tour
from tests.browser.support.relay import Relay
from tests.support.room import Room

FULL_NAME = "Maximiliana Alexandrina von Wolfgangsee-Habsburg"


class TourOfAPupil(Tour):
    def __iter__(self):
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            room = self.room
            room.host.do("classroom", on=True)
            room.arrive("")
            yield self._at_the_door("code-name", ".door ~ .hint")
            room.host.do("classroom", on=True, names=[*self.names, FULL_NAME])
            for name in self.names[:4]:
                room.join(name)
            yield self._at_the_door("register", ".register button")
            self._lend(room.phones[0])
            self.phone.locator(".not-me").wait_for()
            yield self._phone("pupil-waits", ".not-me button")
            yield from self._sheet(self.phone, "add_friend")
            room.deal().host.do("eyes_front", on=True)
            yield self._phone("eyes-front", ".eyes-front h1")

    def _at_the_door(self, name, selector):
        self.phone.goto(self.relay.join_url)
        self.phone.locator(selector).first.wait_for()
        return Moment(f"phone-{name}", self.phone, True)
