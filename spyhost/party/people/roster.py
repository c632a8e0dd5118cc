"""The people who are not at a table: those who may come back, and those who may not."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakSet

from spyhost.party.people.names import name_key
from spyhost.party.people.records import Device, Person, Takeover

MAX_AWAY = 1000
MAX_KEPT_OUT = 100


class Departure(NamedTuple):
    key: str  # of the name
    nonce_hash: str | None
    table_code: str


class KeptOut(NamedTuple):
    nonce_hash: str | None
    address: str
    table_code: str


class Roster:
    def __init__(self) -> None:
        self.kept_out: list[KeptOut] = []
        self._away: dict[Person, Departure] = {}  # oldest first
        self._taken_over: WeakSet[Person] = WeakSet()  # those who may have a `takeover`

    def clear(self) -> None:
        self.kept_out, self._away = [], {}
        self._taken_over.clear()

    def note_departure(self, person: Person, device: Device) -> None:
        if not person.is_computer:
            self.note_away(person, device.nonce_hash, device.table_code)

    def note_away(self, person: Person, nonce_hash: str | None, table_code: str) -> None:
        self._away[person] = Departure(name_key(person.name), nonce_hash, table_code)
        if len(self._away) > MAX_AWAY:
            del self._away[min(self._away, key=lambda each: each.has_scores)]

    def note_arrival(self, person: Person) -> None:
        self._away.pop(person, None)

    def forget(self, person: Person) -> None:
        """Nothing is kept of somebody who is away, so they would come back as a newcomer."""
        self._away.pop(person, None)

    def person_for(self, name: str, device: Device) -> Person:
        """Whoever is coming back under this name on this phone, or else somebody new."""
        key = name_key(name)
        person = self._returning(key, device) or self._undo_takeover(key, device) or Person(name)
        self.note_arrival(person)
        person.note_code(device.table_code)
        person.sitting_out = None  # whoever joins again means to play
        if not person.name_is_fixed:
            person.rename(name)
        return person

    def away_from(self, table_code: str) -> list[Person]:
        return [person for person, left in self._away.items() if left.table_code == table_code]

    def let_follow(self, table_code: str, other: str) -> None:
        """The people of one table have gone to another, so those who are away may follow."""
        for person in self._away:
            if table_code in person.codes:
                person.note_code(other)

    def away(self) -> list[Person]:
        return list(self._away)

    def departures(self) -> list[tuple[Person, Departure]]:
        return list(self._away.items())

    def note_takeovers(self, people: Iterable[Person]) -> None:
        """These have come back from an earlier server, and some may have a `takeover`."""
        self._taken_over.update(person for person in people if person.takeover)

    def keep_out_again(self, entries: Iterable[KeptOut]) -> None:
        self.kept_out = [*entries, *self.kept_out][-MAX_KEPT_OUT:]

    def keep_out(self, device: Device) -> None:
        entry = KeptOut(device.nonce_hash, device.address, device.table_code)
        self.kept_out = [*self.kept_out, entry][-MAX_KEPT_OUT:]

    def kept_out_from(self, table_code: str | None) -> list[KeptOut]:
        """Those removed at that table, or with None at any."""
        return [each for each in self.kept_out if table_code in (None, each.table_code)]

    def let_back_in(self, table_code: str | None) -> None:
        let_in = self.kept_out_from(table_code)
        self.kept_out = [each for each in self.kept_out if each not in let_in]

    def _returning(self, key: str, device: Device) -> Person | None:
        """They come on the same phone, or to a table that they know.

        Anyone else of that name is likelier a second guest.
        """
        away = self._away
        of_this_phone = [
            each
            for each in away
            if device.nonce_hash and away[each].nonce_hash == device.nonce_hash
        ]
        for person in sorted(of_this_phone, key=lambda each: away[each].key != key):
            if key in map(name_key, (person.name, *person.earlier_names)):
                return person
        # Oldest first, because a later one has only renamed themselves after the first.
        namesakes = (person for person, left in away.items() if left.key == key)
        namesake = next((each for each in namesakes if device.table_code in each.codes), None)
        if namesake and (nonce := away[namesake].nonce_hash):
            copy = Person(namesake.name, member=namesake.member)
            copy.add_scores_of(namesake)
            namesake.takeover = Takeover(nonce, copy)
            self._taken_over.add(namesake)
        return namesake

    def _undo_takeover(self, key: str, device: Device) -> Person | None:
        """The phone that left is back, so whoever has used its name meanwhile was somebody else."""
        for namesake in self._taken_over:
            nonce, original = namesake.takeover or (None, None)
            if original and nonce == device.nonce_hash and name_key(original.name) == key:
                namesake.add_scores_of(original, times=-1)
                namesake.takeover = None
                if original.member:
                    namesake.member = None
                return original
        return None
