"""The teacher's list of pupils. Each has a name that fits a seat, and that no other has."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from spyhost.game.refusal import Refused
from spyhost.party.typed_text import MAX_NAME_LENGTH, checked_full_name
from spyhost.wire.classroom import MAX_PUPILS


class Register:
    def __init__(self, full_names: Iterable[str] = ()) -> None:
        """A seat's name depends only on the lines before it, so adding more changes none."""
        lines = [_tidied(each) for each in full_names if each.strip()]
        if len(lines) > MAX_PUPILS:
            raise Refused("bad_message")
        self.pupils: dict[str, str] = {}  # from the seat's name to the full one
        self._seat_names: dict[str, str] = {}  # by key
        self._namesakes: dict[str, list[str]] = {}  # seats' names, by the key of the full one
        untried: dict[str, Iterator[str]] = {}
        for line in map(checked_full_name, lines):
            forms = untried.setdefault(_key(line), _forms(line))
            name = next(form for form in forms if _key(form) not in self._seat_names)
            self.pupils[name], self._seat_names[_key(name)] = line, name
            self._namesakes.setdefault(_key(line), []).append(name)

    def __bool__(self) -> bool:
        return bool(self.pupils)

    def with_newcomers(self, full_names: Iterable[str]) -> "Register":
        """A second Sam is a newcomer only in a list that has Sam twice."""
        known = Counter(map(_key, self.pupils.values()))
        newcomers = []
        for line in Register(full_names).pupils.values():
            known[_key(line)] -= 1
            if known[_key(line)] < 0:
                newcomers.append(line)
        return Register([*self.pupils.values(), *newcomers])

    def names_for(self, given: str) -> list[str]:
        """Of the seats that somebody may mean by a seat's name or a full one, likeliest first."""
        key = _key(_tidied(given))
        own = [self._seat_names[key]] if key in self._seat_names else []
        return own + [name for name in self._namesakes.get(key, ()) if name not in own]


def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _key(name: str) -> str:
    """Accents count, because Lê and Le are two people."""
    return name.casefold()


def _forms(full_name: str) -> Iterator[str]:
    """The name itself, or ever more of its last word, and then the first of those numbered."""
    forms = [full_name] if len(full_name) <= MAX_NAME_LENGTH else _shortened(full_name)
    yield from forms
    for number in map(str, count(2)):
        yield f"{forms[0][: MAX_NAME_LENGTH - len(number) - 1].rstrip()} {number}"


def _shortened(full_name: str) -> list[str]:
    *first, last = full_name.split()
    forms = []
    for letters in range(1, len(last) + 1):
        end = last if letters == len(last) else f"{last[:letters]}."
        with_words = (" ".join([*first[:words], end]) for words in range(len(first), 0, -1))
        forms += [form for form in with_words if len(form) <= MAX_NAME_LENGTH][:1]
    return forms or [full_name[: MAX_NAME_LENGTH - 1].rstrip() + "…"]
