"""Whatever arrives gets an answer, no fault is logged, and a refusal changes nothing."""

import json
from contextlib import contextmanager
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from spyhost.wire.requests import Request
from tests.support.messages import INTRODUCTIONS, everything_on_show
from tests.support.raw_clients import (
    BINARY,
    HANDSHAKE,
    TEXT,
    Poller,
    RawSocket,
    as_host,
    dial,
    fetch,
    frame,
    read_answer,
    request_head,
)
from tests.support.room import NAMES, Room
from tests.support.servers import InProcess

pytestmark = pytest.mark.usefixtures("no_errors_logged")
shared_server = settings(
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)

ODD_TEXT = ["", " ", "\x00" * 32, "0" * 64, "\ud800", "ß" * 20, "🦊" * 64, "x" * 500, "../..", "%"]
texts = st.text(max_size=30) | st.sampled_from(ODD_TEXT)
integers = st.integers(-2, 13) | st.integers() | st.just(10**400)
anything = st.recursive(
    st.none() | st.booleans() | integers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
# "$name" stands for a value that is known only once the server runs.
players = st.sampled_from(["p1", "p2", "p3", "p4", "p5"])
LIKELY = {
    **dict.fromkeys(["player", "target", "targets", "seat"], players),
    **dict.fromkeys(["table", "to"], st.sampled_from(["$code", "$last_code"])),
    **dict.fromkeys(["name", "names"], st.sampled_from(NAMES)),
    **{name: st.just(f"${name}") for name in ("step", "key", "token", "number")},
    "language": st.sampled_from(["en", "fr"]),
    "themes": st.sampled_from(["food", "nature"]),
}


def values(name, kind):
    match kind:
        case inspect.UnionType():
            return st.one_of([values(name, each) for each in kind.types])
        case inspect.VarTupleType() | inspect.FrozenSetType():
            return st.lists(values(name, kind.item_type), max_size=5)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()
    wild = integers if isinstance(kind, inspect.IntType) else texts
    return st.integers(0, 4).flatmap(lambda n: LIKELY.get(name, wild) if n < 4 else wild)


def well_typed(kind):
    shape = inspect.type_info(kind)
    required = {f.name: values(f.name, f.type) for f in shape.fields if f.required}
    optional = {f.name: values(f.name, f.type) for f in shape.fields if not f.required}
    return st.fixed_dictionaries({"type": st.just(shape.tag), **required}, optional=optional)


typed = st.one_of([well_typed(kind) for kind in get_args(Request)])
mistyped = typed.flatmap(
    lambda message: st.builds(
        lambda name, value: message | {name: value}, st.sampled_from(sorted(message)), anything
    )
)
rubbish = st.binary() | st.one_of(anything, mistyped).map(lambda value: json.dumps(value).encode())


def state(server):
    """All that any page could be shown, whether or not it has been sent."""
    with server.party.locked():
        return everything_on_show(server.party), server.web.hub.feed._wifi


@contextmanager
def game_in(phase):
    with InProcess() as server, Room(server) as room:
        server.clock.freeze()
        room.seat(5, spies=1, white=True)
        if phase == "guess":
            room.deal().vote_out(*room.with_role("white"))
        elif phase != "lobby":
            room.deal()
        yield room.advance_to(phase)


def has_lost_its_table(phone, server):
    """Then it is hung up on, as one that never introduced itself."""
    try:
        phone.sync()
    except AssertionError:  # It has been. A new evening keeps the table's code.
        return True
    return phone.view["table"] not in server.party.tables


def filled_in(message, room):
    tables = list(room.server.party.tables.values())
    known = {
        "$code": tables[0].code,
        "$last_code": tables[-1].code,
        "$step": tables[0].play.step,
        "$number": next((claim.number for claim in tables[0].claims), 0),
        "$key": room.server.key,
        "$token": room.phones[0].token,
    }
    fields = {name: value for name, value in message.items() if name not in ("type", "ref")}
    return {name: known.get(str(value), value) for name, value in fields.items()}


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["lobby", "words", "clues", "vote", "guess"])
@settings(max_examples=10)
@given(script=st.lists(st.tuples(st.integers(0, 9), typed), min_size=40, max_size=40))
def test_well_typed_messages_with_wild_values(phase, script):
    with game_in(phase) as room:
        server = room.server
        for sender, message in script:
            server.skip(2)
            client = ([room.host] * 5 + room.phones)[sender]
            is_cut_off = client is not room.host and has_lost_its_table(client, server)
            if is_cut_off or (message["type"] in INTRODUCTIONS and sender < 8):
                client = Poller(server)
            fields = filled_in(message, room)
            if "\ud800" in json.dumps(fields, ensure_ascii=False):
                continue  # not JSON to the server, so its `ref` is lost; the next test has these
            before = state(server)
            code = client.refusal(message["type"], **fields)
            assert code != "server_error"
            assert code is None or state(server) == before


