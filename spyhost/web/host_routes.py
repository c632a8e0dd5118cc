"""The routes that take the host's key."""

from flask import Blueprint, Flask, Response, request

from spyhost.game.refusal import Refused
from spyhost.web import list_routes, memory_routes, slip_routes
from spyhost.web.bodies import json_response
from spyhost.web.guards import client_address, is_host
from spyhost.web.hub import Hub
from spyhost.wire.answers import Ok


def install(app: Flask, hub: Hub) -> None:
    routes = Blueprint("host", __name__)

    @routes.before_request
    def require_key() -> None:
        if not is_host(hub, request.headers.get("Authorization", "")):
            with hub.party.locked():
                if hub.wrong_tries.exhausted(client_address()):
                    raise Refused("too_fast")
                hub.wrong_tries.note(client_address())
            raise Refused("bad_key")

    @routes.post("/stop")
    def stop() -> Response:
        response = json_response(Ok())
        response.call_on_close(hub.ask_to_stop)  # any sooner, and the stop could cut this off
        return response

    list_routes.install(routes, hub.party)
    memory_routes.install(routes, hub.party)
    slip_routes.install(routes, hub.party)
    app.register_blueprint(routes)
