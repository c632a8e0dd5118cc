"""A list with meanings: the review of its pairs, the back of a card, and the end of a game."""

from spyhost.game.word import Word
from spyhost.words.entry import MAX_MEANING_LENGTH, Entry
from spyhost.words.themes import OwnList
from tests.browser.layout.tour import LONGEST_WORDS, Moment, Tour
from tests.browser.support.relay import Relay
from tests.support.room import Room

DEFINITION = "the process by which green plants make sugar from water, air and sunlight; "
LONGEST = dict.fromkeys(LONGEST_WORDS, (DEFINITION * 5)[:MAX_MEANING_LENGTH])
USUAL = {"le chat (m.)": "cat", "le chien (m.)": "dog"}


class TourOfVocabulary(Tour):
    def __iter__(self):
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            room = self.room
            for name in self.names[:4]:
                room.join(name)
            self._use_meanings(LONGEST if self.longest else USUAL)
            self.phone.goto(self.relay.url)
            self._lend(room.phones[0])
            yield from self._review()
            room.deal()
            self._tap(self.phone, ".turn")
            yield self._phone("card-back", ".back .meaning", ".turn")
            room.advance_to("clues")
            self._tap(self.phone, ".card[aria-expanded=true]")
            self._tap(self.phone, ".turn")
            yield self._phone("card-back-in-clues")
            room.vote_out(*room.with_role("spy")).advance_to("over")
            self.screen.locator(".word-meaning").first.wait_for()
            yield Moment("screen-meanings", self.screen, False)
            yield self._phone("meanings")

    def _use_meanings(self, meanings):
        rows = zip(meanings.items(), reversed(meanings), strict=True)
        entries = [Entry((Word(it),), meaning=its, partner=other) for (it, its), other in rows]
        with self.server.party.locked():
            self.server.party.words.themes.add(OwnList.of("French", entries))
        self.room.host.do("settings", themes=["French"])

    def _review(self):
        self._press(self.screen, "settings")
        self._tap(self.screen, "#settings-words")
        self._press(self.screen, "vocabulary.review")
        self._tap(self.screen, "dialog.question .primary")
        self._tap(self.screen, ".paired button")
        yield Moment("screen-pairs", self.screen, False)
        for _ in range(2):
            self.screen.keyboard.press("Escape")
