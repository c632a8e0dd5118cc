"""The host's own lists, which every table can choose from."""

from spyhost.party.party import Party
from spyhost.party.table import Table


def switch_on(table: Table, name: str) -> None:
    """Beside the other own themes in play. The first takes the place of the bundled ones."""
    words = table.play.words
    kept = words.kept(table.play.settings)
    beside = frozenset() if kept.isdisjoint(words.themes.own) else kept
    table.play.change_settings(themes=beside.union(words.themes.of_list(name)))
    table.note_activity()


def delete(party: Party, name: str) -> None:
    party.words.themes.delete(name)
    note_changed(party)


def note_changed(party: Party) -> None:
    """A table whose only themes have gone returns to the bundled ones."""
    for table in party.tables.values():
        table.play.forget_missing_themes()
        table.audience.note_change()
