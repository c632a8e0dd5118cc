"""What the tables play after one of the host's lists is switched on, replaced or deleted."""

from spyhost.party.party import Party
from spyhost.party.table.table import Table


def switch_on(table: Table, name: str) -> None:
    """A table's first list takes the place of the bundled themes, and later lists join it."""
    words = table.play.words
    chosen = words.switched_on(table.play.settings)
    if chosen.isdisjoint(words.themes.own):
        table.play.set_themes_aside()
        chosen = frozenset()
    table.change_settings(themes=chosen.union(words.themes.of_list(name)))
    table.note_activity()


def switch_on_everywhere(party: Party, name: str) -> None:
    """A table that is left with single words alone plays Imposter.

    It keeps its game if they have meanings, and the host is already playing them as pairs.
    """
    words, themes = party.words, party.words.themes.of_list(name)
    are_pairs = any(
        each.preset != "imposter" and not words.switched_on(each).isdisjoint(themes)
        for each in (table.play.settings for table in party.tables.values())
    )
    for table in party.tables.values():
        switch_on(table, name)
        settings = table.play.settings
        if words.has_only_single_words(settings) and (not are_pairs or words.problem(settings)):
            table.change_settings(preset="imposter")


def follow_replacement(party: Party, old_themes: tuple[str, ...], name: str) -> None:
    """Every table that played the old list goes on with the list that replaced it."""
    for table in party.tables.values():
        play = table.play
        if not (play.settings.themes or frozenset()).isdisjoint(old_themes):
            others = play.words.switched_on(play.settings).difference(old_themes)
            table.change_settings(themes=others.union(party.words.themes.of_list(name)))


def delete(party: Party, name: str) -> None:
    party.words.themes.delete(name)
    note_changed(party)


def note_changed(party: Party) -> None:
    """A table whose only themes have gone returns to the bundled ones that it had."""
    for table in party.tables.values():
        table.play.forget_missing_themes()
        table.audience.note_change()
