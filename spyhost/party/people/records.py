"""The records of who is at the party.

A person has a name and points, wherever they sit. A seat is a person's place at one table. A device
is a phone that holds any number of seats, and a viewer is one open page. One phone each, one phone
for all and every mix between are then the same thing.
"""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import msgspec

from spyhost.game.points import Tally
from spyhost.wire.answers import Answer
from spyhost.wire.evening import SittingOut
from spyhost.wire.pushes import Push

MISSES_TO_BE_ABSENT = 2
NAMES_KEPT = 5
CODES_KEPT = 80
MATCHES_KEPT = 8  # for each person. Only the latest few can still be running.


@dataclass(slots=True)
class Standing:
    """What one person has done in one match, at whichever tables."""

    points: int = 0
    hits: int = 0
    survived: int = 0
    accused: int = 0
    is_final: bool = False  # their table has finished the match, or given it up

    def add(self, other: Standing | Tally, times: int = 1) -> None:
        self.points += times * other.points
        self.hits += times * other.hits
        self.survived += times * other.survived
        self.accused += times * other.accused


class Takeover(NamedTuple):
    """Somebody who left has come back by name alone, on another phone. It may be a namesake."""

    nonce_hash: str  # of the phone that left
    original: Person  # their name and points at that moment


@dataclass(eq=False, slots=True, weakref_slot=True)
class Person:
    name: str
    earlier_names: tuple[str, ...] = ()
    device: Device | None = None  # None while they are away
    codes: tuple[str, ...] = ()  # of the tables at which they may come back on another phone
    name_is_fixed: bool = False  # the host set it, or it is a pupil's
    has_played: bool = False  # they have been dealt in tonight
    chosen_badge: int | None = None  # goes along to another table, if it is free there
    is_computer: bool = False
    points: int = 0  # in free play
    standings: dict[int, Standing] = field(default_factory=dict)  # by the number of the match
    takeover: Takeover | None = None
    member: str | None = None  # of the club, once they are recognised or have finished a game
    sitting_out: SittingOut | None = None  # why they have no place in the deals
    return_turn: int = 0  # while they are returning: lower for one who came back earlier
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))  # outlasts a restart

    @property
    def has_scores(self) -> bool:
        return bool(self.points or self.standings)

    def rename(self, name: str) -> None:
        if name != self.name:
            self.earlier_names = (*self.earlier_names, self.name)[-NAMES_KEPT:]
            self.name = name

    def note_code(self, code: str) -> None:
        if code not in self.codes:
            self.codes = (*self.codes, code)[-CODES_KEPT:]

    def score(self, match: int | None) -> int:
        if match is None:
            return self.points
        return self.standings[match].points if match in self.standings else 0

    def credit(self, tally: Tally, match: int | None) -> None:
        if match is None:
            self.points += tally.points
            return
        self.standings.setdefault(match, Standing()).add(tally)
        if len(self.standings) > MATCHES_KEPT:
            del self.standings[next(iter(self.standings))]

    def is_playing_in(self, match: int) -> bool:
        return match in self.standings and not self.standings[match].is_final

    def add_scores_of(self, other: Person, times: int = 1) -> None:
        self.points += times * other.points
        for match, standing in other.standings.items():
            own = self.standings.setdefault(match, Standing(is_final=standing.is_final))
            own.add(standing, times)

    def reset_scores(self) -> None:
        self.points, self.standings, self.takeover = 0, {}, None


@dataclass(eq=False, slots=True)
class Seat:
    id: str
    person: Person
    badge: int
    is_vacated: bool = False  # and still listed in the game being played
    ballot_sent: tuple[int, int] = (0, 0)  # the step, and the `serial` of the viewer that sent it
    guessed_on: Device | None = None  # which may not accept that guess, wherever the seat goes
    misses: int = 0  # steps in a row that ran out under autoplay while it was awaited

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def is_computer(self) -> bool:
        return self.person.is_computer

    @property
    def is_absent(self) -> bool:
        """It keeps its place until the game ends, but is not waited for."""
        return self.misses >= MISSES_TO_BE_ABSENT

    @property
    def is_missed(self) -> bool:
        """Absent from this game, or sitting out for having been."""
        return self.is_absent or self.person.sitting_out == "missed"

    @property
    def sits_out(self) -> bool:
        return self.person.sitting_out is not None or self.is_absent

    @property
    def device(self) -> Device | None:
        return None if self.is_vacated else self.person.device

    @property
    def online(self) -> bool:
        device = self.device
        return bool(device and (device.viewers or self.is_computer))

    def require_device(self) -> Device:
        assert self.device, "the seat has been vacated"
        return self.device


@dataclass(eq=False, slots=True)
class Device:
    table_code: str
    nonce_hash: str | None = None  # makes a repeated join harmless
    token: str = field(default="", repr=False)  # empty if only an earlier server gave it one
    token_hashes: tuple[str, ...] = ()  # of every token that it may show, oldest first
    is_expected: bool = False  # it was here before a restart, and has not connected since
    address: str = ""  # this and the next two are those of its latest viewer
    came_by: str | None = None
    language: str | None = None
    was_shared: bool = False  # it has lost one of several seats during this game
    seats: list[Seat] = field(default_factory=list)
    viewers: list[Viewer] = field(default_factory=list)


class Transport(Protocol):
    """What carries JSON to a page. Nothing here blocks or raises, and any thread may use it."""

    @property
    def is_behind(self) -> bool: ...
    def send(self, message: bytes) -> None: ...
    def hang_up(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Viewer:
    transport: Transport
    address: str = ""  # empty for the laptop itself
    came_by: str | None = None  # the laptop's address that it uses
    table_code: str | None = None
    serial: int = 0  # higher for one that came to its table later
    device: Device | None = None
    is_big_screen: bool = False
    is_tv: bool = False
    takes_changes: bool = False
    language: str | None = None
    second_language: str | None = None

    def tell(self, message: Push | Answer) -> None:
        self.transport.send(msgspec.json.encode(message))
