"""The table argues, until the vote is opened, or the host calls for more clues."""

from msgspec.structs import replace

from spyhost.game.actions import HostMove, HostMoveName, Move
from spyhost.game.settings import Settings
from spyhost.game.state import Ended, Game, Movers
from spyhost.game.steps.poll import PollStep

AUTOPLAY_SECONDS = 45


class Discussion(PollStep, frozen=True):
    wants_more_clues: bool = False

    phase = "clues"
    awaits = "discussion"
    next_is = "open_vote"
    is_paced = True

    def movers(self, game: Game) -> Movers:
        """A show of hands is over too soon for a hunch, so there it can be given beforehand."""
        return {"hunch": self.onlookers(game)} if game.settings.voting == "hands" else {}

    def move(self, game: Game, move: Move) -> Game:
        return self.with_hunch(game, move)

    def host_moves(self) -> tuple[HostMoveName, ...]:
        return ("more_clues",)

    def host_move(self, game: Game, move: HostMove) -> Ended:
        return Ended(game.at(replace(self, wants_more_clues=True)))

    def timer_seconds(self, settings: Settings) -> int:
        return settings.talk_seconds

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return AUTOPLAY_SECONDS
