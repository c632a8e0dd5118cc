"""What is announced to the whole table, because it could be a way to cheat."""

from spyhost.game.setup import MAX_PLAYERS
from spyhost.wire.view import Notice, NoticeKind

KEPT = MAX_PLAYERS  # every seat can change phone at once
REPEAT_SECONDS = 3.0  # the same look again within this is the same tap


class Notices:
    def __init__(self) -> None:
        self.latest: tuple[Notice, ...] = ()
        self._posted = 0
        self._posted_at = 0.0

    def post(self, kind: NoticeKind, player: str, now: float, *, name: str = "") -> None:
        is_repeat = kind == "look" and self.latest[-1:] == (Notice(self._posted, kind, player),)
        if is_repeat and now - self._posted_at < REPEAT_SECONDS:
            return
        self._posted += 1
        self._posted_at = now
        self.latest = (*self.latest, Notice(self._posted, kind, player, name))[-KEPT:]

    def clear(self) -> None:
        self.latest = ()
