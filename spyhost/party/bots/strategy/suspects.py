"""Whom a computer player suspects most, once the table has had its say."""

from spyhost.party.bots.strategy.beliefs import Beliefs
from spyhost.party.bots.strategy.character import Character
from spyhost.wire.view import OwnSeat, PublicView

FOR_A_COMPUTER = 0.4  # how much its finger counts beside a person's
MOST_FINGERS = 2.5  # more persuade it no further
STICKS = 0.5  # to whom it points at already
FOR_AN_ANSWER = 0.4
FOR_A_FITTING_ANSWER = 0.5
BEST_ANSWER = 3.0
MOST_ANSWERS = 6


def chief(view: PublicView, seat: OwnSeat, player: Character, beliefs: Beliefs) -> str | None:
    """It spares a lover, whose end would be its own."""
    targets = [id for id in seat.targets if id != seat.lover] or seat.targets
    sway = _sway(view, seat, player, beliefs)
    return max(targets, key=lambda id: beliefs.suspicion(id) + sway.get(id, 0), default=None)


def _sway(view: PublicView, seat: OwnSeat, player: Character, beliefs: Beliefs) -> dict[str, float]:
    pointing, habits = view.pointing or {}, player.habits
    weights = {
        each.id: FOR_A_COMPUTER if each.stand_in else 1
        for each in view.players
        if each.id != seat.id
    }
    sway = {}
    for id, weight in weights.items():
        fingers = sum(weights.get(pointer, 0) for pointer, at in pointing.items() if at == id)
        sway[id] = (
            habits.follows * min(fingers, MOST_FINGERS)
            + habits.hits_back * weight * (pointing.get(id) == seat.id)
            + STICKS * (pointing.get(seat.id) == id)
        )
    # People can talk their way out. What they type counts for more the better it fits the word.
    people = {each.id for each in view.players if not each.stand_in and each.id != seat.id}
    answers = [remark for remark in view.remarks if remark.player in people]
    for id in {remark.player for remark in answers}:
        sway[id] -= FOR_AN_ANSWER
    typed = {remark.player: remark.text for remark in answers if not remark.line}
    for id, text in list(typed.items())[-MOST_ANSWERS:]:
        sway[id] -= FOR_A_FITTING_ANSWER * min(max(0, beliefs.fit(text)), BEST_ANSWER)
    return sway
