"""How a computer player chooses a move, from a phone's view and nothing else."""

from random import Random

from spyhost.party.bots.strategy.character import TEMPERS, Character, Level, Temper
from spyhost.wire import requests as r
from spyhost.wire.view import OwnSeat, PublicView
from spyhost.words import meaning

__all__ = ["TEMPERS", "Character", "Level", "Move", "Temper", "move"]

Move = r.FromSeat | r.Point | r.Say | r.CallVote


def move(view: PublicView, seat: OwnSeat, player: Character, rng: Random) -> Move | None:
    """The next thing that this seat does, or None if it has nothing to do or say."""
    if "ready" in seat.can:
        return r.Ready(step=view.step)
    if {"clue", "guess", "vote", "choose"}.isdisjoint(seat.can):
        return None
    clues = meaning.load(str(view.language)).clues
    given = {clue.text for clue in view.board}
    word = seat.word or max(clues, key=lambda each: len(given.intersection(clues[each])))
    own = clues.get(word, ["?"])
    clue = rng.choice([each for each in own if each not in given] or own)
    text = word if "guess" in seat.can else clue if "clue" in seat.can else ""
    return r.seat_move(seat.can, view.step, text, rng.choice(seat.targets or [None]))
