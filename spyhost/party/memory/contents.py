"""What a memory holds, once it has been read and before it is written."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field

from spyhost.wire.classroom import KeptClassroom
from spyhost.wire.club import KeptClub
from spyhost.wire.evening import KeptEvening
from spyhost.words.picker import Key
from spyhost.words.themes import OwnList, is_named_after, without_copy_number


class Contents(Struct, frozen=True):
    settings: Mapping[str, Any]  # by their names in `Settings`
    seasons_off: frozenset[str]
    lists: Sequence[OwnList]
    played: Sequence[Key]  # oldest first
    club: KeptClub = field(default_factory=KeptClub)
    evening: KeptEvening | None = None
    classroom: KeptClassroom = field(default_factory=KeptClassroom)

    @property
    def languages(self) -> set[str]:
        tables = self.evening.tables if self.evening else ()
        return {self.settings.get("language", ""), *(table.settings.language for table in tables)}


def implied_category(list_name: str, theme_name: str) -> str | None:
    """That of a row that names none. A theme that is called after its list is no category."""
    return None if is_named_after(list_name, theme_name) else without_copy_number(theme_name)
