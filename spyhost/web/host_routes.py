"""The host's routes for what is too large for a message: word lists, and slips to print."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from flask import Blueprint, Flask, Response, request

from spyhost.game.refusal import Refused
from spyhost.game.setup import Setup
from spyhost.party.slips import deal_envelopes
from spyhost.party.text import checked_list_name
from spyhost.web.bodies import json_body, json_response
from spyhost.web.guards import client_address, is_host
from spyhost.web.hub import Hub
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.bodies import ListReport, ListWords, Slips, SlipsOrder
from spyhost.words.reader import ListError, read_list
from spyhost.words.themes import OwnList

SWITCH_SECONDS = 0.0002

_long_work = threading.Lock()


@contextmanager
def _giving_way() -> Iterator[None]:
    """For long work, one piece at a time, that must not hold up the tables.

    Each send of a view waits for the interpreter anew, by default for 5 ms. A shorter wait cannot
    be the rule, because hundreds of threads that wake together would then do little but wait.
    """
    with _long_work:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)


def install(app: Flask, hub: Hub) -> None:
    routes, party = Blueprint("host", __name__), hub.party

    @routes.before_request
    def require_key() -> None:
        if not is_host(hub, request.headers.get("Authorization", "")):
            with party.locked():
                if hub.wrong_tries.exhausted(client_address()):
                    raise Refused("too_fast")
                hub.wrong_tries.note(client_address())
            raise Refused("bad_key")

    @routes.post("/lists")
    def add_list() -> Response:
        name = checked_list_name(PurePosixPath(request.args.get("name", "")).stem)
        # Reading takes a while, so it is done before the party's lock is taken.
        try:
            with _giving_way():
                word_list = read_list(request.get_data())
                own_list = OwnList.of(name, word_list.entries)
        except ListError as error:
            raise RefusedInDetail(
                Refusal("bad_list", cause=error.note, notes=error.notes)
            ) from None
        with party.locked():
            table = party.table(request.args.get("table", ""))
            themes = party.words.themes.replace(own_list)
            table.play.change_settings(themes=frozenset(themes))
            table.note_activity()
            for each in party.tables.values():
                each.audience.note_change()  # every table's controls list the themes
        return json_response(ListReport(len(word_list.entries), tuple(themes), word_list.notes))

    @routes.get("/lists")
    def show_list() -> Response:
        with party.locked():
            own, names = party.words.themes.own, dict.fromkeys(request.args.getlist("theme"))
            entries = [each.entry for name in names for each in own.get(name, ())]
        return json_response(ListWords([[word.text for word in each.words] for each in entries]))

    @routes.post("/slips")
    def slips() -> Response:
        order = json_body(request, SlipsOrder)
        with party.locked():
            table = party.table(order.table)
            setup = Setup(order.players, order.spies, order.white)
            envelopes = deal_envelopes(table.play, setup, order.games, party.rng)
            table.note_activity()
        return json_response(Slips(envelopes))

    app.register_blueprint(routes)
