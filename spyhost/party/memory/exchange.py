"""Taking a memory into the party, and copying what is to be kept. Both run under its lock."""

from msgspec.structs import replace

from spyhost.party import lists
from spyhost.party.classroom import teaching
from spyhost.party.evening import copies
from spyhost.party.memory.contents import Contents
from spyhost.party.party import Party
from spyhost.wire.memory import MemoryPart


def bring_back(party: Party, contents: Contents, *, is_a_file: bool) -> None:
    tonight, evening = party.tonight, contents.evening
    if is_a_file:
        party.club.require_room_for(contents.club)
    if evening and evening.id == tonight.id and (tonight.has_begun or evening.has_guests):
        contents = replace(contents, settings={})  # the tables have those, or later ones
    first = party.first_table()
    is_late = tonight.has_begun or first.play.deals > 0
    party.memory.bring_back(first, contents, is_late=is_late, settings_win=is_a_file)
    was_a_classroom = party.classroom.is_on
    party.classroom.bring_back(contents.classroom, is_late=is_late)
    party.club.bring_back(contents.club)  # after the switch, so that it recognises no pupil
    if evening:
        copies.take(party, evening)
        if evening.id == tonight.id and (evening.has_guests or evening.scored):
            party.memory.count_as_tonights(evening.added, contents.played)
            if not tonight.is_own_copy(evening):  # which may be from before this lesson began
                party.words.coverage.bring_back(evening.added.covered)
    teaching.follow_the_switch(party, was_on=was_a_classroom)
    lists.note_changed(party)


def to_keep(party: Party, part: MemoryPart | None) -> Contents:
    """Without a `part`, it is the whole memory."""
    party.first_table()  # which opens one if there is none
    tables = list(party.tables.values())
    added, played = party.memory.added_tonight(tables)
    evening = replace(party.tonight.to_keep(), added=added)
    if part == "evening":  # with its pairs, since the rest may not have been saved after them
        return Contents({}, frozenset(), (), played, party.club.to_keep_tonight(), evening)
    rest = replace(
        party.memory.to_keep(tables), club=party.club.to_keep(), classroom=party.classroom.to_keep()
    )
    return rest if part else replace(rest, evening=evening)


def order_of_the_evening(party: Party) -> str:
    """It sorts later for a newer copy. One that may yet give way to a stored one sorts first."""
    is_provisional = party.is_restoring and not party.tonight.has_begun
    return f"{0 if is_provisional else party.tonight.stamp:016}-{party.tonight.revision():010}"
