"""Lovers: two players are told each other's name. When one goes out, so does the other."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return setup.players >= 5


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    lovers = tuple(rng.sample(players, 2))

    def outs(cast: Cast, chosen: Players) -> Players:
        going = rules.outs(cast, chosen)
        if set(lovers).isdisjoint(going):
            return going
        staying = [lover for lover in lovers if cast.is_in(lover) and lover not in going]
        return (*going, *filter(cast.is_here, staying))

    return replace(rules, outs=outs, holders={**rules.holders, "lovers": lovers})
