"""Ghosts: players who are out still vote."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return True


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    def voters(cast: Cast) -> Players:
        return tuple(filter(cast.is_here, cast.everyone))

    return replace(rules, voters=voters)
