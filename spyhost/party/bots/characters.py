"""The names of computer players, and the temper that goes with each."""

from typing import get_args

from spyhost.party.people.records import Person, Seat
from spyhost.party.people.seating import Seating
from spyhost.wire.view import Temper

# Machines' names in any language, and one for every seat.
NAMES = (
    *("Pixel", "Gizmo", "Turbo", "Radar", "Laser", "Neon", "Volt", "Robo", "Nano", "Sonar"),
    *("Dynamo", "Quark", "Modem", "Atom", "Rotor", "Giga", "Proton", "Diode", "Servo", "Zinc"),
    "Circuit",  # for a seat that is handed over at a full table
)
_TEMPERS: tuple[Temper, ...] = get_args(Temper)


def newcomer(seating: Seating) -> Person:
    return Person(next(name for name in NAMES if not seating.named(name)), is_computer=True)


def temper_of(seat: Seat) -> Temper:
    """Pixel is the same on every evening. One that the host has renamed goes by its character."""
    number = NAMES.index(seat.name) if seat.name in NAMES else seat.badge
    return _TEMPERS[number % len(_TEMPERS)]
