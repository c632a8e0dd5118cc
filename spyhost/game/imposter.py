"""Imposter: one player has no word, and one vote decides."""

from collections.abc import Sequence

from msgspec.structs import replace

from spyhost.game.cast import Cast
from spyhost.game.outcomes import Outcome, Removed, Tie
from spyhost.game.rules import Rules
from spyhost.game.setup import MIN_PLAYERS, Side


def vary(rules: Rules) -> Rules:
    return replace(rules, winner=_after_one_vote, two_can_go=False)


def _after_one_vote(cast: Cast, history: Sequence[Outcome]) -> Side | None:
    if not cast.count_in("white"):
        return "civilians"
    has_voted = any(not isinstance(outcome, Tie | Removed) for outcome in history)
    return "white" if has_voted or len(cast.still_in) < MIN_PLAYERS else None
