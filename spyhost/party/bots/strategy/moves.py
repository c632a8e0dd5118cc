"""The next thing that a computer player does."""

from random import Random

from spyhost.party.bots.strategy import clues, suspects
from spyhost.party.bots.strategy.arguing import Argument
from spyhost.party.bots.strategy.beliefs import Beliefs
from spyhost.party.bots.strategy.character import Character
from spyhost.wire import requests as r
from spyhost.wire.view import OwnSeat, PublicView

Move = r.FromSeat | r.Point | r.Say | r.CallVote


def move(
    view: PublicView,
    seat: OwnSeat,
    player: Character,
    rng: Random,
    discussion: PublicView | None = None,
) -> Move | None:
    """None if it has nothing to do or say.

    `discussion` is the last view of the discussion before this vote, which a person would remember.
    """
    can, step = set(seat.can), view.step
    if "ready" in can:
        return r.Ready(step=step)
    if "guess" in can:
        return r.Guess(step=step, text=_guess(view, seat, player))
    if "clue" in can and not seat.clue:
        clue = clues.choose(view, seat, player, Beliefs(view, seat, player), rng)
        return r.Clue(step=step, text=clue or r.AT_A_LOSS)
    if can & {"point", "say", "call_vote"}:
        beliefs = Beliefs(view, seat, player)
        suspect = suspects.chief(view, seat, player, beliefs)
        return Argument(view, seat, player, beliefs).next_move(suspect)
    if can & r.NAMING_MOVES and seat.targets and not (seat.vote or seat.hunch):
        pointed_at = (discussion.pointing or {}).get(seat.id) if discussion else None
        # It votes as it last pointed, or the table's arguing would have been for nothing.
        if "vote" not in can or pointed_at not in seat.targets:
            pointed_at = suspects.chief(view, seat, player, Beliefs(view, seat, player))
        return r.seat_move(seat.can, step, target=pointed_at)
    return None


def _guess(view: PublicView, seat: OwnSeat, player: Character) -> str:
    """It knows the other computer players' clues by heart, so without slips it would always win."""
    chances = Beliefs(view, seat, player).words
    words = sorted(chances, key=chances.__getitem__, reverse=True)
    best, *others = [word for word in words if word != seat.word] or [r.AT_A_LOSS]
    computers = {each.id for each in view.players if each.stand_in}
    known = [clue.player in computers for clue in view.board if clue.player != seat.id]
    slips = player.leaning("slips").random() * len(known) < player.skill.slips * sum(known)
    return others[0] if slips and others else best
