"""What sets one computer player apart from another."""

from typing import Literal, NamedTuple, get_args

Level = Literal["easy", "normal", "sharp"]
Temper = Literal["bold", "careful", "playful"]

TEMPERS: tuple[Temper, ...] = get_args(Temper)


class Character(NamedTuple):
    name: str
    temper: Temper
    level: Level
    seed: int  # the same throughout a game, and independent of every secret
