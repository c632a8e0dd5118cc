"""New evening: this one is filed, and the party starts again at one empty table."""

from spyhost.party.party import Party


def begin_a_new_evening(party: Party) -> None:
    """The first table keeps its code, so that its displays and the printed address still work."""
    party.tonight.begin_another()
    party.club.file_evening()
    first, *others = party.tables.values()
    for table in others:
        party.close_table(table, show_instead=first)
    pages = [viewer for viewer in first.audience.viewers if not viewer.device]
    for viewer in pages:
        party.detach(viewer)
    party.close_table(first, show_instead=None)
    table = party.open_table(first.code, first.play.settings)
    table.follow(first)
    for viewer in pages:
        party.attach(viewer, table)
    party.roster.clear()
    party.ledger.clear()
    party.words.collection.clear()
    party.words.coverage.begin_a_lesson()
    party.classroom.forget_the_pupils()
    party.stop_restoring()
