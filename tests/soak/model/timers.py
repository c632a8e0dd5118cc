"""The model of a table's timers."""

UNTIMED = {"clue_seconds": 0, "talk_seconds": 0, "vote_seconds": 0}


class Timers:
    """`seconds` is this step's timer. A change of `settings` applies from the next step."""

    def __init__(self):
        self.settings, self.seconds, self.paused = UNTIMED, 0, False

    def start_step(self, game):
        self.seconds = self.settings.get(timer_of(game), 0)


def timer_of(game):
    """The setting that times this step, if any does."""
    if game and game.phase == "clues":
        return "clue_seconds" if game.clue_givers else "talk_seconds"
    return "vote_seconds" if game and game.voters else None
