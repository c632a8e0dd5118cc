"""Lovers: two players are told each other's name. When one goes out, so does the other."""

from spyhost.game.cast import Cast, Players
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.game.twists.base import BaseTwist


class Lovers(BaseTwist, frozen=True):
    name = "lovers"
    held_by = 2
    extra_outs = 1

    @staticmethod
    def fits(setup: Setup, settings: Settings) -> bool:
        return setup.players >= 5

    def followers(self, cast: Cast, chosen: Players) -> Players:
        if set(self.holders).isdisjoint(chosen):
            return ()
        others = (lover for lover in self.holders if lover not in chosen)
        return tuple(lover for lover in others if cast.is_in(lover) and cast.is_here(lover))
