"""The difference between two views, for a connection that has asked for `changes`.

A patch of a value is one of these:

    7, "text", true, null      the new value
    [value]                    the new value, when that is a list or an object
    []                         this field is now absent
    {"key": patch}             patches of an object's fields, or of a list's items by index
    [[2, 5], [item]]           the list without the items at 2 and 5, and then these
"""

from functools import cache
from typing import Any

from msgspec.structs import astuple, fields

from spyhost.wire.view import OwnSeat, Part, Player

Patch = dict[str, Any]
_SCALARS = (str, int, float)
_PEOPLE = (Player, OwnSeat)


class Change(Part, tag_field="type", tag="change"):
    view: Patch


def patch_of(old: Part, new: Part) -> Patch:
    """Both are of one type."""
    patch = {}
    for field, was, now in zip(_fields(type(new)), astuple(old), astuple(new), strict=True):
        if was is not now and was != now:
            name, absent = field
            patch[name] = [] if now == absent else _patch_of_value(was, now)
    return patch


@cache
def _fields(kind: type[Part]) -> list[tuple[str, object]]:
    """Each field's name, and the value at which it is left out."""
    return [(field.name, field.default) for field in fields(kind)]


def _patch_of_value(old: object, new: object) -> object:
    if isinstance(new, Part) and isinstance(old, type(new)):
        return patch_of(old, new)
    if isinstance(new, tuple) and isinstance(old, tuple):
        return _patch_of_list(old, new)
    if isinstance(new, dict) and isinstance(old, dict):
        return _patch_of_mapping(old, new)
    return new if new is None or isinstance(new, _SCALARS) else [new]


def _patch_of_mapping(old: dict[str, Any], new: dict[str, Any]) -> Patch:
    changed = [key for key in new if key not in old or old[key] != new[key]]
    gone: Patch = {key: [] for key in old if key not in new}
    return gone | {key: _patch_of_value(old.get(key), new[key]) for key in changed}


def _patch_of_list(old: tuple[Any, ...], new: tuple[Any, ...]) -> object:
    if new and isinstance(new[0], _PEOPLE) and _ids(old) == _ids(new):
        pairs = enumerate(zip(old, new, strict=True))
        return {str(index): patch_of(was, now) for index, (was, now) in pairs if was != now}
    gone, kept = [], 0
    for index, item in enumerate(old):
        if kept < len(new) and item == new[kept]:
            kept += 1
        else:
            gone.append(index)
    return [gone, new[kept:]] if kept > len(gone) else [new]


def _ids(people: tuple[Player | OwnSeat, ...]) -> list[str]:
    return [each.id for each in people]
