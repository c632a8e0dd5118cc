"""Everyone looks at their word."""

from msgspec.structs import replace

from spyhost.game.actions import Move
from spyhost.game.cast import Players
from spyhost.game.state import Ended, Game, Movers, Step


class Readiness(Step, frozen=True):
    """Who has yet to look is kept in the game, because a departure can interrupt this step."""

    phase = "words"
    awaits = "ready"
    next_is = "start_clues"
    moves_change_only_the_mover = True

    def movers(self, game: Game) -> Movers:
        return {"ready": game.cast.still_in}

    def awaited(self, game: Game) -> Players:
        return game.unready

    def move(self, game: Game, move: Move) -> Game | Ended:
        game = replace(game, unready=tuple(each for each in game.unready if each != move.player))
        return game if game.unready else Ended(game)

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 45 + passing
