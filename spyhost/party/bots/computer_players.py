"""Sitting a computer player down: in a new seat, or in that of somebody who has gone home."""

from spyhost.game.actions import UseBallots
from spyhost.game.refusal import Refused
from spyhost.party.bots import characters
from spyhost.party.people.records import Seat
from spyhost.party.seats import assigning, leaving
from spyhost.party.table import allowed_moves
from spyhost.party.table.table import Table

FOR_PRACTICE = 4  # with one person, a game of five


def add(table: Table) -> None:
    table.play.require_lobby()
    if not table.seating.room:
        raise Refused("table_full")
    device = table.tokens.issue(table.code, nonce_hash=None)
    assigning.seat_person(table, characters.newcomer(table.seating), device)


def take_over(table: Table, seat: Seat) -> None:
    """The person leaves with the points that they had. This game's go to the computer player."""
    if not allowed_moves.may_hand_over(table):
        raise Refused("not_now")
    play, game, person = table.play, table.play.require_game(), seat.person
    if seat.is_computer or not (play.is_dealt_in(seat.id) and game.cast.is_here(seat.id)):
        raise Refused("bad_target")
    device = table.tokens.issue(table.code, nonce_hash=None)
    phone = table.seating.change_person(seat, characters.newcomer(table.seating), device)
    table.grow_to_fit()  # somebody who was to sit out may have given up their place
    leaving.note_departure(table, seat, person, phone)
    leaving.deny(table, [claim for claim in table.claims if claim.seat is seat])
    leaving.dismiss_if_unused(table, phone, "handed_over")
    play.set_draft(seat.id, None)
    if game.settings.voting == "hands":
        table.apply(UseBallots())
    table.notices.post("handed_over", seat.id, table.clock(), name=person.name)
