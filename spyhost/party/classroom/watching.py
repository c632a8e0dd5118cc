"""What the teacher is told of every table: who asks for a seat, and why a group does not play."""

from spyhost.party.classroom.self_running import has_pupils_there, players_for_the_next_game
from spyhost.party.party import Party
from spyhost.party.table.table import Table
from spyhost.party.tables.shortage import pairs_missing
from spyhost.wire.classroom import Hindrance, SeatClaim


def claims(party: Party) -> tuple[SeatClaim, ...]:
    return tuple(
        SeatClaim(table.code, claim.number, claim.seat.name, claim.seat.online)
        for table in party.tables.values()
        for claim in table.claims
    )


def hindrances(party: Party, *, pairs_are_short: bool) -> dict[str, Hindrance]:
    """By the table's code. Until a group plays, the class is still arriving, and none is stuck."""
    tables = list(party.tables.values())
    if not party.classroom.is_on or all(table.play.stage == "lobby" for table in tables):
        return {}
    found = {table.code: _hindrance(table) for table in tables if table.seating.people}
    for table in tables if pairs_are_short else ():
        is_next = table.play.is_between_games and table.code in found
        is_ready = is_next and found[table.code] in (None, "not_started")
        if is_ready and pairs_missing(party.words, tables, [table]):
            found[table.code] = "no_words"
    return {code: hindrance for code, hindrance in found.items() if hindrance}


def _hindrance(table: Table) -> Hindrance | None:
    play, match = table.play, table.scoring.match
    if not play.is_between_games:
        return "held" if table.is_held and not play.paused else None
    if match and match.is_over and play.stage != "lobby":
        return None
    if problem := table.settings.setup(players_for_the_next_game(table)).problem:
        return "too_few" if problem in ("too_few", "white_needs_four") else "bad_setup"
    if table.word_problem:
        return "no_words"
    if play.stage == "lobby":
        return "not_started"
    return None if has_pupils_there(table) else "held"
