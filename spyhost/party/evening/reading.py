"""From an evening's JSON to a copy that is safe to restore, before anything is changed.

A table, a departure or a game that is damaged, or that contradicts another, is left out whole.
"""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import Raw, Struct
from msgspec.structs import fields, replace

from spyhost.game.refusal import Refused
from spyhost.party.classroom.register import Register
from spyhost.party.club import reading as club_reading
from spyhost.party.collection import keeping
from spyhost.party.memory.pieces import MISSING, Pieces
from spyhost.party.party import MAX_TABLES
from spyhost.party.people.roster import MAX_AWAY, MAX_KEPT_OUT
from spyhost.party.people.waiting_lists import MAX_QUEUED
from spyhost.party.typed_text import MAX_NAME_LENGTH, checked_name
from spyhost.wire import evening as kept
from spyhost.wire.classroom import KeptLesson, LessonGame
from spyhost.words.guessing import scripts

MOST_TABLES = 2 * MAX_TABLES  # with those of guests who came before the memory did
_NONE = Raw(b"[]")
_OF_A_LESSON = fields(KeptLesson)


class _Evening(Struct):
    id: kept.Id
    order: kept.Order
    changed_at: kept.Seconds
    flags: Raw = MISSING
    tables: Raw = MISSING
    away: Raw = _NONE
    kept_out: Raw = _NONE
    scored: Raw = _NONE
    results: Raw = MISSING
    ended: Raw = _NONE
    added: Raw = Raw(b"{}")
    collection: Raw = MISSING
    lesson: Raw = MISSING


def evening(piece: Raw, pieces: Pieces) -> kept.KeptEvening | None:
    if not (given := pieces.one(piece, _Evening)):
        return None
    seen: set[Hashable] = set()

    def is_usable(is_sound: bool, identifiers: Sequence[Hashable]) -> bool:
        if is_sound and _are_distinct(identifiers) and seen.isdisjoint(identifiers):
            seen.update(identifiers)
            return True
        pieces.skipped += 1
        return False

    tables = [
        table
        for table in pieces.each(given.tables, kept.KeptTable)
        if is_usable(_is_sound(table), list(_identifiers(table)))
    ]
    pieces.skipped += len(tables[MOST_TABLES:])
    away = [
        left
        for left in pieces.each(given.away, kept.KeptDeparture)
        if is_usable(_is_a_guest(left.person), [("person", left.person.id)])
    ]
    games = pieces.each(given.scored, kept.ScoredGame)
    results, skipped_results = club_reading.results(given.results)
    pieces.skipped += skipped_results
    return kept.KeptEvening(
        given.id,
        given.order,
        given.changed_at,
        flags=pieces.one(given.flags, kept.KeptFlags) or kept.KeptFlags(),
        tables=tuple(tables[:MOST_TABLES]),
        away=tuple(away[-MAX_AWAY:]),
        kept_out=tuple(pieces.each(given.kept_out, kept.KeptBan))[-MAX_KEPT_OUT:],
        scored=tuple(game for game in games if is_usable(True, [("game", game.id)])),
        results=results,
        ended=tuple(pieces.each(given.ended, tuple[kept.Id, kept.Order])),
        added=pieces.one(given.added, kept.KeptAdditions) or kept.KeptAdditions(),
        collection=keeping.read(given.collection, pieces) if given.collection else None,
        lesson=_lesson(given.lesson, pieces) if given.lesson else None,
    )


def _lesson(piece: Raw, pieces: Pieces) -> KeptLesson:
    """Damage leaves Classroom on, or pupils could give themselves names."""
    if (given := pieces.one(piece, dict[str, Raw])) is None:
        return KeptLesson(on=True)
    games = {it.game.id: it for it in pieces.each(given.pop("games", _NONE), LessonGame)}
    read = {it.name: pieces.one(given[it.name], it.type) for it in _OF_A_LESSON if it.name in given}
    whole = {name: value for name, value in read.items() if value is not None}
    lesson = replace(KeptLesson(on="on" in given, games=tuple(games.values())), **whole)
    return replace(
        lesson,
        register=_register(lesson.register, pieces),
        earlier_register=_register(lesson.earlier_register, pieces),
    )


def _register(full_names: tuple[str, ...], pieces: Pieces) -> tuple[str, ...]:
    try:
        Register(full_names)
    except Refused:
        pieces.skipped += 1
        return ()
    return full_names


def _identifiers(table: kept.KeptTable) -> Iterator[Hashable]:
    """Each of these is unique in the whole evening."""
    yield "table", table.code
    yield from (("person", seat.person.id) for seat in table.seats)
    for phone in table.phones:
        yield from (("token", token) for token in phone.tokens)
        if phone.nonce:
            yield "nonce", phone.nonce


def _is_sound(table: kept.KeptTable) -> bool:
    seats, settings, match = table.seats, table.settings, table.match
    guests = [seat.id for seat in seats if not seat.person.is_computer]
    queued = [name for phone in table.phones for name in phone.queued]
    names = [name for seat in seats for name in _names_of(seat.person)]
    return (
        max(table.places_taken, len(table.expected_names)) <= settings.seats
        and len(queued) <= MAX_TABLES * MAX_QUEUED
        and _are_distinct([seat.id for seat in seats])
        and _are_distinct([seat.badge for seat in seats])
        and _are_distinct([seat.person.name for seat in seats])
        and _are_distinct(table.expected_names)
        and _are_names([*names, *queued, *table.expected_names])
        and all(int(seat.id[1:]) <= table.seats_made for seat in seats)
        and sorted(id for phone in table.phones for id in phone.seats) == sorted(guests)
        and all(phone.seats or phone.queued for phone in table.phones)
        and table.promoted in (None, *guests)
        and ("surprise" not in settings.twists or len(settings.twists) == 1)
        and (not match or match.played <= match.games)
    )


def _is_a_guest(person: kept.KeptPerson) -> bool:
    return not person.is_computer and _are_names(_names_of(person))


def _names_of(person: kept.KeptPerson) -> list[str]:
    taken_over = [person.takeover.name] if person.takeover else []
    return [person.name, *person.earlier_names, *taken_over]


def _are_names(names: Sequence[str]) -> bool:
    """It also loads what comparing them will need, which must not happen under the lock."""
    scripts.prepare("".join(names))
    try:
        return all(checked_name(name) and len(name) <= MAX_NAME_LENGTH for name in names)
    except Refused:
        return False


def _are_distinct(values: Sequence[Hashable]) -> bool:
    return len(set(values)) == len(values)
