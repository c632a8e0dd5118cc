"""How often the players do each costly thing."""

from dataclasses import dataclass

SMALL = 6  # players

# In percent. A game of 20 takes some twenty times the messages of a game of 4.
SIZES = {3: 34, 4: 29, 5: 20, 6: 12}
SIZES |= dict.fromkeys(range(7, 13), 0.5) | dict.fromkeys(range(13, 20), 0.18) | {20: 0.74}


@dataclass(frozen=True)
class Mix:
    sizes: tuple[tuple[int, float], ...] = tuple(SIZES.items())  # players, and their weight
    new_players: float = 0.1  # of small games that follow one, which otherwise keep their players
    plain: float = 0.62  # of games outside a match, which leaves about half of all plain
    timed: float = 0.03  # of games
    disruption: float = 0.025  # before each move
    claim: float = 0.004  # before each move
    talk: float = 0.4  # before each move in a discussion
    breaks: float = 0.005  # before each move, and ten times that after a game
    sharing: float = 0.1  # of those who arrive
    polling: float = 0.008  # of the phones' connections
    changes: float = 0.7  # of all connections


USUAL = Mix()
EVENTFUL = Mix(
    sizes=((4, 1), (5, 2), (6, 2)),
    new_players=0.3,
    plain=0.2,
    timed=0,
    disruption=0.08,
    claim=0.04,
    talk=0.6,
    breaks=0.04,
    sharing=0.3,
    polling=0.05,
)


def size_class(players):
    if players == 20:
        return "20"
    return "3 to 6" if players <= SMALL else "7 to 12" if players <= 12 else "13 to 19"
