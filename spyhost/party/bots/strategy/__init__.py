"""How a computer player chooses a move, from a phone's view and nothing else."""

from spyhost.party.bots.strategy.character import Character, is_named
from spyhost.party.bots.strategy.moves import Move, move

__all__ = ["Character", "Move", "is_named", "move"]
