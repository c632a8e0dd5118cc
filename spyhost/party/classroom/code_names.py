"""Names for pupils who are on no register."""

from collections.abc import Container
from itertools import count
from random import Random

# Each stands alone, since two harmless words can make a rude pair. None is of a body, an animal,
# a food or a colour of skin. Twenty of each seat a full party, so no number is a rude one.
CODE_NAMES = (
    *("Orion", "Vega", "Lyra", "Nova", "Atlas", "Sirius", "Rigel", "Altair", "Antares", "Gemini"),
    *("Comet", "Cosmos", "Aurora", "Zenith", "Meteor", "Nebula", "Galaxy", "Eclipse", "Pulsar"),
    *("Quasar", "Horizon", "Neptune", "Jupiter", "Mercury", "Kepler", "Galileo", "Voyager"),
    *("Delta", "Echo", "Bravo", "Sierra", "Everest", "Sahara", "Safari", "Origami", "Domino"),
    *("Cobalt", "Topaz", "Opal", "Zephyr"),
)


def free_code_name(taken: Container[str], rng: Random) -> str:
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    free = ([name + end for name in CODE_NAMES if name + end not in taken] for end in endings)
    return rng.choice(next(filter(None, free)))
