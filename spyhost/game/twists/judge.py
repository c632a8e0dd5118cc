"""Judge: one player, known to all, breaks ties in place of a run-off, even once out."""

from spyhost.game.cast import Cast
from spyhost.game.outcomes import Outcome, Tie
from spyhost.game.twists.base import BaseTwist, PendingChoice


class Judge(BaseTwist, frozen=True):
    name = "judge"
    held_by = 1

    def choice_after(self, cast: Cast, outcome: Outcome) -> PendingChoice | None:
        [judge] = self.holders
        if isinstance(outcome, Tie) and cast.is_here(judge) and judge not in outcome.tied:
            return PendingChoice("judge", judge, outcome.tied)
        return None
