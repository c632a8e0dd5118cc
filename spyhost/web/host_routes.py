"""The host's routes for what is too large for a message: word lists, and slips to print."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Annotated

import msgspec
from flask import Blueprint, Flask, Response, request

from spyhost.game.refusal import Refused
from spyhost.game.setup import Setup
from spyhost.party.slips import deal_envelopes
from spyhost.party.text import checked_list_name
from spyhost.web.bodies import json_body, json_response
from spyhost.web.guards import client_address, is_host
from spyhost.web.hub import Hub
from spyhost.words.library import OwnList
from spyhost.words.reader import ListError, read_list

MAX_ENVELOPES = 20
SWITCH_SECONDS = 0.0002

_long_work = threading.Lock()


class Slips(msgspec.Struct):
    table: str
    players: int
    spies: int
    white: bool
    games: Annotated[int, msgspec.Meta(ge=1, le=MAX_ENVELOPES)]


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
            with party.turn():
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
            raise Refused("bad_list", cause=error.note, notes=error.notes) from None
        with party.turn():
            table = party.table(request.args.get("table", ""))
            themes = party.shelf.library.replace(own_list)
            table.settings = party.shelf.revised(table.settings, {"themes": frozenset(themes)})
            table.note_move()
            for each in party.tables.values():
                each.changed = True  # every table's controls list the themes
        report = {"pairs": len(word_list.entries), "themes": themes, "notes": word_list.notes}
        return json_response(report)

    @routes.get("/lists")
    def show_list() -> Response:
        with party.turn():
            own, names = party.shelf.library.own, dict.fromkeys(request.args.getlist("theme"))
            cards = [card for name in names for card in own.get(name, ())]
        return json_response({"words": [[word.text for word in c.entry.words] for c in cards]})

    @routes.post("/slips")
    def slips() -> Response:
        order = json_body(request, Slips)
        with party.turn():
            table = party.table(order.table)
            setup = Setup(order.players, order.spies, order.white)
            envelopes = deal_envelopes(table, setup, order.games)
            table.note_move()
        return json_response({"envelopes": envelopes})

    app.register_blueprint(routes)
