"""Computer players: sitting them down, and letting each move after a human pause."""

from contextlib import suppress
from random import Random

from spyhost.game.refusal import Refused
from spyhost.party.bots import strategy
from spyhost.party.people.records import Person, Seat
from spyhost.party.seats import assigning
from spyhost.party.table import moves
from spyhost.party.table.table import Table
from spyhost.party.views import own_view, public_view
from spyhost.wire import requests

FOR_PRACTICE = 4  # with one person, a game of five
PAUSE_SECONDS = (1.5, 3.5)
# Machines' names in any language, and one for every seat.
NAMES = (
    *("Pixel", "Gizmo", "Turbo", "Radar", "Laser", "Neon", "Volt", "Robo", "Nano", "Sonar"),
    *("Dynamo", "Quark", "Modem", "Atom", "Rotor", "Giga", "Proton", "Diode", "Servo", "Zinc"),
)


def add(table: Table) -> None:
    seating = table.seating
    table.play.require_lobby()
    if table.plays_pictures:  # the practice words would replace them, and a child may not read
        raise Refused("not_now")
    if not seating.room:
        raise Refused("table_full")
    name = next(name for name in NAMES if not seating.named(name))
    device = table.tokens.issue(table.code, nonce_hash=None)
    assigning.seat_person(table, Person(name, is_computer=True), device)


def play(table: Table, rng: Random) -> None:
    for seat in table.seating.computer_players:
        if _is_due(table, seat, rng):
            own = own_view.own_seat(seat, table, language=None)
            player = strategy.Character(seat.name, "bold", "normal", table.play.game_number)
            move = strategy.move(public_view.public(table), own, player, rng)
            if not isinstance(move, requests.FromSeat):
                continue
            # An edited practice theme could hold a clue that is refused. It tries another.
            with suppress(Refused):
                moves.make(table, seat, move, serial=0)
            table.note_activity()


def _is_due(table: Table, seat: Seat, rng: Random) -> bool:
    play, now = table.play, table.clock()
    is_held = play.intermission or (play.timer and play.paused)
    if not play.game or seat.id not in play.game.awaited or is_held:
        return False
    if seat.move_due[0] != play.step:
        seat.move_due = (play.step, now + rng.uniform(*PAUSE_SECONDS))
    return now >= seat.move_due[1]
