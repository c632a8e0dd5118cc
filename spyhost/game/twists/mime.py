"""Mime: each round, one player who is still in must mime their clue."""

from random import Random

from spyhost.game.cast import Cast
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.game.twists.base import BaseTwist


class Mime(BaseTwist, frozen=True):
    name = "mime"

    @staticmethod
    def fits(setup: Setup, settings: Settings) -> bool:
        return settings.clue_style == "spoken"

    def mime(self, cast: Cast, rng: Random) -> str:
        return rng.choice(cast.still_in)
