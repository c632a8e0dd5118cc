"""Mime: each round, one player who is still in must mime their clue."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return rules.clue_style == "spoken"


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    def mime(cast: Cast, rng: Random) -> str:
        return rng.choice(cast.still_in)

    return replace(rules, mime=mime)
