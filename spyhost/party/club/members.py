"""The members, and what became of those who were merged or forgotten.

A record goes on naming the id that it was made with, and `current` says who that is now. The ids of
the merged and the forgotten are kept, so that an older copy of the memory brings neither back.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.party.people.names import is_placeholder, name_key, numbered
from spyhost.party.typed_text import checked_name
from spyhost.wire.club import MAX_GONE, MAX_MEMBERS, NOBODY, KeptClub, Member

NAMES_KEPT = 5  # for each member, beside their own
PHONES_KEPT = 4


class Members:
    def __init__(self) -> None:
        self._by_id: dict[str, Member] = {}
        self._by_name: dict[str, list[str]] = {}  # by the key of each of their names
        self._became: dict[str, str] = {}  # another member, or NOBODY; oldest first

    def __iter__(self) -> Iterator[Member]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def current(self, id: str) -> str:
        passed = []
        while id in self._became:
            passed.append(id)
            id = self._became[id]
        self._became.update(dict.fromkeys(passed, id))  # so that no chain is followed twice
        return id

    def get(self, id: str | None) -> Member | None:
        return self._by_id.get(self.current(id)) if id else None

    def require(self, id: str) -> Member:
        if member := self.get(id):
            return member
        raise Refused("bad_target")

    def is_forgotten(self, id: str | None) -> bool:
        return id is not None and self.current(id) == NOBODY

    def current_ids(self) -> dict[str, str]:
        """For every id that still stands for a member, that member's."""
        ids = (*self._by_id, *self._became)
        return {id: member.id for id in ids if (member := self.get(id))}

    def answering_to(self, name: str) -> list[Member]:
        """Those who have that name, or have played under it."""
        return [self._by_id[id] for id in self._by_name.get(name_key(name), ())]

    def on_phone(self, phone: str) -> list[Member]:
        return [member for member in self if phone in member.phones]

    # Playing

    def add(self, id: str, name: str, badge: int) -> Member:
        """A second Ana is Ana 2, or the season table could not tell them apart."""
        own_name = numbered(name, self._is_taken)
        self._trim(MAX_MEMBERS - 1)
        return self._put(Member(id, own_name, badge, seen=0, also=(name,)))

    def note_game(self, member: Member, name: str, badge: int, phone: str | None, at: int) -> None:
        keeps_name = member.renamed or is_placeholder(name) or self._is_taken(name, member)
        played = replace(
            member,
            name=member.name if keeps_name else name,
            badge=badge,
            seen=max(at, member.seen + 1),  # so that of two copies, the later is always known
            also=(name, member.name, *member.also),
            phones=(phone, *member.phones) if phone else member.phones,
        )
        self._put(played)

    # The host's changes

    def rename(self, member: Member, name: str, at: int) -> None:
        name = checked_name(name)
        if self._is_taken(name, member):
            raise Refused("name_taken")
        also, renamed = (member.name, *member.also), max(at, member.renamed + 1)
        self._put(replace(member, name=name, renamed=renamed, also=also))

    def merge(self, id: str, into: str) -> None:
        """Into NOBODY, it forgets. Nothing undoes that, so it also forgets whoever joins them."""
        id, into = self.current(id), self.current(into)
        if id == NOBODY:
            id, into = into, id
        if id != into:
            self._became[id] = into
            if gone := self._remove(id):
                self._take(gone)

    def forget(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.merge(id, into=NOBODY)
        self._trim(MAX_MEMBERS)

    # The memory

    def merged(self) -> dict[str, str]:
        return {id: into for id in self._became if (into := self.current(id))}

    def forgotten(self) -> tuple[str, ...]:
        return tuple(filter(self.is_forgotten, self._became))

    def count_with(self, kept: KeptClub) -> int:
        """How many members there would be, at most, after `bring_back`."""
        unknown = [each for each in kept.members if not self._knows(each.id)]
        return len(self._by_id) + len(unknown) - len(self._namesakes(kept))

    def bring_back(self, kept: KeptClub) -> None:
        for member in kept.members:  # first, since they may have changed their names
            if self._knows(member.id):
                self._take(member)
        for id, into in kept.merged.items():
            self.merge(id, into)
        self.forget(kept.forgotten)
        namesakes = self._namesakes(kept)
        for member in kept.members:
            if known := namesakes.get(member.id):
                self._became[member.id] = known.id
                self._put(_combined(known, member))
            else:
                self._take(member)
        self._trim(MAX_MEMBERS)

    def _namesakes(self, kept: KeptClub) -> dict[str, Member]:
        """For members who are new here, the member here who is safely the same person.

        That takes one of the name on each side, and neither side knowing both.
        """
        known_there = {self.current(each.id) for each in kept.members}
        uses = Counter(key for each in kept.members for key in _name_keys(each))
        found: dict[str, Member] = {}
        for member in kept.members:
            here = self.answering_to(member.name)
            is_clear = len(here) == uses[name_key(member.name)] == 1
            if is_clear and not self._knows(member.id) and here[0].id not in known_there:
                found[member.id] = here[0]
                known_there.add(here[0].id)
        return found

    def _take(self, member: Member) -> None:
        id = self.current(member.id)
        known = self._by_id.get(id)
        if known and id == member.id:
            self._put(_combined(known, member))
        elif known:
            self._put(_with_names_and_phones(known, member))
        elif id != NOBODY:
            self._put(replace(member, id=id))

    # The indexes

    def _knows(self, id: str) -> bool:
        return id in self._by_id or id in self._became

    def _is_taken(self, name: str, besides: Member | None = None) -> bool:
        others = (each for each in self.answering_to(name) if each is not besides)
        return any(name_key(each.name) == name_key(name) for each in others)

    def _put(self, member: Member) -> Member:
        phones = tuple(dict.fromkeys(member.phones))[:PHONES_KEPT]
        member = replace(member, also=_other_names(member.name, member.also), phones=phones)
        self._unlist(member.id)
        self._by_id[member.id] = member
        for key in _name_keys(member):
            self._by_name.setdefault(key, []).append(member.id)
        return member

    def _remove(self, id: str) -> Member | None:
        self._unlist(id)
        return self._by_id.pop(id, None)

    def _unlist(self, id: str) -> None:
        for key in _name_keys(self._by_id[id]) if id in self._by_id else ():
            self._by_name[key].remove(id)
            if not self._by_name[key]:
                del self._by_name[key]

    def _trim(self, most: int) -> None:
        """Those who have stayed away the longest make room."""
        if len(self._by_id) > most:
            for member in sorted(self, key=lambda each: each.seen, reverse=True)[most:]:
                self._remove(member.id)
        if len(self._became) > MAX_GONE:
            self._became = dict(list(self._became.items())[-MAX_GONE:])


def _combined(here: Member, there: Member) -> Member:
    """Two copies of one person. The later game gives the character, and the host the name."""
    later, earlier = (there, here) if there.seen > here.seen else (here, there)
    named = max(later, earlier, key=lambda each: each.renamed)
    both = _with_names_and_phones(later, earlier)
    also = (later.name, *both.also)
    return replace(both, id=here.id, name=named.name, renamed=named.renamed, also=also)


def _with_names_and_phones(member: Member, other: Member) -> Member:
    return replace(
        member,
        seen=max(member.seen, other.seen),
        also=(*member.also, other.name, *other.also),
        phones=(*member.phones, *other.phones),
    )


def _other_names(own: str, names: Sequence[str]) -> tuple[str, ...]:
    """Without placeholders, since next week's Player 3 is somebody else."""
    by_key = {name_key(own): own}
    for name in names:
        if not is_placeholder(name):
            by_key.setdefault(name_key(name), name)
    return tuple(by_key.values())[1 : NAMES_KEPT + 1]


def _name_keys(member: Member) -> Iterable[str]:
    return set(map(name_key, (member.name, *member.also)))
