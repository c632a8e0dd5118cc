"""Which player has a table's controls on their phone. A big screen always has them too."""

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device, Seat, Viewer
from spyhost.party.people.seating import Seating

HOLDER_AWAY_SECONDS = 120  # longer than a phone that is in play stays locked


class Controls:
    def __init__(self, seating: Seating, now: float) -> None:
        self.holder: Seat | None = None
        self.lender: Seat | None = None  # who gets them back from the holder on waking
        self.stay_on_a_phone = False  # as at a table that has no big screen of its own
        self.holder_has_left = False
        self._holder_seen_at = now
        self._seating = seating

    @property
    def device(self) -> Device | None:
        return self.holder.device if self.holder else None

    @property
    def first_online(self) -> Seat | None:
        """The holder if their phone is connected, or else the first person whose phone is."""
        seats = (self.holder, self._first_awake, *self._seating.people)
        return next((seat for seat in seats if seat and seat.online), None)

    def are_with(self, viewer: Viewer) -> bool:
        return viewer.is_big_screen or (self.holder is not None and self.device is viewer.device)

    def give_to(self, seat: Seat | None) -> None:
        """With None, they go back to the big screen alone."""
        if seat and seat.is_computer:
            raise Refused("bad_target")
        self.holder, self.lender, self.holder_has_left = seat, None, False
        self.stay_on_a_phone &= seat is not None

    def take_back(self) -> None:
        """For a lesson. A table that needs a holder gets one again afterwards."""
        self.holder, self.lender, self.holder_has_left = None, None, False

    def bring_back(
        self, holder: Seat | None, *, stay_on_a_phone: bool, holder_has_left: bool
    ) -> None:
        self.holder, self.holder_has_left = holder, holder_has_left
        self.stay_on_a_phone = stay_on_a_phone

    def keep_on_a_phone(self) -> None:
        self.stay_on_a_phone = True

    def note_vacated(self, seat: Seat, device: Device) -> None:
        """They stay on the holder's phone while it has another seat."""
        if self.lender is seat:
            self.lender = next(iter(device.seats), None)
        if self.holder is seat:
            self.holder = next(iter(device.seats), self.lender)
            self.holder_has_left = not self.holder

    def find_a_holder(self, *, is_on_a_big_screen: bool) -> bool:
        """If a phone should have them and none does. Returns whether one was found."""
        is_needed = self.stay_on_a_phone or (self.holder_has_left and not is_on_a_big_screen)
        if self.holder or not is_needed or not self._seating.people:
            return False
        self.give_to(self.first_online or self._seating.people[0])
        return True

    def stand_in_for_a_missing_holder(self, now: float) -> bool:
        """No table waits long for a phone that has gone. Returns whether the controls moved."""
        if not self.holder or _is_awake(self.holder):
            self._holder_seen_at = now
        elif now - self._holder_seen_at > HOLDER_AWAY_SECONDS and (seat := self._first_awake):
            self.lender, self.holder = self.lender or self.holder, seat
            self._holder_seen_at = now
            return True
        return False

    def return_to_the_lender(self) -> bool:
        """Once their phone is awake again. Returns whether the controls moved."""
        if not (self.lender and _is_awake(self.lender)):
            return False
        self.give_to(self.lender)
        return True

    @property
    def _first_awake(self) -> Seat | None:
        return next((it for it in self._seating.people if it.online and not it.sits_out), None)


def _is_awake(seat: Seat) -> bool:
    """A phone that lies on the table is connected too, but all its seats have stopped answering."""
    return seat.online and not all(each.is_missed for each in seat.require_device().seats)
