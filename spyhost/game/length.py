"""How long a game usually takes, from its set-up and settings. docs/hosting.md gives the method.

Nothing here looks at a role or a word, so an estimate tells nobody anything.
"""

from functools import lru_cache
from typing import NamedTuple

from spyhost.game.actions import Awaits
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup, winner
from spyhost.game.steps.discussion import AUTOPLAY_SECONDS

# What people usually take, in seconds.
LOOK, VOTE, REVEAL, GUESS = 25, 20, 12, 20
CLUE = {"spoken": 8, "typed": 20, "together": 35}
TALK, TALK_FOR_EACH_PLAYER = 30, 5
# The share of votes that find an impostor by the clues. The rest put out anybody.
INSIGHT = 0.35


class Timing(NamedTuple):
    """The seconds that each step takes at one table."""

    look: int
    clue: int
    together: bool
    talk_limit: int  # 0 is none
    talk_runs_out: bool  # nobody presses on before the limit
    vote: int

    @classmethod
    def of(cls, settings: Settings, passing: int) -> "Timing":
        """`passing` is the time to hand the fullest phone round once."""
        together = settings.clue_style == "together"
        clue = CLUE[settings.clue_style] + (2 * passing if together else 0)
        vote = VOTE + (passing if settings.voting == "secret" else 0)
        return cls(
            look=LOOK + passing,
            clue=min(clue, settings.clue_seconds or clue),
            together=together,
            talk_limit=settings.talk_seconds or (AUTOPLAY_SECONDS if settings.autoplay else 0),
            talk_runs_out=settings.autoplay,
            vote=min(vote, settings.vote_seconds or vote),
        )

    def clues(self, players: int) -> int:
        return self.clue if self.together else self.clue * players

    def talk(self, players: int) -> int:
        usual = TALK + TALK_FOR_EACH_PLAYER * players
        return self.talk_limit if self.talk_runs_out else min(usual, self.talk_limit or usual)


def whole_game(setup: Setup, timing: Timing) -> float:
    return timing.look + _from_a_round(setup, timing)


def rest_of_game(still_in: Setup, timing: Timing, awaits: Awaits) -> float:
    """From the step that is under way. `still_in` leaves out whoever has just gone out."""
    rounds = _from_a_round(still_in, timing)
    clues, talk = timing.clues(still_in.players), timing.talk(still_in.players)
    match awaits:
        case "ready":
            return timing.look + rounds
        case "clue" | "clues":
            return rounds
        case "discussion":
            return rounds - clues
        case "ballots" | "hands":
            return rounds - clues - talk
        case _:
            return REVEAL + (0 if still_in.imposter else rounds)


@lru_cache(maxsize=4096)
def _from_a_round(setup: Setup, timing: Timing) -> float:
    """The mean over who may go out in this round and every later one."""
    players, spies, white = setup.players, setup.spies, setup.white
    if winner(setup.civilians, spies, white):
        return 0
    seconds = float(timing.clues(players) + timing.talk(players) + timing.vote + REVEAL)
    impostors = spies + white
    caught = INSIGHT + (1 - INSIGHT) * impostors / players
    if setup.imposter:
        return seconds + caught * GUESS
    seconds += (1 - caught) * _from_a_round(Setup(players - 1, spies, white), timing)
    if spies:
        after = _from_a_round(Setup(players - 1, spies - 1, white), timing)
        seconds += caught * spies / impostors * after
    if white:
        after = _from_a_round(Setup(players - 1, spies, white=False), timing)
        seconds += caught / impostors * (GUESS + after)
    return seconds
