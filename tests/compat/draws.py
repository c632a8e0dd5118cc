"""Draws that come out the same however often, and in whatever order, the code asks for them."""

from random import Random
from unittest.mock import patch

from tests.support import servers


class ScriptedRandom(Random):
    """The first seat is a civilian. Then come Mister White, the spies, and the other civilians.

    The newest seat speaks first, so Mister White never does. The civilians get the word that is
    first in the alphabet. Which pair is drawn is not scripted: every list here holds only one.
    """

    def shuffle(self, items):
        if "civilian" in items:
            items.remove("civilian")
            items[:] = ["civilian", *sorted(items, reverse=True)]
        else:
            items.sort(key=lambda player: int(player.removeprefix("p")), reverse=True)

    def sample(self, items, k):
        return sorted(items, key=lambda item: getattr(item, "text", ""))[:k]


def scripted_server():
    # By patching, because the recorder gets `servers` from release 1.0, which takes only a seed.
    with patch.object(servers, "Random", ScriptedRandom):
        server = servers.InProcess()
    server.clock.freeze()
    return server
