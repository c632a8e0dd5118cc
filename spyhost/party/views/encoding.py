"""The two halves of a view as they are sent: whole, or as what has changed.

Joined, an opening and a closing are one message. Each is worked out once, however often it is sent.
"""

from collections.abc import Hashable

from msgspec.json import Encoder, encode

from spyhost.party.views.padding import decoy
from spyhost.wire.changes import Change, patch_of
from spyhost.wire.view import PublicView, You

_in_order = Encoder(order="deterministic").encode  # a setting can be a set


class Public:
    """What everyone at the table is sent."""

    def __init__(self, view: PublicView) -> None:
        self.view = view
        self._opening = b""
        # By identity, since a reference to each earlier one would keep them all.
        self._openings_since: dict[int, bytes] = {}

    def opening(self) -> bytes:
        self._opening = self._opening or encode(self.view)[:-1]
        return self._opening

    def opening_since(self, earlier: "Public") -> bytes:
        if id(earlier) not in self._openings_since:
            change = Change(patch_of(earlier.view, self.view))
            self._openings_since[id(earlier)] = encode(change)[:-2]
        return self._openings_since[id(earlier)]


class Own:
    """What one viewer alone is sent."""

    def __init__(self, you: You, cards: Hashable) -> None:
        self.you = you
        self.cards = cards
        self._decoy = decoy(you, cards)
        self._closing = b""

    def closing(self) -> bytes:
        self._closing = self._closing or _padded(self.you, like=self._decoy) + b"}"
        return self._closing

    def closing_since(self, earlier: "Own") -> bytes:
        if earlier is self or (earlier._decoy == self._decoy and earlier.you == self.you):
            return b"}}"
        patch = patch_of(earlier.you, self.you)
        # Taking a card away names the fields that it had, so that needs room too.
        is_taken_away = self.cards is None and earlier.cards is not None
        like = patch_of(earlier._decoy, decoy(self.you, "gone") if is_taken_away else self._decoy)
        return _padded(patch, like=like) + b"}}"


def _padded(you: object, *, like: object) -> bytes:
    return b',"you":' + _in_order(you).ljust(len(encode(like)))