@pytest.fixture
def playing():
    with game_in("vote") as room:
        yield room.server


@shared_server
@given(data=rubbish, binary=st.booleans())
@example(data=b"[" * 8000, binary=False)
@example(data=b'{"type":"ping","x":' + b"[" * 8000, binary=False)
@example(data=b'{"type":"ping","ref":' + b"9" * 8000 + b"}", binary=False)
@example(data=b'{"type":"wifi","name":"x","password":"' + b"0" * 63 + b'"}', binary=False)
@example(data=b'{"type":"wifi","name":"x","password":"' + b"\\u0000" * 64 + b'"}', binary=False)
def test_anything_at_the_socket(playing, data, binary):
    with RawSocket(playing) as screen:
        screen.ask("host", key=playing.key)
        before = state(playing)
        payload = data if binary else data.decode(errors="replace").encode()
        screen.socket.sendall(frame(payload[:8192], BINARY if binary else TEXT))
        screen.send("peek", table=playing.code, ref=-777)
        while (answer := screen.answer()).get("ref") != -777:
            assert answer.get("code") != "server_error"
            assert answer["type"] == "ok" or state(playing) == before


@pytest.mark.slow
@shared_server
@given(
    path=st.sampled_from(["/poll", "/slips", "/lists?table=$code&name=x", "/lists?table=$code"]),
    body=st.one_of(
        rubbish,
        st.text().map(str.encode),
        st.fixed_dictionaries({"connection": st.none() | anything, "messages": st.lists(texts)}),
        st.fixed_dictionaries(
            dict.fromkeys(["players", "spies", "games"], integers)
            | {"table": st.just("$code") | texts, "white": st.booleans()}
        ),
    ),
    keyed=st.sampled_from([True, True, True, False]),
)
@example(path="/poll", body=b'{"x":' + b"[" * 60_000, keyed=False)
def test_any_body_at_any_route(playing, path, body, keyed):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    before = state(playing)
    answer = fetch(
        playing,
        path.replace("$code", playing.code),
        body.replace(b"$code", playing.code.encode()),
        as_host(playing) if keyed else {},
    )
    assert answer.status < 500
    assert b"server_error" not in answer.body
    assert answer.status == 200 or state(playing) == before


ROUTES = ["/", "/ws", "/poll", "/lists?theme=", "/lists?name=", "/qr/", "/static/", "/BCDF/", "//"]
HEADERS = [
    *HANDSHAKE,
    *("Host", "Origin", "Authorization", "X-Forwarded-For", "Cookie", "Range", "Content-Type"),
    *("Accept-Language", "Accept-Encoding"),
]
latin_1 = st.text(st.characters(max_codepoint=255, exclude_characters="\r\n"), max_size=20)
ODD_VALUES = ["localhost:99999", "[::1", "*;q=x", "gzip;q=", "fe80::1%x", "-", ";" * 50, "\xff"]


@shared_server
@given(
    method=st.sampled_from(["GET", "GET", "POST", "HEAD", "OPTIONS", "PUT"]),
    route=st.sampled_from(ROUTES),
    rest=st.just("") | latin_1 | st.binary(max_size=8).map(quote),
    headers=st.dictionaries(
        st.sampled_from(HEADERS), latin_1 | st.sampled_from(ODD_VALUES), max_size=2
    ),
    upgrade=st.booleans(),
)
@example(method="GET", route="http://[", rest="", headers={}, upgrade=False)
@example(method="GET", route="//lists?theme=", rest="\xff", headers={}, upgrade=False)
@example(method="GET", route="/", rest="", headers={"Content-Length": "9" * 5000}, upgrade=False)
@example(method="GET", route="/ws", rest="", headers={"Host": "localhost:99999"}, upgrade=True)
@example(method="GET", route="/", rest="", headers={"Host": "localhost:0"}, upgrade=False)
def test_any_request_line_and_headers(playing, method, route, rest, headers, upgrade):
    before = state(playing)
    headers = as_host(playing) | (HANDSHAKE if upgrade else {}) | headers
    with dial(playing) as sock:
        sock.sendall(request_head(f"{method} {route}{rest} HTTP/1.1", headers))
        assert read_answer(sock, method).status < 500
    assert state(playing) == before
