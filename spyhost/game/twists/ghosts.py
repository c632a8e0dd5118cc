"""Ghosts: players who are out still vote."""

from spyhost.game.cast import Cast, Players
from spyhost.game.twists.base import BaseTwist


class Ghosts(BaseTwist, frozen=True):
    name = "ghosts"

    def extra_voters(self, cast: Cast) -> Players:
        return tuple(cast.out - cast.gone)
