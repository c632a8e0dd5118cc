"""Avenger: one player is told in secret. On going out, they take another with them."""

from spyhost.game.cast import Cast
from spyhost.game.outcomes import Chosen, Outcome, PutOut
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.game.twists.base import BaseTwist, PendingChoice


class Avenger(BaseTwist, frozen=True):
    name = "avenger"
    held_by = 1
    extra_outs = 1

    @staticmethod
    def fits(setup: Setup, settings: Settings) -> bool:
        return setup.players >= 5

    def choice_after(self, cast: Cast, outcome: Outcome) -> PendingChoice | None:
        [avenger] = self.holders
        if not (isinstance(outcome, PutOut) and avenger in outcome.outs and cast.is_here(avenger)):
            return None
        candidates = tuple(filter(cast.is_here, cast.still_in))
        return PendingChoice("avenger", avenger, candidates) if candidates else None

    def may_hide_a_choice(self, history: tuple[Outcome, ...]) -> bool:
        has_struck = any(isinstance(each, Chosen) and each.by == "avenger" for each in history)
        return isinstance(history[-1], PutOut) and not has_struck
