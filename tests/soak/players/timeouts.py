"""Timers that really run out, and never race with a move.

A timed game is paused from its deal, and played as any other. To let a timer run out, the host
first takes the timers off the steps to come, and then everyone waits for it, however late it is.
"""

from tests.soak.model.timers import UNTIMED, timer_of
from tests.soak.players.actor import Actor

SHORT, LONG = 1, 90  # seconds; nobody waits for the long one, which tells the settings apart


class Timeouts(Actor):
    def __init__(self, clues, table):
        super().__init__(table)
        self._clues, self._timers = clues, self.table.timers

    @property
    def can_run_out(self):
        return self._timers.seconds == SHORT

    def draw(self):
        return {setting: self.rng.choice([SHORT] * 4 + [LONG, 0]) for setting in UNTIMED}

    def pause_after_a_deal(self):
        """After a deal, which ends a pause, and whose first step has no timer."""
        self._timers.paused = False
        if self._timers.settings != UNTIMED:
            self._pause(True)
            self.table.settle()
            self.tally["timed deals"] += 1

    def run_out(self):
        table, game, settings = self.table, self.game, self._timers.settings
        if game.clue_givers and game.deal.clue_style != "spoken" and self._chance(0.8):
            self._clues.draft()
        self.tally[f"timers run out, {timer_of(game).removesuffix('_seconds')}"] += 1
        self.tally["drafts sent by a timer"] += len(game.drafts)

        self._set(UNTIMED)
        self._pause(False)
        self.connections.wait(lambda: table.screen.view["step"] != table.step, "a timer")
        for author in filter(game.drafts.get, self.seating.holder):
            was, now = game.unshown.get(author), game.drafts[author]
            self.seating.note_change("changed_clue", author, game, was=was, now=now)
        game.time_up()
        table.settle()

        self._pause(True)
        self._set(settings)
        table.settle()

    def _set(self, settings):
        self._send(self.table.screen, {"type": "settings", **settings})
        self._timers.settings = settings

    def _pause(self, paused):
        self._send(self.table.screen, {"type": "pause", "paused": paused})
        self._timers.paused = paused
