"""Typed clues, and the drafts of them."""

from itertools import count

from tests.soak.checks.leaks import CLUE
from tests.soak.players.actor import Actor


class Clues(Actor):
    def __init__(self, table):
        super().__init__(table)
        self._texts = map(CLUE.format, count(1))

    def act(self):
        game = self.game
        if self._chance(0.05):
            self.draft()
        changers = list(game.unshown)[:1] if self._chance(0.2) else []
        authors = changers or self._some(sorted(game.awaited))
        if (word := game.deal.words[authors[0]]) and self._chance(0.1):
            self._send(*self._as(authors[0], self._move("clue", text=word)), "own_word")
        for author, text in self._type("clue", authors).items():
            was = game.unshown.get(author)
            self.seating.note_change("changed_clue", author, game, was=was, now=text)
            game.clue(author, text)
        self.table.settle()
        self.tally["typed clues"] += len(authors)

    def draft(self):
        for author, text in self._type("draft", self._some(self.game.clue_givers)).items():
            self.game.draft(author, text)
        self.table.settle()

    def _type(self, kind, authors):
        texts = {author: next(self._texts) for author in authors}
        self._all_at_once([(each, self._move(kind, text=text)) for each, text in texts.items()])
        return texts
