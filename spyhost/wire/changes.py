"""The difference between two views, for a connection that has asked for `changes`.

A patch of a value is one of these:

    7, "text", true, null      the new value
    [value]                    the new value, when that is a list or an object
    []                         this field is now absent
    {"key": patch}             patches of an object's fields, or of a list's items by index
    [[2, 5], [item]]           the list without the items at 2 and 5, and then these
"""

from collections.abc import Mapping, Sequence
from typing import Any

from spyhost.wire.view import Part

Patch = dict[str, Any]
_ABSENT = object()


class Change(Part, tag_field="type", tag="change"):
    view: Patch


def patch_of(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    """Both are as `msgspec.to_builtins` gives them."""
    patch = {
        key: _patch_of_value(old.get(key), value)
        for key, value in new.items()
        if old.get(key, _ABSENT) != value
    }
    for key in old:
        if key not in new:
            patch[key] = []
    return patch


def _patch_of_value(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        return patch_of(old, new) if isinstance(old, dict) else [new]
    if isinstance(new, tuple):
        return _patch_of_list(old, new) if isinstance(old, tuple) else [new]
    return new


def _patch_of_list(old: Sequence[Any], new: Sequence[Any]) -> Any:
    if _are_the_same_people(old, new):
        pairs = enumerate(zip(old, new, strict=True))
        return {str(index): patch_of(was, now) for index, (was, now) in pairs if was != now}
    gone, kept = [], 0
    for index, item in enumerate(old):
        if kept < len(new) and item == new[kept]:
            kept += 1
        else:
            gone.append(index)
    return [gone, new[kept:]] if kept > len(gone) else [new]


def _are_the_same_people(old: Sequence[Any], new: Sequence[Any]) -> bool:
    if len(old) != len(new) or not isinstance(new[0], dict) or "id" not in new[0]:
        return False
    return [each["id"] for each in old] == [each["id"] for each in new]
