"""Bringing a table's joke and remark up to date, just before its views are built."""

from spyhost.game.setup import MIN_PLAYERS
from spyhost.party.faults import logging_faults
from spyhost.party.people.records import Seat
from spyhost.party.table.table import Table


def update(table: Table) -> None:
    before = table.jokes.number, table.remarks.current
    table.remarks.withhold()
    has_filled = len(table.seating.playing) >= MIN_PLAYERS
    # A first lobby waits for its players, by when the memory has brought the club's counts.
    if has_filled or table.play.deals:
        table.jokes.follow_the_game()
    season = table.club.season()
    if season and has_filled and _is_time_for_a_remark(table) and (members := _members_at(table)):
        with logging_faults("Choosing a remark"):
            table.remarks.choose(season, members, table.play.step)
    if (table.jokes.number, table.remarks.current) != before:
        table.audience.note_change()


def _is_time_for_a_remark(table: Table) -> bool:
    """In the lobby, or with a podium that the big screen has shown."""
    game, match = table.play.game, table.scoring.match
    if match and match.podium_pending:
        return False
    return not game or bool(game.winner and match and match.is_over)


def _members_at(table: Table) -> dict[str, str]:
    """By player. Empty while a game elsewhere lists one of them, whose result it could tell."""

    def member_of(seat: Seat) -> str | None:
        member = table.club.members.get(seat.person.member)
        return member.id if member and not table.play.classroom.is_a_pupil(seat.person) else None

    members = {seat.id: id for seat in table.seating.players if (id := member_of(seat))}
    others = (each for each in table.all_tables() if each is not table and each.play.game)
    left = (seat for each in others for seat in each.seating.listed if seat.is_vacated)
    elsewhere = set(map(member_of, left))
    return members if elsewhere.isdisjoint(members.values()) else {}
