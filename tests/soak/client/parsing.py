"""Turns a table's views and changes into a public part and an own part.

The public part is the same bytes for every viewer of one version, so each distinct one is parsed
once. Its `Part` is then shared, which lets the searches and the checks do it once too.
"""

from typing import NamedTuple

from msgspec.json import decode, encode

from tests.soak.finding import require
from tests.support.changes import patched

VIEW, CHANGE, _YOU = '{"type":"view"', '{"type":"change"', '"you":'
_CLOSING = " \t\r\n},"


class Part:
    """`searched_in` is for the search, to note where it has been."""

    __slots__ = ("data", "searched_in", "text")

    def __init__(self, data, text=None):
        self.data, self.text, self.searched_in = data, text or encode(data).decode(), None


class Received(NamedTuple):
    """A view. When it came as a change, that change's two halves are kept as they were sent."""

    public: Part
    you: Part
    public_change: Part | None = None
    own_change: str = ""


class Parser:
    def __init__(self):
        self._by_text, self._by_version = {}, {}
        self._mismatch = None

    def finish(self):
        """After the other checks, which say better what is wrong with a view."""
        require(not self._mismatch, f"two views of one version differ: {self._mismatch}")
        self._by_text.clear()
        self._by_version.clear()

    def view(self, text, last):
        head, _, tail = text.partition(_YOU)
        if not (public := self._by_text.get(head)):
            whole = head.rstrip().removesuffix(",") + "}"
            public = Part(decode(whole))
            # Text that parsing would lose, such as a repeated key, has to be searched as it is.
            public = self._shared(public) if public.text == whole else Part(public.data, whole)
            self._by_text[head] = public
        if last and last.you.text == tail:
            return Received(public, last.you)
        [you] = decode("{" + _YOU + tail).values()
        return Received(public, Part(you, tail))

    def change(self, text, last):
        require(last, "a change came before any view")
        head, _, tail = text.partition(_YOU)
        key = last.public, head if tail else head.rstrip(_CLOSING)
        if not (known := self._by_text.get(key)):
            whole = head.rstrip().removesuffix(",") + "}}" if tail else head
            patch, version = decode(whole)["view"], last.public.data["version"] + 1
            require(patch.get("version", version) == version, f"a change is missing before {text}")
            public = Part(patched(last.public.data, {**patch, "version": version}))
            known = self._by_text[key] = self._shared(public), Part(None, whole)
        if not tail:
            return Received(known[0], last.you, known[1])
        [message] = decode('{"view":{' + _YOU + tail).values()
        [patch] = message.values()
        return Received(known[0], Part(patched(last.you.data, patch)), known[1], tail)

    def _shared(self, public):
        first = self._by_version.setdefault(public.data["version"], public)
        if first is public or first.data == public.data:
            return first
        if _without_times(first.data) != _without_times(public.data):
            self._mismatch = f"{first.text} and {public.text}"
        return public


def _without_times(view):
    return {**view, "shown_for": 0, "timer": {**view.get("timer", {}), "left": 0}}
