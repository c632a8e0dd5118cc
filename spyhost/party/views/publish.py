"""Building a table's views and sending them."""

import logging
from functools import partial

from spyhost.party.commentary import updating
from spyhost.party.table.table import Table
from spyhost.party.talk import offers
from spyhost.party.views import own_view, padding, public_view

log = logging.getLogger(__name__)


def send_views(table: Table) -> None:
    """A fault at one table must not keep the others from getting their views."""
    try:
        updating.update(table)
        offers.update(table)
        own, cards = partial(own_view.own, table), padding.cards_revision(table.play)
        table.audience.publish(public_view.current(table), own, cards)
    except Exception:
        log.exception("A table's view failed")
        table.audience.forget_what_was_sent()
