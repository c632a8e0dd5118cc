"""The two halves of a view as they are sent: whole, or as what has changed.

A message is the public prefix followed by one viewer's suffix. Each is encoded once, however often
it is sent.
"""

from msgspec.json import Encoder, encode

from spyhost.party.views.padding import Cards, longest
from spyhost.wire.changes import Change, patch_of
from spyhost.wire.view import PublicView, You

_in_order = Encoder(order="deterministic").encode  # a setting can be a set


class Public:
    """The half that everyone at the table is sent."""

    def __init__(self, view: PublicView) -> None:
        self.view = view
        self._prefix = b""
        # The key is an `id`, because a reference would keep every earlier view alive.
        self._prefixes_since: dict[int, bytes] = {}

    def prefix(self) -> bytes:
        self._prefix = self._prefix or encode(self.view)[:-1]
        return self._prefix

    def prefix_since(self, earlier: "Public") -> bytes:
        if id(earlier) not in self._prefixes_since:
            change = Change(patch_of(earlier.view, self.view))
            self._prefixes_since[id(earlier)] = encode(change)[:-2]
        return self._prefixes_since[id(earlier)]


class Own:
    """The half that one viewer alone is sent. `cards` is from `padding.cards_revision`."""

    def __init__(self, you: You, cards: Cards | None) -> None:
        self.you = you
        self.cards = cards
        self._longest = longest(you, cards)
        self._suffix = b""

    def suffix(self) -> bytes:
        self._suffix = self._suffix or _padded(self.you, like=self._longest) + b"}"
        return self._suffix

    def suffix_since(self, earlier: "Own") -> bytes:
        if earlier is self or (earlier._longest == self._longest and earlier.you == self.you):
            return b"}}"
        patch = patch_of(earlier.you, self.you)
        # Taking a card away names the fields that it had, so that needs room too.
        is_taken_away = self.cards is None and earlier.cards is not None
        now = longest(self.you, Cards("gone")) if is_taken_away else self._longest
        return _padded(patch, like=patch_of(earlier._longest, now)) + b"}}"


def _padded(you: object, *, like: object) -> bytes:
    return b',"you":' + _in_order(you).ljust(len(encode(like)))
