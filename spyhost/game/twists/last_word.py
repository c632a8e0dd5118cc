"""Last word: the last spy to go out gets one guess at the civilians' word."""

from spyhost.game.cast import Cast, Players
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.game.twists.base import BaseTwist


class LastWord(BaseTwist, frozen=True):
    name = "last_word"

    @staticmethod
    def fits(setup: Setup, settings: Settings) -> bool:
        return setup.spies > 0

    def extra_guessers(self, cast: Cast, outs: Players) -> Players:
        spies = [each for each in cast.everyone if each in outs and cast.roles[each] == "spy"]
        return () if cast.count_in("spy") else tuple(spies[:1])
