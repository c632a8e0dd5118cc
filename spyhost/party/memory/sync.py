"""What the host's browser brings back from earlier evenings, and is given to keep.

Lists and played pairs only add to what the party has. A list that the party has no room for is
still part of what is kept, so that no browser erases it.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.party.classroom.classroom import Classroom
from spyhost.party.club.club import Club
from spyhost.party.memory.contents import Contents
from spyhost.party.memory.kept_settings import KeptSettings
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.party.word_supply import WordSupply
from spyhost.wire.evening import KeptAdditions
from spyhost.wire.pushes import BroughtBack
from spyhost.words.picker import Key
from spyhost.words.themes import OwnList, fit_in_a_party

PARTIES_OF_LISTS = 4  # what is kept may be this many times what a party holds
PLAYED_WITH_THE_EVENING = 2000


class MemorySync:
    def __init__(
        self,
        words: WordSupply,
        club: Club,
        classroom: Classroom,
        at_start: Settings,
        from_flags: frozenset[str],
    ) -> None:
        self.from_flags = from_flags  # names of settings
        self._words = words
        self._club = club
        self._classroom = classroom
        self._settings = KeptSettings(words, at_start, from_flags)
        self._no_room_for: list[OwnList] = []
        self._played_count = 0
        self._lists_from_before_a_restart: set[str] = set()  # by name
        self._revision = 0
        self._state_at_revision = self._state(at_start, finished=[])

    @property
    def brought_back(self) -> BroughtBack | None:
        lists = tuple(each.name for each in self._lists_of_earlier_evenings())
        no_room_for = tuple(each.name for each in self._no_room_for)
        if self._settings.came_back or lists or self._played_count or no_room_for:
            return BroughtBack(self._settings.came_back, lists, self._played_count, no_room_for)
        return None

    def bring_back(
        self, first: Table, contents: Contents, *, is_late: bool, settings_win: bool
    ) -> None:
        """Once play has begun it `is_late`, and its settings wait for another evening."""
        new, theme_names = self._new_and_known(contents.lists)
        if not fit_in_a_party([*self._lists_to_keep(), *new], times=PARTIES_OF_LISTS):
            raise Refused("too_many_lists")
        for own_list in new:
            theme_names |= self._add(own_list)
        self._words.picker.remember(contents.played)
        self._played_count = max(self._played_count, len(contents.played))
        settings = dict(contents.settings)
        if settings.get("themes"):
            settings["themes"] = frozenset(theme_names.get(it, it) for it in settings["themes"])
        if settings or contents.seasons_off:
            off = contents.seasons_off
            self._settings.bring_back(first, settings, off, is_late=is_late, wins=settings_win)

    def chosen_tonight(self, first: Table) -> dict[str, Any]:
        return self._settings.chosen_tonight(first)

    def forget(self, first: Table) -> None:
        """It takes nothing from tonight: no list, no setting and no pair that was played."""
        for own_list in self._lists_of_earlier_evenings():
            if own_list.name in self._lists_from_before_a_restart:
                self._words.themes.count_as_tonights(own_list.name)
            else:
                self._words.themes.delete(own_list.name)
        self._words.picker.forget_earlier_evenings()
        self._settings.forget(first)
        self._no_room_for, self._played_count = [], 0

    def to_keep(self, tables: Sequence[Table]) -> Contents:
        """Nothing in it depends on the words of a game that is unfinished."""
        settings, seasons_off = self._settings.to_keep(tables[0])
        played = self._words.picker.played(_finished(tables))
        return Contents(settings, seasons_off, self._lists_to_keep(), played)

    def added_tonight(self, tables: Sequence[Table]) -> tuple[KeptAdditions, list[Key]]:
        """What `forget` must leave after a restart, and the pairs that it counts."""
        played = self._words.picker.played_lately(_finished(tables), PLAYED_WITH_THE_EVENING)
        lists = tuple(
            name
            for name, each in self._words.themes.lists.items()
            if each.origin == "tonight" or name in self._lists_from_before_a_restart
        )
        settings = tuple(self._settings.of_this_evening(tables[0]))
        return KeptAdditions(settings, lists, len(played), self._words.coverage.to_keep()), played

    def count_as_tonights(self, added: KeptAdditions, played: Sequence[Key]) -> None:
        """These came back from an earlier server, but their evening goes on."""
        self._settings.count_as_tonights(added.settings)
        self._lists_from_before_a_restart.update(added.lists)
        self._words.picker.count_as_tonights(played[-added.played :] if added.played else ())

    # Revisions

    def revision(self, tables: Sequence[Table]) -> int:
        """It grows whenever `to_keep` may have changed."""
        if tables:
            state = self._state(tables[0].play.settings, _finished(tables))
            if state != self._state_at_revision:
                self._revision, self._state_at_revision = self._revision + 1, state
        return self._revision

    def _state(self, settings: Settings, finished: list[Play]) -> object:
        """Bringing back and forgetting both change the picker's revision."""
        themes, picker = self._words.themes, self._words.picker
        revisions = themes.revision, picker.revision, self._club.filed_revision
        return settings, finished, revisions, self._classroom.to_keep()

    # Lists

    def _lists_of_earlier_evenings(self) -> list[OwnList]:
        lists = self._words.themes.lists.values()
        return [each for each in lists if each.origin == "earlier_evening"]

    def _lists_to_keep(self) -> list[OwnList]:
        lists = self._words.themes.lists.values()
        return [*(each for each in lists if each.origin != "command_line"), *self._no_room_for]

    def _new_and_known(self, given: Iterable[OwnList]) -> tuple[list[OwnList], dict[str, str]]:
        """The lists that are new, and what the themes of the others are called here."""
        unmatched, new = self._lists_to_keep(), []
        theme_names: dict[str, str] = {}
        for own_list in given:
            if known := next(filter(own_list.is_the_same_as, unmatched), None):
                unmatched = [each for each in unmatched if each is not known]
                theme_names.update(zip(own_list.themes, known.themes, strict=True))
            else:
                new.append(own_list)
        return new, theme_names

    def _add(self, own_list: OwnList) -> dict[str, str]:
        """Returns what its themes are called here."""
        themes = self._words.themes
        if not fit_in_a_party([*themes.lists.values(), own_list]):
            self._no_room_for.append(own_list)
            return {}
        return dict(zip(own_list.themes, themes.of_list(themes.add(own_list)), strict=True))


def _finished(tables: Iterable[Table]) -> list[Play]:
    return [table.play for table in tables if table.play.game and table.play.game.winner]
