"""Making a copy of an evening the party's own, at a server where nothing has been played."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from spyhost.game.settings import Settings
from spyhost.party import lists, tick
from spyhost.party.collection import keeping
from spyhost.party.evening import building, early_guests
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Viewer
from spyhost.party.table.table import Table
from spyhost.party.tables.codes import new_code
from spyhost.wire.classroom import KeptLesson
from spyhost.wire.evening import KeptEvening, KeptTable
from spyhost.wire.pushes import Bye
from spyhost.words import bank


class _Page(NamedTuple):
    """One that was open on a table which has gone."""

    viewer: Viewer
    table_code: str
    token_hashes: tuple[str, ...]


def restore(party: Party, kept: KeptEvening) -> None:
    own = list(party.tables.values())
    has_computers = any(seat.person.is_computer for table in kept.tables for seat in table.seats)
    practising = [table for table in own if table.seating.computer_players and not has_computers]
    early = [device for table in own for device in table.phones]
    has_others = bool(practising or early)
    may_have_points = early and kept.scored  # from before they left
    if has_others and not (kept.has_guests or may_have_points):
        kept = replace(kept, tables=())  # empty tables would only be in their way
    settings = [_settings(party, kept, table) for table in kept.tables]
    for table in own:
        if any(copy.code == table.code for copy in kept.tables):
            _give_another_code(party, table, kept)

    party.tonight.take_up(kept)
    restored = _open_tables(party, kept, settings, early)
    pages = []
    for table in own if restored else ():
        if table in practising or table.phones:
            party.tables[table.code] = party.tables.pop(table.code)  # after the restored ones
        else:
            pages += _give_way(party, table, to=restored[0])
    for table in own:
        table.count_on_from(party.tonight.floor)
        for viewer in list(table.audience.viewers):
            if viewer.is_big_screen and restored and table not in practising:
                party.attach(viewer, restored[0])
    _finish(party, kept, pages, has_others=has_others)


def replace_with(party: Party, kept: KeptEvening) -> None:
    """The party is just as an older copy left it, so this one takes the place of all of it."""
    settings = [_settings(party, kept, table) for table in kept.tables]
    pages = [page for table in list(party.tables.values()) for page in _close(party, table)]
    if kept.id != party.tonight.id:
        party.club.file_evening()
    party.roster.clear()
    party.ledger.clear()
    party.words.collection.clear()
    party.words.coverage.begin_a_lesson()
    party.tonight.take_up(kept)
    _open_tables(party, kept, settings, early=[])
    _finish(party, kept, pages, has_others=False)


def _open_tables(
    party: Party, kept: KeptEvening, settings: Sequence[Settings], early: Sequence[Device]
) -> list[Table]:
    party.classroom.bring_back_the_lesson(kept.lesson or KeptLesson())
    party.ledger.add(*kept.scored)
    party.ledger.note_matches(building.match_numbers(kept))
    phones = [
        pair
        for copy, its_settings in zip(kept.tables, settings, strict=True)
        for pair in zip(copy.phones, building.table(party, copy, its_settings), strict=True)
    ]
    building.queues(party, phones)
    building.those_elsewhere(party, kept)
    restored = [party.tables[copy.code] for copy in kept.tables]
    seated = [seat.person for table in restored for seat in table.seating.people]
    party.roster.note_takeovers([*seated, *party.roster.away()])
    early_guests.seat(party, early, [device for _, device in phones], restored)
    return restored


def _finish(party: Party, kept: KeptEvening, pages: Sequence[_Page], *, has_others: bool) -> None:
    for viewer, code, token_hashes in pages:
        device = next(filter(None, map(party.tokens.with_token, token_hashes)), None)
        if device:
            party.attach(viewer, party.tables[device.table_code], device)
        elif token_hashes:
            viewer.tell(Bye("closed"))
        else:
            party.attach(viewer, party.tables.get(code) or party.first_table())
    if kept.results:
        party.club.take_results(kept.results)
    keeping.bring_back(party.words.collection, kept.collection)
    lists.note_changed(party)
    tick.follow_up(party)
    party.tonight.note_restored(kept, has_others=has_others)


def _settings(party: Party, kept: KeptEvening, table: KeptTable) -> Settings:
    """As they were, but for a flag that is new, and what the host has chosen since the start."""
    own, is_first = party.first_table(), table is kept.tables[0]
    flags = asdict(party.tonight.flags).items()
    changes = {name: it for name, it in flags if it not in (None, getattr(kept.flags, name))}
    if is_first and not party.tonight.restored:
        changes |= party.memory.chosen_tonight(own)
    # Without guests there is no play to go on with, so it is like any other start.
    settings = own.play.settings if is_first and not kept.has_guests else table.settings
    settings = replace(settings, **changes)
    if settings.language not in bank.languages():
        settings = replace(settings, language=own.play.settings.language)
    seats = max(settings.seats, table.places_taken, len(table.expected_names))
    return replace(settings, seats=seats)


def _give_way(party: Party, table: Table, to: Table) -> list[_Page]:
    party.lead_to_the_first_table(table.code)
    party.roster.let_follow(table.code, to.code)
    return _close(party, table)


def _close(party: Party, table: Table) -> list[_Page]:
    """Unlike `Party.close_table`, it tells nobody, because they are going to another table."""
    pages = [
        _Page(viewer, table.code, viewer.device.token_hashes if viewer.device else ())
        for viewer in table.audience.viewers
    ]
    for page in pages:
        party.detach(page.viewer)
    for device in party.tokens.devices_at(table.code):
        party.tokens.forget(device)
    del party.tables[table.code]
    return pages


def _give_another_code(party: Party, table: Table, kept: KeptEvening) -> None:
    """The server's own table happens to have the code of a restored one."""
    code = new_code(in_use={*party.tables, *(copy.code for copy in kept.tables)})
    party.tables[code] = party.tables.pop(table.code)
    table.change_code(code)
