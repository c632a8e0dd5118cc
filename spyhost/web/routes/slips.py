"""The host's routes for slips to print."""

from flask import Blueprint, Response, request

from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from spyhost.party.party import Party
from spyhost.party.table.slips import deal_envelopes
from spyhost.party.views.public_view import head_count
from spyhost.web.routes.bodies import json_body, json_response
from spyhost.wire.bodies import Slips, SlipsAdvice, SlipsOrder


def install(routes: Blueprint, party: Party) -> None:
    @routes.get("/slips")
    def advise() -> Response:
        with party.locked():
            table = party.table(request.args.get("table", ""))
            counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
            deals = tuple(head_count(table.settings.setup(players)) for players in counts)
            return json_response(SlipsAdvice(len(table.seating.playing), deals))

    @routes.post("/slips")
    def deal() -> Response:
        order = json_body(SlipsOrder)
        with party.locked():
            table = party.table(order.table)
            setup = Setup(order.players, order.spies, order.white)
            envelopes = deal_envelopes(table.play, setup, order.games, party.rng)
            table.note_activity()
        return json_response(Slips(envelopes))
