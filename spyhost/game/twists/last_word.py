"""Last word: the last spy to go out gets one guess at the civilians' word."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return setup.spies > 0


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    def guessers(cast: Cast, outs: Players) -> Players:
        spies = [each for each in cast.everyone if each in outs and cast.roles[each] == "spy"]
        last_spy = [] if cast.count_in("spy") else spies[:1]
        return (*rules.guessers(cast, outs), *last_spy)

    return replace(rules, guessers=guessers)
