"""A walk through a party at which guests sit out, wander off and come back."""

from tests.browser.layout.tour import LONGEST_NAMES, Moment, Tour
from tests.browser.layout.tour_of_extras import EIGHT_MORE
from tests.browser.support.relay import Relay
from tests.support.room import TWENTY_NAMES, Room

MAIN_BUTTON = "footer button"


class TourOfBreaks(Tour):
    def __iter__(self):
        self.names = (*LONGEST_NAMES, *EIGHT_MORE) if self.longest else TWENTY_NAMES[:14]
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            self.phone.goto(self.relay.join_url)
            yield from self._sitting_out()
            yield from self._wandering_off()

    def _sitting_out(self):
        """Twelve play, and all the others sit out. Two of those share a phone with a player."""
        room, (*alone, host, friend, other) = self.room, self.names
        room.host.do("settings", language=self.language)
        for place, name in enumerate(alone):
            phone = room.join(name)
            if place < len(self.names) - 14:
                phone.do("sit_out", out=True)
        shared = room.join(host)
        room.phones[-2].do("sit_out", out=True)
        for name in (friend, other):
            shared.do("add_seat", name=name)
            shared.do("sit_out", out=True, seat=shared.sync()["you"]["seats"][-1]["id"])
            if name == friend:
                room.host.do("settings", seats=13)
        resting = room.phones[-2]
        self._lend(resting)
        yield from self._both("sitting-out", MAIN_BUTTON)
        self._lend(shared)
        yield self._phone("friends-sit-out")
        yield from self._sheet(self.phone, "break.take")
        shared.do("sit_out", out=False, seat=shared.view["you"]["seats"][1]["id"])
        room.host.do("settings", seats=12)
        resting.do("sit_out", out=False)
        self._lend(resting)
        yield from self._both("next-to-play")

    def _wandering_off(self):
        room = self.room
        room.host.do("settings", autoplay=True)
        *there, first, second, third = room.deal().view["awaited"]
        gone = (there.pop(), there.pop())
        for player in (*there, first, second, third):
            room.phone(player).move("ready", seat=player)
        room.host.do("promote", player=there[0])
        self._lend(room.phone(there[0]))
        yield from self._both("deal-again")
        yield from self._sheet(self.screen, "start_clues")
        while (view := room.view)["awaits"] != "ballots":
            if view["speaker"] and view["speaker"] not in gone:
                room.phone(view["speaker"]).move("next")
            else:
                self._run_out()
        room.vote({there[1]: first})
        room.claim(self.names[-5])
        yield from self._both("question-in-a-vote")
        self._lend(room.phone(gone[0]))
        yield self._phone("absent", ".break-note button")
        self._run_out()
        yield from self._both("too-few-votes")
        self._press(self.screen, "more")
        self._press(self.screen, "all_tables")
        self.screen.locator("[data-scene=overview] .in-bar").wait_for()
        yield Moment("screen-question-over-all-tables", self.screen, False)

    def _run_out(self):
        with self.server.party.locked():
            self.server.table.play.timer.left = 0.5
        self.server.skip(1)
