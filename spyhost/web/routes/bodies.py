"""JSON in and out of HTTP routes."""

from typing import TypeVar

import msgspec
from flask import Response, request

from spyhost.game.refusal import Refused
from spyhost.wire.answers import Answer, refusal_of
from spyhost.wire.bodies import Body
from spyhost.wire.requests import UNREADABLE

Expected = TypeVar("Expected", bound=Body)

_STATUS = {"bad_key": 403, "no_table": 404, "too_fast": 429, "too_many_connections": 503}


def json_body(kind: type[Expected]) -> Expected:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except UNREADABLE:
        raise Refused("bad_message") from None


def query_of(kind: type[Expected]) -> Expected:
    try:
        return msgspec.convert(request.args.to_dict(), kind)
    except msgspec.ValidationError:
        raise Refused("bad_message") from None


def json_response(body: Body | Answer, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, mimetype="application/json")


def refusal_response(refused: Refused) -> Response:
    return json_response(refusal_of(refused), _STATUS.get(refused.code, 400))
