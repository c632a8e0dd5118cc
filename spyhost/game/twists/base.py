"""What a twist can change. Each twist is one file, which overrides only that."""

from random import Random
from typing import ClassVar

from msgspec import Struct

from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import Chooser, Outcome
from spyhost.game.settings import Settings, Twist
from spyhost.game.setup import Setup


class PendingChoice(Struct, frozen=True):
    """One player is to name who goes out."""

    by: Chooser
    chooser: str
    candidates: Players


class BaseTwist(Struct, frozen=True):
    holders: Players = ()  # who are drawn without a look at the roles

    name: ClassVar[Twist]
    held_by: ClassVar[int] = 0  # how many players
    extra_outs: ClassVar[int] = 0  # how many more one vote can put out

    @staticmethod
    def fits(setup: Setup, settings: Settings) -> bool:
        return True

    def mime(self, cast: Cast, rng: Random) -> str | None:
        """Who must mime in a new round."""
        return None

    def extra_voters(self, cast: Cast) -> Players:
        """Who has a ballot besides those who are still in."""
        return ()

    def followers(self, cast: Cast, chosen: Players) -> Players:
        """Who goes out because the chosen do."""
        return ()

    def choice_after(self, cast: Cast, outcome: Outcome) -> PendingChoice | None:
        """Who names a player to go out, once this outcome has been shown."""
        return None

    def may_hide_a_choice(self, history: tuple[Outcome, ...]) -> bool:
        """Whether, for all that the table knows, a choice may follow the latest outcome."""
        return False

    def extra_guessers(self, cast: Cast, outs: Players) -> Players:
        """Who gets a guess besides Mister White, once these players are out."""
        return ()
