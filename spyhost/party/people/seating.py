"""Who sits at one table, and on which phone."""

from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.classroom.classroom import Classroom
from spyhost.party.people.names import look_alike
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.typed_text import checked_name

TURNED_AWAY_SECONDS = 15.0  # a phone that waits for a seat asks again well within this


class Seating:
    def __init__(self, capacity: int, classroom: Classroom, *, grows: bool) -> None:
        self.capacity = capacity  # of a deal. Those who sit out are seated besides.
        self.grows = grows
        self.listed: list[Seat] = []  # the players, and those who left the game being played
        self.locked = False
        self.expected_names: tuple[str, ...] = ()  # who wait for the one phone that they will share
        self.one_phone: tuple[Device, int] | None = None  # and how many seats it was given
        self.seats_made = 0
        self._classroom = classroom
        self._turned_away_at: float | None = None

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.listed if not seat.is_vacated]

    @property
    def playing(self) -> list[Seat]:
        """Those whom the next deal is for."""
        return [seat for seat in self.players if not seat.sits_out]

    @property
    def placed(self) -> list[Seat]:
        """Those who count against the capacity."""
        return [seat for seat in self.players if not seat.person.sitting_out]

    @property
    def returning(self) -> list[Seat]:
        """Those who are back and wait for a place, in their order."""
        seats = [seat for seat in self.players if seat.person.sitting_out == "returning"]
        return sorted(seats, key=lambda seat: seat.person.return_turn)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.is_computer]

    @property
    def computer_players(self) -> list[Seat]:
        return [seat for seat in self.players if seat.is_computer]

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(seat.device for seat in self.listed if seat.device))

    @property
    def phones(self) -> list[Device]:
        """The devices, without those of the computer players."""
        return list(dict.fromkeys(seat.device for seat in self.people if seat.device))

    @property
    def free_places(self) -> int:
        return (MAX_PLAYERS if self.grows else self.capacity) - len(self.placed)

    @property
    def room(self) -> int:
        """For newcomers. Each needs a character too, and those who sit out keep theirs."""
        return min(self.free_places, MAX_PLAYERS - len(self.players))

    def has_room_for(self, seats: Sequence[Seat]) -> bool:
        places = sum(not seat.person.sitting_out for seat in seats)
        return places <= self.free_places and len(self.players) + len(seats) <= MAX_PLAYERS

    @property
    def takes_guests(self) -> bool:
        """Whether a guest from a full table may be sent here."""
        return self.room > 0 and not self.locked and not self.expected_names

    @property
    def on_one_phone(self) -> bool:
        """From "one phone for all" until some of those seats are on other phones again."""
        if not self.one_phone:
            return False
        phone, given = self.one_phone
        devices = self.devices
        return devices == [phone] or (phone in devices and len(phone.seats) >= given)

    def player(self, player_id: str) -> Seat:
        for seat in self.players:
            if seat.id == player_id:
                return seat
        raise Refused("bad_target")

    def named(self, name: str) -> Seat | None:
        alike = (seat for seat in self.players if self._are_one_name(seat.name, name))
        return min(alike, key=lambda seat: seat.name != name, default=None)

    def free_name(self, name: str, *, for_seat: Seat | None = None) -> str:
        name = checked_name(name)
        if any(it is not for_seat and self._are_one_name(it.name, name) for it in self.players):
            raise Refused("name_taken")
        return name

    def _are_one_name(self, name: str, other: str) -> bool:
        """No pupil chooses a name, so one that looks like another is no disguise."""
        return name == other if self._classroom.is_on else look_alike(name, other)

    def is_turning_away(self, now: float) -> bool:
        asked_at = self._turned_away_at
        return asked_at is not None and not self.room and now - asked_at < TURNED_AWAY_SECONDS

    # Seats

    def add(self, person: Person, device: Device) -> Seat:
        """Whoever left the game being played is still listed, and has that seat again."""
        seat = next((each for each in self.listed if each.person is person), None)
        if not seat:
            self.seats_made += 1
            seat = Seat(f"p{self.seats_made}", person, self._badge_for(person))
            self.listed.append(seat)
        elif any(other.badge == seat.badge for other in self.players):
            seat.badge = self._badge_for(person)
        seat.is_vacated, person.device = False, device
        device.seats.append(seat)
        return seat

    def vacate(self, seat: Seat, *, stays_listed: bool) -> Device:
        """Returns the phone that it was on."""
        device = self._take_off_its_phone(seat)
        seat.is_vacated, seat.misses = True, 0
        if not stays_listed:
            self.listed.remove(seat)
        return device

    def hand_over(self, seat: Seat, device: Device) -> Device:
        """Returns the phone that it was on."""
        previous = self._take_off_its_phone(seat)
        seat.person.device, seat.person.is_computer = device, False
        seat.ballot_sent = (0, 0)  # the new phone's connection may well be the older one
        device.seats.append(seat)
        if self.one_phone and self.one_phone[0] is previous and not previous.seats:
            self.one_phone = device, self.one_phone[1]
        return previous

    def change_person(self, seat: Seat, person: Person, device: Device) -> Device:
        """Returns the phone that it was on."""
        previous = self._take_off_its_phone(seat)
        seat.person, person.device = person, device
        seat.ballot_sent, seat.misses = (0, 0), 0
        device.seats.append(seat)
        return previous

    def is_free(self, badge: int) -> bool:
        return all(seat.badge != badge for seat in self.listed)

    def give_badge(self, seat: Seat, badge: int) -> None:
        if badge != seat.badge and not self.is_free(badge):
            raise Refused("bad_target")
        seat.badge = seat.person.chosen_badge = badge

    def put_on_one_phone(self, seats: Sequence[Seat], phone: Device) -> None:
        """These are all the seats, in the order in which the phone is passed round."""
        self.listed, phone.seats = list(seats), list(seats)
        self.expected_names = ()
        self.note_the_one_phone(phone, len(seats))

    def note_the_one_phone(self, phone: Device, seats: int) -> None:
        self.one_phone = phone, seats

    def bring_back(self, seats: Sequence[Seat], seats_made: int) -> None:
        self.listed, self.seats_made = list(seats), seats_made

    def forget_the_one_phone(self) -> None:
        self.one_phone = None

    def forget_the_game(self) -> None:
        self.listed = self.players
        self.expected_names = ()
        for device in self.devices:
            device.was_shared = False

    def _take_off_its_phone(self, seat: Seat) -> Device:
        device, seat.person.device = seat.require_device(), None
        device.seats.remove(seat)
        device.was_shared = True
        return device

    # Newcomers

    def resize(self, capacity: int, *, grows: bool) -> None:
        self.capacity, self.grows = capacity, grows
        self.expected_names = self.expected_names[:capacity]

    def lock(self, locked: bool) -> None:
        self.locked = locked

    def expect(self, names: Sequence[str]) -> None:
        self.expected_names = tuple(names)

    def note_turned_away(self, now: float) -> None:
        self._turned_away_at = now

    def _badge_for(self, person: Person) -> int:
        if person.chosen_badge is not None and self.is_free(person.chosen_badge):
            return person.chosen_badge
        in_use = {seat.badge for seat in self.players}
        listed = {seat.badge for seat in self.listed}
        badges = range(max(self.capacity, len(in_use) + 1))
        return min(set(badges) - in_use, key=lambda badge: (badge in listed, badge))
