"""Which revisions of the memory's two parts the host's browser has stored."""

from typing import NamedTuple


class Revisions(NamedTuple):
    rest: int
    evening: int


class Saves:
    def __init__(self) -> None:
        self.was_fetched = False  # by a browser, which will then save it
        self.stored = Revisions(0, 0)
        self._last_whole: Revisions | None = None

    def note_fetched(self, revisions: Revisions, *, is_whole: bool) -> None:
        self.was_fetched = True
        self._last_whole = revisions if is_whole else None

    def note_stored(self, rest: int | None, evening: int | None, latest: Revisions) -> None:
        """Whoever fetched the whole memory has stored both parts, and need name only the rest."""
        if evening is None and self._last_whole and self._last_whole.rest == rest:
            evening = self._last_whole.evening
        self.stored = Revisions(
            max(self.stored.rest, min(rest or 0, latest.rest)),
            max(self.stored.evening, min(evening or 0, latest.evening)),
        )
