"""What sets one computer player apart from another."""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from spyhost.game.settings import BotLevel
from spyhost.wire.view import Temper


class Skill(NamedTuple):
    attention: float  # the share of the others' clues that it takes in
    whim: float  # how far a suspicion strays from the evidence
    blends_in: bool
    slips: float  # how often a guess from computer players' clues is its second best


class Habits(NamedTuple):
    vagueness: float  # how often an unsure clue is of the vaguest kind
    follows: float  # the weight that it gives a finger that points at somebody
    hits_back: float  # and one that points at itself
    praises: float  # how often it also speaks up for somebody


_SKILLS: Mapping[BotLevel, Skill] = {
    "easy": Skill(attention=0.45, whim=2.5, blends_in=False, slips=0.8),
    "normal": Skill(attention=0.75, whim=1.3, blends_in=True, slips=0.65),
    "sharp": Skill(attention=1.0, whim=0.05, blends_in=True, slips=0.35),
}
_HABITS: Mapping[Temper, Habits] = {
    "bold": Habits(vagueness=0.3, follows=0.3, hits_back=0.8, praises=0.1),
    "careful": Habits(vagueness=0.6, follows=0.6, hits_back=0.0, praises=0.4),
    "playful": Habits(vagueness=0.45, follows=1.0, hits_back=0.4, praises=0.25),
}


class Character(NamedTuple):
    name: str
    temper: Temper
    level: BotLevel
    seed: int  # the same throughout a game, and independent of every secret

    @property
    def skill(self) -> Skill:
        return _SKILLS[self.level]

    @property
    def habits(self) -> Habits:
        return _HABITS[self.temper]

    def leaning(self, *about: object) -> Random:
        """Draws that are the same whenever it thinks about the same thing."""
        return Random(repr((self.seed, self.name, about)))


def is_named(name: str, text: str) -> bool:
    """Robo is not in "robots". Only Latin letters join on, as other scripts may have no spaces."""
    return bool(
        re.search(f"(?<![a-zà-ÿ]){re.escape(name.casefold())}(?![a-zà-ÿ])", text.casefold())
    )
