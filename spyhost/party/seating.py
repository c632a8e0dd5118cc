"""Who sits at one table, on which phone, and who has its controls."""

from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.people import Device, Seat, Viewer
from spyhost.party.text import checked_name, name_key

TURNED_AWAY_FOR = 15.0  # a phone that waits for a seat asks again well within this


class Seating:
    def __init__(self) -> None:
        self.capacity = MAX_PLAYERS
        self.listed: list[Seat] = []  # the players, and those who left the game being played
        self.promoted: Seat | None = None
        self.self_run = False  # no big screen of its own, so some player always has the controls
        self.locked = False
        self.reclaimed: tuple[str, ...] = ()  # seats that changed phone in this game
        self.expected: tuple[str, ...] = ()  # names that wait for the one phone they will share
        self._seats_made = 0
        self._turned_away_at: float | None = None

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.listed if seat.device]

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(seat.device for seat in self.listed if seat.device))

    @property
    def room(self) -> int:
        return self.capacity - len(self.players)

    @property
    def takes_guests(self) -> bool:
        """Whether a guest from a full table may be sent here."""
        return self.room > 0 and not self.locked and not self.expected

    def player(self, player_id: str) -> Seat:
        for seat in self.players:
            if seat.id == player_id:
                return seat
        raise Refused("bad_target")

    def named(self, name: str) -> Seat | None:
        key = name_key(name)
        return next((seat for seat in self.listed if name_key(seat.name) == key), None)

    def free_name(self, name: str, *, for_seat: Seat | None = None) -> str:
        name = checked_name(name)
        if self.named(name) not in (None, for_seat):
            raise Refused("name_taken")
        return name

    def gives_controls_to(self, viewer: Viewer) -> bool:
        promoted = self.promoted
        return viewer.is_big_screen or (promoted is not None and promoted.device is viewer.device)

    def is_turning_away(self, now: float) -> bool:
        asked_at = self._turned_away_at
        return asked_at is not None and not self.room and now - asked_at < TURNED_AWAY_FOR

    # Seats

    def add(self, name: str, device: Device) -> Seat:
        self._seats_made += 1
        seat = Seat(f"p{self._seats_made}", name, self._free_badge(), device)
        self.listed.append(seat)
        device.seats.append(seat)
        self._settle_controls()
        return seat

    def vacate(self, seat: Seat, *, stays_listed: bool = False) -> None:
        device, seat.device = seat.device, None
        assert device
        device.seats.remove(seat)
        if not stays_listed:
            self.listed.remove(seat)
            self.reclaimed = tuple(player for player in self.reclaimed if player != seat.id)
        if self.promoted is seat:
            self.promoted = next(iter(device.seats), None)
        self._settle_controls()

    def hand_over(self, seat: Seat, device: Device) -> None:
        assert seat.device
        seat.device.seats.remove(seat)
        seat.device = device
        device.seats.append(seat)

    def note_reclaimed(self, seat: Seat) -> None:
        self.reclaimed = (*self.reclaimed, seat.id)[-self.capacity :]

    def rename(self, seat: Seat, name: str) -> None:
        seat.name = self.free_name(name, for_seat=seat)

    def go_round(self, seats: Sequence[Seat], phone: Device) -> None:
        """Put everyone, all on this phone, in this order. The first gets the controls."""
        self.listed, phone.seats = list(seats), list(seats)
        self.promoted = seats[0]
        self.expected = ()

    def forget_the_game(self) -> None:
        self.listed = self.players
        self.reclaimed = ()

    def award(self, points: dict[str, int]) -> None:
        for seat in self.listed:
            seat.score += points.get(seat.id, 0)

    def reset_scores(self) -> None:
        for seat in self.listed:
            seat.score = 0

    # The door and the controls

    def lock(self, locked: bool) -> None:
        self.locked = locked

    def expect(self, names: Sequence[str]) -> None:
        self.expected = tuple(names)

    def note_turned_away(self, now: float) -> None:
        self._turned_away_at = now

    def promote(self, seat: Seat | None) -> None:
        self.promoted = seat
        if not seat:
            self.self_run = False

    def run_without_a_screen(self) -> None:
        self.self_run = True
        self._settle_controls()

    def _settle_controls(self) -> None:
        if self.self_run and not self.promoted:
            self.promoted = next(iter(self.players), None)

    def _free_badge(self) -> int:
        in_use = {seat.badge for seat in self.players}
        listed = {seat.badge for seat in self.listed}
        return min(set(range(self.capacity)) - in_use, key=lambda badge: (badge in listed, badge))
