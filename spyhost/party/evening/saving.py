"""From a table and its people to what is kept of them. It reads nothing of a game but its end."""

from msgspec.structs import replace

from spyhost.party.people.records import Device, Person, Seat, Takeover
from spyhost.party.people.roster import Roster
from spyhost.party.table.scoring import Scoring
from spyhost.party.table.table import Table
from spyhost.wire import evening as kept


def of_table(table: Table) -> kept.KeptTable:
    """Whoever left during the game is still listed here, but is kept only where they are now."""
    seating, controls, play, stats = table.seating, table.controls, table.play, table.play.stats
    promoted = controls.lender or controls.holder
    left_out = table.attendance.to_leave_out  # since a restart ends the game
    return kept.KeptTable(
        code=table.code,
        settings=play.settings,
        stats=kept.KeptStats(
            (stats.wins["civilians"], stats.wins["spies"], stats.wins["white"]),
            tuple(stats.lengths),
            stats.automatic_level,
            stats.streak,
            tuple(stats.ratios),
        ),
        stage=play.stage,
        themes_aside=play.themes_aside,
        seats=tuple([_seat(it, is_left_out=it in left_out) for it in seating.players]),
        seats_made=seating.seats_made,
        phones=tuple([_phone(device, table) for device in table.phones]),
        locked=seating.locked,
        expected_names=seating.expected_names,
        promoted=promoted.id if promoted else None,
        controls_stay_on_a_phone=controls.stay_on_a_phone,
        promoted_has_left=controls.holder_has_left,
        match=_match(table.scoring),
    )


def of_the_away(roster: Roster) -> tuple[kept.KeptDeparture, ...]:
    return tuple(
        kept.KeptDeparture(_person(person), left.table_code, left.nonce_hash)
        for person, left in roster.departures()
    )


def of_the_kept_out(roster: Roster) -> tuple[kept.KeptBan, ...]:
    return tuple(kept.KeptBan(it.table_code, it.nonce_hash, it.address) for it in roster.kept_out)


def _seat(seat: Seat, *, is_left_out: bool) -> kept.KeptSeat:
    person = _person(seat.person)
    if is_left_out:
        person = replace(person, sitting_out="missed")
    return kept.KeptSeat(seat.id, seat.badge, person)


def _phone(device: Device, table: Table) -> kept.KeptPhone:
    entry, (one_phone, given) = table.queue.of(device), table.seating.one_phone or (None, 0)
    return kept.KeptPhone(
        tokens=device.token_hashes,
        nonce=device.nonce_hash,
        seats=tuple([seat.id for seat in device.seats]),
        queued=tuple(entry.names) if entry else (),
        turn=entry.turn if entry else 0,
        one_phone=given if device is one_phone else 0,
    )


def _person(person: Person) -> kept.KeptPerson:
    return kept.KeptPerson(
        id=person.id,
        name=person.name,
        points=person.points,
        standings=_standings(person),
        codes=person.codes,
        earlier_names=person.earlier_names,
        name_is_fixed=person.name_is_fixed,
        chosen_badge=person.chosen_badge,
        is_computer=person.is_computer,
        takeover=_takeover(person.takeover) if person.takeover else None,
        member=person.member,
        sitting_out=person.sitting_out,
        return_turn=person.return_turn,
        has_played=person.has_played,
    )


def _takeover(takeover: Takeover) -> kept.KeptTakeover:
    nonce_hash, person = takeover
    return kept.KeptTakeover(
        nonce_hash, person.name, person.points, _standings(person), person.member
    )


def _standings(person: Person) -> tuple[kept.KeptStanding, ...]:
    return tuple(
        [
            kept.KeptStanding(match, it.points, it.hits, it.survived, it.accused, it.is_final)
            for match, it in person.standings.items()
        ]
    )


def _match(scoring: Scoring) -> kept.KeptMatch | None:
    if not (match := scoring.match):
        return None
    return kept.KeptMatch(
        match.number,
        match.games,
        match.played,
        match.podium,
        match.awards,
        scoring.came_with_a_guest,
    )
