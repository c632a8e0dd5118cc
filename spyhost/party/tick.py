"""What happens at a party by itself: as time passes, or because of something else that happened."""

from spyhost.game.actions import UseBallots
from spyhost.party.bots import stand_ins
from spyhost.party.guard import guarded
from spyhost.party.party import Party
from spyhost.party.people import joining
from spyhost.party.table import moves
from spyhost.party.table.table import Table

IDLE_SECONDS = 24 * 60 * 60


def tick(party: Party) -> None:
    for table in list(party.tables.values()):
        with guarded("A table's tick"):
            stand_ins.play(table, party.rng)
            moves.run_timer(table)
            table.watch_the_controls()
            table.watch_the_podium()
            table.drop_the_lapsed()
            if table.idle_seconds >= IDLE_SECONDS:
                party.close_table(table, show_instead=None)
    settle(party)


def settle(party: Party) -> None:
    """After anything that may free a seat or move the controls, before the next message."""
    with guarded("Calling the queue"):
        joining.call_the_queue(party)
    for table in party.tables.values():
        with guarded("Settling a table"):
            _settle(table)


def _settle(table: Table) -> None:
    if table.seating.pass_on_the_controls(is_on_a_big_screen=table.is_on_a_big_screen):
        table.audience.note_change()
    game = table.play.game
    if game and not game.winner and game.settings.voting == "hands" and table.nobody_counts_hands:
        table.apply(UseBallots())
        table.audience.note_change()
