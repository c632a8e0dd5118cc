"""The twists, one to a file, and which of them a game is dealt with."""

from collections.abc import Collection
from random import Random

from spyhost.game.cast import Players
from spyhost.game.settings import Settings, Wish
from spyhost.game.setup import Setup
from spyhost.game.twists.avenger import Avenger
from spyhost.game.twists.base import BaseTwist
from spyhost.game.twists.ghosts import Ghosts
from spyhost.game.twists.judge import Judge
from spyhost.game.twists.last_word import LastWord
from spyhost.game.twists.lovers import Lovers
from spyhost.game.twists.mime import Mime

KINDS: tuple[type[BaseTwist], ...] = (Ghosts, Judge, Lovers, Avenger, Mime, LastWord)


def that_fit(settings: Settings, setup: Setup) -> tuple[Wish, ...]:
    """Those of the host's wishes that a game of this set-up would have."""
    fitting = _fitting(settings, setup)
    if fitting and "surprise" in settings.twists:
        return ("surprise",)
    return tuple(kind.name for kind in fitting if kind.name in settings.twists)


def most_outs(wishes: Collection[Wish]) -> int:
    """How many players one vote can put out."""
    return 1 + sum(kind.extra_outs for kind in KINDS if kind.name in wishes)


def deal(settings: Settings, players: Players, rng: Random) -> tuple[BaseTwist, ...]:
    fitting = _fitting(settings, settings.setup(len(players)))
    if fitting and "surprise" in settings.twists:
        kinds = [rng.choice(fitting)]
    else:
        kinds = [kind for kind in fitting if kind.name in settings.twists]
    return tuple(kind(tuple(rng.sample(players, kind.held_by))) for kind in kinds)


def _fitting(settings: Settings, setup: Setup) -> list[type[BaseTwist]]:
    return [] if setup.imposter else [kind for kind in KINDS if kind.fits(setup, settings)]
