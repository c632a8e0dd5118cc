"""What a memory holds, once it has been read and before it is written."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct

from spyhost.words.picker import Key
from spyhost.words.themes import MAX_THEME_NAME, OwnList, without_copy_number


class Contents(Struct, frozen=True):
    settings: Mapping[str, Any]  # by their names in `Settings`
    seasons_off: frozenset[str]
    lists: Sequence[OwnList]
    played: Sequence[Key]  # oldest first


def implied_category(list_name: str, theme_name: str) -> str | None:
    """That of a row that names none. A theme that is called after its list is no category."""
    file_name, theme = without_copy_number(list_name), without_copy_number(theme_name)
    after_the_list = (name[:MAX_THEME_NAME] for name in (file_name, PurePosixPath(file_name).stem))
    return None if theme in map(without_copy_number, after_the_list) else theme
