"""Taking a break and coming back. The seat stays, and its place in the deals may go to another."""

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Seat
from spyhost.party.seats import leaving
from spyhost.party.table.table import Table


def sit_out(seat: Seat) -> None:
    if seat.is_computer:
        raise Refused("bad_target")
    seat.person.sitting_out = "asked"


def come_back(table: Table, seat: Seat) -> None:
    if seat.is_computer:
        raise Refused("bad_target")
    table.note_act(seat)
    if seat.person.sitting_out in ("asked", "missed"):
        last = max((each.person.return_turn for each in table.seating.returning), default=0)
        seat.person.sitting_out, seat.person.return_turn = "returning", last + 1


def place_the_returning(table: Table) -> None:
    """It runs before the queue is seated. In the lobby, computer players make room."""
    seating = table.seating
    for seat in seating.returning:
        if not seating.free_places and not table.play.game and seating.computer_players:
            leaving.unseat(table, seating.computer_players[-1:], "removed")
        if not seating.free_places:
            return
        seat.person.sitting_out, seat.person.return_turn = None, 0
        table.grow_to_fit()
        table.note_activity()
