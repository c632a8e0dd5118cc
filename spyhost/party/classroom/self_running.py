"""A group goes from one game to the next by itself, once the teacher has dealt its first."""

from contextlib import suppress

from spyhost.game.refusal import Refused
from spyhost.game.setup import MIN_PLAYERS
from spyhost.party.people.records import Seat
from spyhost.party.seats import sitting_out
from spyhost.party.table.table import Table

SECONDS_BETWEEN_GAMES = 25  # to read the result, and the words with their meanings
FEWEST_THERE = 2  # pupils who are online and answering, for a group to be dealt another game


def keep_up(table: Table) -> None:
    """It runs after every message and tick."""
    play = table.play
    if play.classroom.eyes_front and not play.intermission:
        play.pause(True)
        table.audience.note_change()
    if (match := table.scoring.match) and match.podium_pending:  # no big screen will turn to it
        table.scoring.show_the_podium()
        table.audience.note_change()
    if play.is_between_games and _plays_on(table) != bool(play.timer):
        play.count_down(0 if play.timer else SECONDS_BETWEEN_GAMES)
        table.audience.note_change()


def deal_when_it_is_time(table: Table) -> None:
    play = table.play
    if _is_stuck(table):
        table.return_to_lobby()
        play.note_left_unfinished()
        table.note_activity()
    if not (play.is_between_games and play.run_timer(held=False)):
        return
    if table.recap.waits:
        table.ask_for_the_recap()
        return
    # A small group plays on with as few of the idle as it needs, since each one slows it down.
    for seat in sorted(_missed(table), key=lambda each: not each.online):
        if table.next_setup.problem:
            sitting_out.come_back(table, seat)
            sitting_out.place_the_returning(table)
    play.count_down(SECONDS_BETWEEN_GAMES)  # in case other tables are playing every pair
    with suppress(Refused):
        table.deal()
    table.note_activity()


def _plays_on(table: Table) -> bool:
    """A match is the teacher's way to say how many games there are."""
    match = table.scoring.match
    if table.play.stage == "lobby" or table.recap.is_due or (match and match.is_over):
        return False
    players = players_for_the_next_game(table)
    can_play = players >= MIN_PLAYERS and not table.settings.setup(players).problem
    return can_play and not table.word_problem and has_pupils_there(table)


def _is_stuck(table: Table) -> bool:
    """Everyone who is still in has stopped answering, and others are waiting to play."""
    attendance = table.attendance
    if table.play.paused or not (attendance.awaits_only_the_absent and attendance.is_deserted):
        return False
    return has_pupils_there(table)


def players_for_the_next_game(table: Table) -> int:
    return len({*table.seating.playing, *_missed(table)})


def has_pupils_there(table: Table) -> bool:
    seating = table.seating
    there = [seat for seat in seating.people if seat.online and not seat.sits_out]
    return len(there) >= (1 if seating.computer_players else FEWEST_THERE)


def _missed(table: Table) -> list[Seat]:
    return [seat for seat in table.seating.people if seat.is_missed]
