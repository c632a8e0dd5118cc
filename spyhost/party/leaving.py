"""Giving up a seat, or being taken off the table."""

from spyhost.game.actions import Remove
from spyhost.game.refusal import Refused
from spyhost.party.people import Seat
from spyhost.party.table import Table
from spyhost.wire.pushes import Farewell


def unseat(table: Table, seat: Seat, reason: Farewell) -> None:
    game, device = table.play.game, seat.device
    assert device
    if game and seat.id in game.owed_a_guess:
        raise Refused("not_now")
    if game and not game.winner and game.cast.is_in(seat.id):
        table.apply(Remove((seat.id,)))
    table.seating.vacate(seat, stays_listed=table.play.is_dealt_in(seat.id))
    table.deny(claim for claim in table.claims if claim.seat is seat)
    table.retire_if_seatless(device, reason)
