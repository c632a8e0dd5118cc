"""What happens at a party by itself: as time passes, or because of something else that happened."""

from spyhost.game.actions import UseBallots
from spyhost.party.classroom import self_running
from spyhost.party.collection import hosting
from spyhost.party.faults import logging_faults
from spyhost.party.party import Party
from spyhost.party.seats import joining, leaving, sitting_out
from spyhost.party.table import moves, moving_on
from spyhost.party.table.table import Table
from spyhost.party.talk import talking

IDLE_SECONDS = 24 * 60 * 60


def tick(party: Party) -> None:
    for table in list(party.tables.values()):
        with logging_faults("A table's tick"):
            table.make_the_waiting_deal()
            moves.run_timer(table)
            if party.classroom.is_on:
                self_running.deal_when_it_is_time(table)
            _stop_waiting_for_the_absent(table)
            talking.count_again(table)
            if table.idle_seconds >= IDLE_SECONDS:
                party.close_table(table, show_instead=None)
    follow_up(party)
    with logging_faults("Copying the evening"):
        party.tonight.revision()  # which notes when it last changed


def follow_up(party: Party) -> None:
    """It runs after anything that may free a seat or move the controls, before the next message."""
    with logging_faults("Seating the queue"):
        for table in party.tables.values():
            sitting_out.place_the_returning(table)
        joining.seat_the_queue(party)
    for table in party.tables.values():
        with logging_faults("Passing on the controls"):
            _keep_the_table_playable(table)
        if party.classroom.is_on:
            with logging_faults("Running a group"):
                self_running.keep_up(table)
        if table.play.talk.asking:
            with logging_faults("Counting those who ask to move on"):
                talking.count_again(table)
    with logging_faults("The collection"):
        hosting.keep_up(party)
    with logging_faults("The recap"):
        party.recaps.keep_up()


def _stop_waiting_for_the_absent(table: Table) -> None:
    now, is_on_a_big_screen = table.clock(), table.is_on_a_big_screen
    if table.controls.stand_in_for_a_missing_holder(now):
        table.audience.note_change()
    if table.scoring.show_an_overdue_podium(now, is_on_a_big_screen=is_on_a_big_screen):
        table.audience.note_change()
    leaving.drop_the_expired(table)


def _pass_on_the_controls(table: Table) -> None:
    if table.controls.return_to_the_lender():
        table.audience.note_change()
    if table.controls.find_a_holder(is_on_a_big_screen=table.is_on_a_big_screen):
        table.audience.note_change()


def _keep_the_table_playable(table: Table) -> None:
    if table.play.classroom.is_on:
        table.controls.take_back()  # which a restored evening may have given to a phone
    else:
        _pass_on_the_controls(table)
    game = table.play.game
    if game and not game.winner and game.settings.voting == "hands" and table.nobody_counts_hands:
        table.apply(UseBallots())
        table.audience.note_change()
    moving_on.pass_over_the_absent(table)
