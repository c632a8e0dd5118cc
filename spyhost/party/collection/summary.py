"""What a table is told of the collection. None of it depends on any word that a guest wrote."""

from typing import Literal

from spyhost.party.table.table import Table
from spyhost.wire.collection import CollectionSummary


def summary_for(table: Table) -> CollectionSummary:
    collection, settings = table.play.words.collection, table.play.settings
    is_imposter = settings.preset == "imposter"
    reader = collection.guests.names_of(collection.reader[:1] if collection.reader else ())
    return CollectionSummary(
        fresh=sum(is_imposter or len(offer.words) > 1 for offer in collection.fresh),
        title=collection.title,
        reader=reader[0] if reader else "",
        waits=_why_it_waits(table),
    )


def _why_it_waits(table: Table) -> Literal["too_few", "computer_players"] | None:
    """It counts on one author, since a second would tell that two guests sent the same."""
    if table.seating.computer_players:
        return "computer_players"
    watching = 1 + any(map(table.play.words.collection.is_the_reader, table.seating.playing))
    return "too_few" if table.settings.setup(table.next_setup.players - watching).problem else None
