"""The routes that take the host's key."""

from flask import Blueprint, Flask, Response, g, request

from spyhost.game.refusal import Refused
from spyhost.web.connections.hub import Hub
from spyhost.web.guards import is_host
from spyhost.web.routes import club, lists, memory, slips
from spyhost.web.routes.bodies import json_response
from spyhost.wire.answers import Ok


def install(app: Flask, hub: Hub) -> None:
    routes = Blueprint("host", __name__)

    @routes.before_request
    def require_key() -> None:
        if not is_host(hub, request.headers.get("Authorization", "")):
            with hub.party.locked():
                if hub.wrong_tries.exhausted(g.address):
                    raise Refused("too_fast")
                hub.wrong_tries.note(g.address)
            raise Refused("bad_key")

    @routes.post("/stop")
    def stop() -> Response:
        response = json_response(Ok())
        response.call_on_close(hub.ask_to_stop)  # any sooner, and the stop could cut this off
        return response

    club.install(routes, hub.party)
    lists.install(routes, hub.party)
    memory.install(routes, hub.party)
    slips.install(routes, hub.party)
    app.register_blueprint(routes)
