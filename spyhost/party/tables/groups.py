"""A class or an office: sharing everyone among tables, and running those as one."""

from contextlib import suppress

from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS
from spyhost.party.party import MAX_TABLES, Party
from spyhost.party.people.names import name_key
from spyhost.party.people.records import Device, Person
from spyhost.party.seats import admission, leaving
from spyhost.party.table import allowed_moves
from spyhost.party.table.match import Match
from spyhost.party.table.table import Table
from spyhost.party.tables import transfers

Names = dict[Device, list[str]]  # of those on each phone who will play, as `name_key` has them


def form(party: Party, like: Table, size: int, *, finished: bool, playing: bool) -> None:
    """Share out all who are in a lobby or a queue, with `finished` those at the end of a game, and
    with `playing` everybody."""
    tables = [it for it in party.tables.values() if playing or _is_free(it, finished=finished)]
    tables.sort(key=lambda table: table is not like)
    groups = _share_out(_everyone(party, tables), size)
    if len(party.tables) - len(tables) + len(groups) > MAX_TABLES:
        raise Refused("too_many_tables")

    match = _match_that_goes_on(party, tables)
    for table in tables:
        if party.classroom.is_on:
            table.wait_for_the_host()
        elif table.play.game:
            table.return_to_lobby()
        for seat in table.seating.computer_players:
            leaving.unseat(table, [seat], "removed")
    unseated = [
        {phone: _take_off_with_the_queued(party, phone) for phone in group} for group in groups
    ]
    tables += [party.add_table() for _ in groups[len(tables) :]]
    for table, group in zip(tables, unseated, strict=False):
        everyone = [person for people in group.values() for person in people]
        _copy_settings(like, table, players=sum(map(_wants_to_play, everyone)))
        table.scoring.take_part_in(match)
        party.roster.let_follow(like.code, table.code)
        for phone, people in group.items():
            transfers.seat_at_table(party, phone, people, table)
        if len(party.tables) > 1:
            table.controls.keep_on_a_phone()
    for emptied in tables[len(groups) :]:
        party.close_table(emptied, show_instead=tables[0])


def share_settings(party: Party, like: Table) -> None:
    for table in party.tables.values():
        _copy_settings(like, table, players=len(table.seating.placed))


def deal_all(party: Party) -> None:
    """A short list may run out of free pairs. The tables that got one play all the same."""
    tables = list(filter(allowed_moves.is_ready_for_a_deal, party.tables.values()))
    dealt = 0
    for table in tables:
        with suppress(Refused):
            table.deal()
            table.note_activity()
            dealt += 1
    if tables and not dealt:
        raise Refused("no_pairs")


def _match_that_goes_on(party: Party, tables: list[Table]) -> Match | None:
    people = [seat.person for table in tables for seat in table.seating.people]
    running = filter(None, (table.scoring.running_match for table in tables))
    matches = [each for each in running if any(one.is_playing_in(each.number) for one in people)]
    if not matches:
        return None
    return Match.merging(matches, people + party.roster.away(), party.ledger.new_match_number)


def _take_off_with_the_queued(party: Party, phone: Device) -> list[Person]:
    """Take a phone's people off their seats and out of the queue, and return them."""
    queue = party.tables[phone.table_code].queue
    waiting = [party.roster.person_for(name, phone) for name in queue.names_on(phone)]
    queue.withdraw(phone)
    return transfers.take_off_table(party, phone) + waiting


def _is_free(table: Table, *, finished: bool) -> bool:
    game = table.play.game
    return not game or (finished and game.winner is not None)


def _everyone(party: Party, tables: list[Table]) -> Names:
    names: Names = {}
    for table in tables:
        for seat in table.seating.people:
            on_its_phone = names.setdefault(seat.require_device(), [])
            if _wants_to_play(seat.person):
                on_its_phone.append(name_key(seat.name))
    for _, entry in admission.everyone_queued(party):
        # The friend of someone who is in a game goes on waiting with them.
        is_free = entry.device in names or not entry.device.seats
        if is_free and not admission.is_kept_out(party, entry.device):
            names.setdefault(entry.device, []).extend(map(name_key, entry.names))
    return {phone: names[phone] for phone in party.rng.sample(list(names), len(names))}


def _wants_to_play(person: Person) -> bool:
    return person.sitting_out in (None, "returning")


def _share_out(names: Names, size: int) -> list[Names]:
    """Into the number of groups that comes nearest to `size`, and at which each can play."""
    people = _head_count(names)
    counts = range(1, people // MIN_PLAYERS + 1)
    for count in sorted(counts, key=lambda count: abs(people / count - size)):
        groups = _evenly(names, count)
        if all(_head_count(it) >= MIN_PLAYERS and _seat_count(it) <= MAX_PLAYERS for it in groups):
            return groups
    raise Refused("bad_setup")


def _evenly(names: Names, count: int) -> list[Names]:
    """The fullest phones first, each to the smallest group, and if it can, away from a namesake."""
    groups: list[Names] = [{} for _ in range(count)]
    for phone in sorted(names, key=lambda phone: -len(names[phone])):
        size = _head_count if names[phone] else _seat_count
        fewest = min(map(size, groups))
        smallest = [group for group in groups if size(group) == fewest]
        without_namesake = [group for group in smallest if names[phone] not in group.values()]
        (without_namesake or smallest)[0][phone] = names[phone]
    return groups


def _head_count(names: Names) -> int:
    return sum(map(len, names.values()))


def _seat_count(names: Names) -> int:
    """Those who sit out go along, and need a seat too."""
    seats = (seat for phone in names for seat in phone.seats)
    return _head_count(names) + sum(not _wants_to_play(seat.person) for seat in seats)


def _copy_settings(like: Table, table: Table, *, players: int) -> None:
    settings = like.play.settings
    table.use_settings(replace(settings, seats=max(settings.seats, players)))
    table.note_activity()
