"""What "the same" means: every field that 1.0 sent, and none that it knew of and left out."""

import re

ANY_ONE = re.compile(r"\[\d+\]|p\d+")  # an item of a list, or a player's id as a key


def fields_of(value, path=()):
    """The path of every field in a message."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield _extended(path, key)
            yield from fields_of(each, _extended(path, key))


def differences(then, now, known, where, path=()):
    """A sentence for each way in which `now` breaks with `then`. `known` is 1.0's fields."""
    if not (isinstance(then, dict) and isinstance(now, dict)):
        if then != now or isinstance(then, bool) != isinstance(now, bool):
            yield f"{where} was {then!r}, and is {now!r}"
        return
    for key in then | now:
        field, place = _extended(path, key), f"{where}.{key}"
        if key not in now:
            yield f"{place} was {then[key]!r}, and is missing"
        elif key in then:
            yield from differences(then[key], now[key], known, place, field)
        elif field in known:
            yield f"{place} was absent, and is {now[key]!r}"


def _extended(path, key):
    return (*path, "*" if ANY_ONE.fullmatch(key) else key)
