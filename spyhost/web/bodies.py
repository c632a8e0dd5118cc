"""JSON in and out of HTTP routes."""

from typing import TypeVar

import msgspec
from flask import Request, Response

from spyhost.game.refusal import Refused
from spyhost.web.messages import UNREADABLE

Body = TypeVar("Body", bound=msgspec.Struct)

_STATUS = {"bad_key": 403, "no_table": 404, "too_fast": 429, "too_many_connections": 503}


def json_body(request: Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except UNREADABLE:
        raise Refused("bad_message") from None


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, mimetype="application/json")


def refusal_response(refusal: Refused) -> Response:
    body = {"type": "error", "code": refusal.code, **refusal.details}
    return json_response(body, _STATUS.get(refusal.code, 400))
