"""A side has won. The result stays on show until the next deal, or the return to the lobby."""

from spyhost.game.state import Game, Step


class Over(Step, frozen=True):
    phase = "over"
    awaits = "deal"
    next_is = "to_lobby"
    is_paced = True

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 0
