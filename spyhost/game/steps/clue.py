"""One player gives a clue, aloud or typed."""

from msgspec.structs import replace

from spyhost.game.actions import Move
from spyhost.game.cast import Players
from spyhost.game.outcomes import ShownClue, with_clues
from spyhost.game.settings import Settings
from spyhost.game.state import Ended, Game, Movers
from spyhost.game.steps.poll import PollStep


class Clue(PollStep, frozen=True):
    speaker: str
    later: Players

    phase = "clues"
    awaits = "clue"
    next_is = "next_speaker"

    @property
    def actor(self) -> str:
        return self.speaker

    def movers(self, game: Game) -> Movers:
        speaker = (self.speaker,)
        return {"next": speaker} if _is_spoken(game) else {"next": speaker, "clue": speaker}

    def move(self, game: Game, move: Move) -> Ended:
        clue = ShownClue(game.round, move.player, move.value)
        return Ended(replace(game, board=with_clues(game.board, [clue])))

    def time_up(self, game: Game) -> Ended:
        return Ended(replace(game, timed_out=(*game.timed_out, self.speaker)))

    def timer_seconds(self, settings: Settings) -> int:
        return settings.clue_seconds

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 20 if _is_spoken(game) else 45

    def holds_autoplay(self, game: Game, *, is_anyone_there: bool) -> bool:
        """Phones lock themselves while people talk, so a spoken turn goes on without them."""
        return not is_anyone_there and not _is_spoken(game)


def _is_spoken(game: Game) -> bool:
    return game.settings.clue_style == "spoken"
