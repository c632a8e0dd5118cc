"""Avenger: one player is told in secret. On going out, they take another with them."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return setup.players >= 5


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    holder = rng.choice(players)

    def avenger(cast: Cast, outs: Players) -> str | None:
        return holder if holder in outs and cast.is_here(holder) else None

    return replace(rules, avenger=avenger, holders={**rules.holders, "avenger": (holder,)})
