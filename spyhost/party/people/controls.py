"""Which player has a table's controls on their phone. A big screen always has them too."""

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device, Seat, Viewer
from spyhost.party.people.seating import Seating

HOLDER_AWAY_SECONDS = 120  # longer than a phone that is in play stays locked


class Controls:
    def __init__(self, seating: Seating, now: float) -> None:
        self.holder: Seat | None = None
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
        seats = (self.holder, *self._seating.people)
        return next((seat for seat in seats if seat and seat.online), None)

    def are_with(self, viewer: Viewer) -> bool:
        return viewer.is_big_screen or (self.holder is not None and self.device is viewer.device)

    def give_to(self, seat: Seat | None) -> None:
        """With None, they go back to the big screen alone."""
        if seat and seat.is_computer:
            raise Refused("bad_target")
        self.holder, self.holder_has_left = seat, False
        self.stay_on_a_phone &= seat is not None

    def bring_back(
        self, holder: Seat | None, *, stay_on_a_phone: bool, holder_has_left: bool
    ) -> None:
        self.holder, self.holder_has_left = holder, holder_has_left
        self.stay_on_a_phone = stay_on_a_phone

    def keep_on_a_phone(self) -> None:
        self.stay_on_a_phone = True

    def note_vacated(self, seat: Seat, device: Device) -> None:
        """They stay on the holder's phone while it has another seat."""
        if self.holder is seat:
            self.holder = next(iter(device.seats), None)
            self.holder_has_left = not self.holder

    def find_a_holder(self, *, is_on_a_big_screen: bool) -> bool:
        """If a phone should have them and none does. Returns whether one was found."""
        is_needed = self.stay_on_a_phone or (self.holder_has_left and not is_on_a_big_screen)
        if self.holder or not is_needed or not self._seating.people:
            return False
        self.give_to(self.first_online or self._seating.people[0])
        return True

    def replace_an_offline_holder(self, now: float, *, is_on_a_big_screen: bool) -> bool:
        """A table with no big screen must not wait for a flat phone. Returns whether they moved."""
        is_missed = self.stay_on_a_phone and self.holder and not self.holder.online
        if not is_missed or is_on_a_big_screen:
            self._holder_seen_at = now
        elif self.first_online and now - self._holder_seen_at > HOLDER_AWAY_SECONDS:
            self.give_to(self.first_online)
            return True
        return False
