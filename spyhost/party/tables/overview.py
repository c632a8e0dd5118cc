"""A summary of every table, for the big screen."""

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.game.outcomes import PutOut
from spyhost.game.setup import MIN_PLAYERS
from spyhost.game.steps.reveal import Reveal
from spyhost.party.classroom import naming, watching
from spyhost.party.party import Party
from spyhost.party.table import allowed_moves
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.party.tables.shortage import pairs_missing
from spyhost.wire.classroom import ClassroomSummary
from spyhost.wire.pushes import BroughtBack, Overview, TableSummary

# Longer than any page takes to stamp a verdict.
VERDICT_SECONDS = 8


def overview(party: Party) -> Overview:
    tables, memory = list(party.tables.values()), party.memory
    summaries = tuple(map(_summary, tables))
    ready = [table for table, summary in zip(tables, summaries, strict=True) if summary.can_deal]
    missing = pairs_missing(party.words, tables, ready)
    stuck = watching.hindrances(party, pairs_are_short=missing > 0)
    return Overview(
        tables=tuple(replace(each, stuck=stuck.get(each.code, UNSET)) for each in summaries),
        brought_back=_brought_back(party) or UNSET,
        pairs_missing=missing,
        memory_revision=memory.revision(tables),
        club_revision=party.club.revision if party.club.members else 0,
        club_evenings=party.club.evenings_filed,
        can_recap=party.recaps.is_possible,
        recap_unseen=party.recaps.is_unseen,
        can_report=bool(party.classroom.records.games),
        evening_revision=party.tonight.revision(),
        lang_flag="language" in memory.from_flags,
        classroom=_classroom(party) if party.classroom.is_on else UNSET,
    )


def _classroom(party: Party) -> ClassroomSummary:
    return ClassroomSummary(
        naming.register_of(party), party.classroom.eyes_front, watching.claims(party)
    )


def _brought_back(party: Party) -> BroughtBack | None:
    rest, evening = party.memory.brought_back, party.tonight.brought_back
    return replace(rest or BroughtBack(False, (), 0), evening=evening) if evening else rest


def _summary(table: Table) -> TableSummary:
    game, seating = table.play.game, table.seating
    players = seating.players
    people = [seat for seat in seating.playing if not seat.is_computer]
    return TableSummary(
        code=table.code,
        phase=game.step.phase if game else "lobby",
        round=game.round if game else 0,
        players=tuple((seat.id, seat.name, seat.badge) for seat in players),
        promoted=table.controls.holder.id if table.controls.holder else None,
        claims=len(table.claims),
        takes_guests=seating.takes_guests,
        turned_away=bool(table.queue or seating.returning)
        or seating.is_turning_away(table.clock()),
        room=seating.room,
        can_split=not game and len(people) >= 2 * MIN_PLAYERS and len(seating.devices) > 1,
        locked=seating.locked,
        queue=len(table.queue.names),
        can_deal=allowed_moves.is_ready_for_a_deal(table),
        winner=game.winner if game and game.winner else UNSET,
        imposter=game is not None and game.setup.imposter,
        on_tv=any(viewer.is_tv for viewer in table.audience.viewers),
        interrupted=table.play.lost == "game",
        sitting_out=tuple(seat.id for seat in players if seat.sits_out),
        returning=len(seating.returning),
        out=_shown_to_be_out(table.play),
        awaited=table.attendance.awaited if game else (),
        offline=tuple([seat.id for seat in players if not seat.online]),
        paused=table.play.paused,
        minutes_waited=int(table.play.seconds_waited // 60),
        has_begun=table.play.classroom.is_on and table.play.stage != "lobby",
    )


def _shown_to_be_out(play: Play) -> tuple[str, ...]:
    """The projector must not be ahead of that table's own phones."""
    if not play.game:
        return ()
    step, out = play.game.step, set(play.game.cast.out)
    outcome = step.outcome if isinstance(step, Reveal) else None
    if isinstance(outcome, PutOut) and play.step_seconds < VERDICT_SECONDS:
        out -= set(outcome.outs)
    return tuple(sorted(out))
