"""How the next server learns which of the guests' pairs a kill interrupted.

The players have seen its words, so it must not be dealt again. The big screen stores the evening,
so that must not name it either. Each phone that knows a word therefore gets a seal: a hash of the
pair under its token. Only the phone has that token, and it shows it again when it comes back.
"""

import hmac
import secrets
from collections.abc import Iterable

from spyhost.words.picker import Key

SEALS_KEPT = 400  # enough for a game at each table of a large party
SEAL_BYTES = 12


class Seals:
    def __init__(self) -> None:
        self.latest: tuple[str, ...] = ()
        self._inherited: set[str] = set()

    def add(self, key: Key, knowing: Iterable[str], others: int) -> None:
        """`knowing` are tokens. The other phones get noise, so the seals tell nothing of a role."""
        made = [_seal(token, key) for token in knowing]
        made += [secrets.token_hex(SEAL_BYTES) for _ in range(others)]
        self.latest = (*self.latest, *sorted(made))[-SEALS_KEPT:]

    def bring_back(self, seals: Iterable[str]) -> None:
        """This server's own are left out, because their pair may still be in play."""
        new = [each for each in seals if each not in self.latest]
        self._inherited.update(new)
        self.latest = (*new, *self.latest)[-SEALS_KEPT:]

    def dealt_earlier(self, token: str, keys: Iterable[Key]) -> list[Key]:
        """Those of `keys` that an earlier server dealt to the phone with this token."""
        if not self._inherited:
            return []
        return [key for key in keys if _seal(token, key) in self._inherited]


def _seal(token: str, key: Key) -> str:
    return hmac.digest(token.encode(), key.encode(), "sha256")[:SEAL_BYTES].hex()
