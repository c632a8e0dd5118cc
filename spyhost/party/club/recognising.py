"""Which member a person is. Two people who are both here tonight are never one member."""

from collections.abc import Container, Sequence

from spyhost.party.club.members import Members
from spyhost.party.people.names import is_placeholder, name_key
from spyhost.party.people.records import Device, Person
from spyhost.party.people.tokens import digest
from spyhost.wire.club import Member

HASH_LENGTH = 16


def phone_hash(nonce: str) -> str:
    return digest(nonce)[:HASH_LENGTH]


def phone_of(device: Device | None) -> str | None:
    return device.nonce_hash[:HASH_LENGTH] if device and device.nonce_hash else None


class Recogniser:
    def __init__(self, members: Members, people: Sequence[Person], played: Container[str]) -> None:
        """`people` are all of tonight's, and `played` the members who have finished a game."""
        self._members = members
        self._played = played
        self._holders: dict[str, list[Person]] = {}
        for person in people:
            if person.member:
                self._holders.setdefault(members.current(person.member), []).append(person)

    def recognise(self, person: Person, device: Device | None) -> Member | None:
        """Sets `person.member`, or clears it for somebody who is new."""
        member = self._as_before(person) or self._found(person, phone_of(device))
        person.member = member.id if member else None
        if member:
            for other in self._rivals(person, member):
                other.member = None
            self._holders[member.id] = [person]
        return member

    def _as_before(self, person: Person) -> Member | None:
        """A rename, a claim, a move and a return all keep the member."""
        member = self._members.get(person.member)
        if not member or any(other.device for other in self._rivals(person, member)):
            return None
        was_named_since = is_placeholder(member.name) and member.name in person.earlier_names
        return None if was_named_since and member.id not in self._played else member

    def _found(self, person: Person, phone: str | None) -> Member | None:
        """A name alone is enough, since a new address gives every phone new storage."""

        def likelihood(member: Member) -> tuple[bool, bool, int]:
            is_own_name = name_key(member.name) == name_key(person.name)
            return phone in member.phones, is_own_name, member.seen

        namesakes = self._members.answering_to(person.name)
        free = [each for each in namesakes if self._is_free(each, person, phone)]
        return max(free, key=likelihood, default=None)

    def _is_free(self, member: Member, person: Person, phone: str | None) -> bool:
        """Somebody who has played as that member, and left, gives way only to the same phone.

        Until then, the member's own phone wins even over a namesake who has a seat.
        """
        rivals, has_played = self._rivals(person, member), member.id in self._played
        seated = [other for other in rivals if other.device]
        if phone not in member.phones:
            return not (rivals if has_played else seated)
        return not any(has_played or phone_of(other.device) in member.phones for other in seated)

    def _rivals(self, person: Person, member: Member) -> list[Person]:
        holders = self._holders.get(member.id, ())
        return [
            other
            for other in holders
            if other is not person and self._members.current(other.member or "") == member.id
        ]
