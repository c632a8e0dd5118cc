"""Going on without a move: because the host says so, the time is up, or its player is absent."""

from contextlib import suppress

from spyhost.game.actions import Next, VoidBallots
from spyhost.game.refusal import Refused
from spyhost.game.steps.clue import Clue
from spyhost.party.table.table import Table


def end_the_step(table: Table, *, time_is_up: bool = False) -> None:
    table.apply(_ending(table, time_is_up=time_is_up))


def when_the_time_is_up(table: Table) -> None:
    """Under autoplay it counts against those who were awaited."""
    if not table.play.in_force.autoplay:
        end_the_step(table, time_is_up=True)
        return
    # Whoever this makes absent was still there during the vote.
    ending = _ending(table, time_is_up=True)
    if _needed_a_phone(table):
        table.attendance.note_missed(table.attendance.awaited)
    if offline := [seat for seat in table.unready if not seat.online]:
        with suppress(Refused):  # with too few players left, the game goes on as it was dealt
            table.deal(without=offline)
            return
    table.apply(ending)


def pass_over_the_absent(table: Table) -> None:
    attendance = table.attendance
    if table.play.intermission:
        return
    while attendance.awaits_only_the_absent and not attendance.is_deserted:
        end_the_step(table, time_is_up=True)
        table.audience.note_change()


def _ending(table: Table, *, time_is_up: bool) -> VoidBallots | Next:
    return VoidBallots() if table.attendance.has_too_few_ballots else Next(time_is_up)


def _needed_a_phone(table: Table) -> bool:
    """With spoken clues and a show of hands, people play whole rounds without touching one."""
    game = table.play.require_game()
    is_aloud = game.settings.clue_style == "spoken" and game.settings.voting == "hands"
    return not (is_aloud and isinstance(game.step, Clue))
