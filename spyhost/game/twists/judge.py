"""Judge: one player, known to all, breaks ties in place of a run-off, even once out."""

from random import Random

from msgspec.structs import replace

from spyhost.game.cast import Cast, Players
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup


def fits(setup: Setup, rules: Rules) -> bool:
    return True


def vary(rules: Rules, players: Players, rng: Random) -> Rules:
    judge = rng.choice(players)

    def tie_breaker(cast: Cast, tied: Players) -> str | None:
        return judge if cast.is_here(judge) and judge not in tied else None

    return replace(rules, tie_breaker=tie_breaker, holders={**rules.holders, "judge": (judge,)})
