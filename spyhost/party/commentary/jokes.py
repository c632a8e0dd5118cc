"""Which joke a table is told. The pages have the lines, and tell them in turn.

A table starts each occasion from the club's count and then counts by itself, so that games at other
tables never make it skip a line. The club is given its counts only when a game ends.
"""

from collections.abc import Callable
from typing import Literal

from spyhost.game import outcomes
from spyhost.game.setup import Side
from spyhost.game.state import Game
from spyhost.game.steps.discussion import Discussion
from spyhost.game.steps.last_guess import LastGuess
from spyhost.game.steps.readiness import Readiness
from spyhost.game.steps.reveal import Reveal
from spyhost.party.club.club import Club
from spyhost.party.table.play import Play

QUESTION_SECONDS = 20  # after which the pages show a spoken discussion's next question

Verdict = Literal["caught", "innocent", "tie", "nobody", "wrong", "right"]
Occasion = Literal["lobby", "words", "question", Verdict, Side]


class Jokes:
    def __init__(self, club: Club, play: Play, clock: Callable[[], float]) -> None:
        self.number = 0  # how many were told on this step's occasion before
        self.number_for_the_guess = 0  # a right guess is stamped in the same step as the ending
        self._club = club
        self._play = play
        self._clock = clock
        self._told: dict[str, int] = {}  # by occasion
        self._step: int | None = None  # that `number` is for
        self._game: Game | None = None  # as that step began
        self._began_at = 0.0

    def follow_the_game(self) -> None:
        """Choose the joke of a step that has just begun."""
        if self._step == self._play.step:
            return
        before, game = self._game, self._play.game
        is_spoken = before and before.settings.clue_style == "spoken"
        if before and is_spoken and isinstance(before.step, Discussion):
            self._tell("question", int((self._clock() - self._began_at) // QUESTION_SECONDS))
        self._step, self._game, self._began_at = self._play.step, game, self._clock()
        occasion = _occasion_of(game)
        self.number = self._tell(occasion) if occasion else 0
        self.number_for_the_guess = 0
        if game and game.winner:
            if before and isinstance(before.step, LastGuess):
                self.number_for_the_guess = self._tell("right")
            self._club.note_jokes(self._told)

    def _tell(self, occasion: Occasion, lines: int = 1) -> int:
        number = self._told.get(occasion, self._club.jokes[occasion])
        self._told[occasion] = number + lines
        return number


def _occasion_of(game: Game | None) -> Occasion | None:
    """It follows from what the view shows, so the number tells nothing more."""
    if not game:
        return "lobby"
    match game.step:
        case Readiness():  # The twists' rules, or Imposter's theme, take the joke's place.
            return None if game.twists or game.setup.imposter else "words"
        case Discussion():
            return "question"
        case Reveal(outcome):
            return _verdict_of(outcome, game)
        case _:
            return game.winner


def _verdict_of(outcome: outcomes.Outcome, game: Game) -> Verdict | None:
    match outcome:
        case outcomes.VotedOut(outs=outs) | outcomes.Chosen(outs=outs):
            is_a_catch = any(game.cast.roles[player] != "civilian" for player in outs)
            return "caught" if is_a_catch else "innocent"
        case outcomes.Tie():
            return "tie"
        case outcomes.SecondTie() | outcomes.NoVotes():
            return "nobody"
        case outcomes.Guessed(text=text) if text:
            return "wrong"
        case _:
            return None
