"""Everyone types a clue at once. Each is its author's secret until all are shown."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from spyhost.game.actions import Move, MoveName
from spyhost.game.cast import Players
from spyhost.game.outcomes import ShownClue, with_clues
from spyhost.game.settings import Settings
from spyhost.game.state import Ended, Game, Movers
from spyhost.game.steps.poll import PollStep


class CluesTogether(PollStep, frozen=True):
    writers: Players
    written: Mapping[str, str] = field(default_factory=dict)

    phase = "clues"
    awaits = "clues"
    next_is = "show_clues"
    moves_change_only_the_mover = True

    def movers(self, game: Game) -> Movers:
        return {"clue": self.writers}

    def awaited(self, game: Game) -> Players:
        return tuple(writer for writer in self.writers if writer not in self.written)

    def secret_move(self, name: MoveName, player: str) -> str | None:
        return self.written.get(player) if name == "clue" else None

    def move(self, game: Game, move: Move) -> Game | Ended:
        step = replace(self, written={**self.written, move.player: move.value})
        return game.at(step) if step.awaited(game) else step.next(game)

    def next(self, game: Game) -> Ended:
        authors = [player for player in self.writers if player in self.written]
        clues = [ShownClue(game.round, player, self.written[player]) for player in authors]
        return Ended(replace(game, board=with_clues(game.board, clues)))

    def time_up(self, game: Game) -> Ended:
        return self.next(replace(game, timed_out=(*game.timed_out, *self.awaited(game))))

    def timer_seconds(self, settings: Settings) -> int:
        return settings.clue_seconds

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 60 + 2 * passing
