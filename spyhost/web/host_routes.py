"""The routes that take the host's key."""

from flask import Blueprint, Flask, request

from spyhost.game.refusal import Refused
from spyhost.web import list_routes, memory_routes, slip_routes
from spyhost.web.guards import client_address, is_host
from spyhost.web.hub import Hub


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

    list_routes.install(routes, hub.party)
    memory_routes.install(routes, hub.party)
    slip_routes.install(routes, hub.party)
    app.register_blueprint(routes)
