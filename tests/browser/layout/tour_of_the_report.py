"""The end of a lesson: the class's podium, the report, and the warning before it is erased."""

from tests.browser.layout.tour import LONGEST_WORDS, Moment, Tour
from tests.browser.support.relay import Relay
from tests.party.classroom.reports import begin, play
from tests.support.room import Room


class TourOfTheReport(Tour):
    def __iter__(self):
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            room = begin(self.room, names=self.names[:5], register=[*self.names, "W" * 120])
            if self.longest:
                self._use_words(LONGEST_WORDS)
            play(room, caught=False)
            room.host.do("end_lesson")
            self.phone.goto(self.relay.join_url)
            self._lend(room.phones[0])
            for page in (self.screen, self.phone):
                page.locator(".recap-stage").wait_for()
            yield from self._both("class-podium")
            yield from self._sheet(self.screen, "teacher.next_class")
            self._press(self.screen, "report.open")
            self.screen.locator("dialog .report-sheet").wait_for()
            yield Moment("screen-report", self.screen, False)
