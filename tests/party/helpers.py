"""Reading views, and the steps that only the tests of the party take."""

import json
from pathlib import Path
from urllib.parse import urlencode

from tests.support.direct import DirectServer
from tests.support.raw_clients import fetch

NONCE = "a-random-nonce-of-this-phone"
VERSION_1 = json.loads((Path(__file__).parents[1] / "data" / "memory-1.json").read_bytes())


def column(view, field):
    return [player.get(field) for player in view["players"]]


def listed(view, player_id):
    return next((player for player in view["players"] if player["id"] == player_id), None)


def scores(view):
    return {player["name"]: player.get("score", 0) for player in view["players"]}


def score_of(phone):
    return listed(phone.sync(), phone.id).get("score", 0)


def seat_ids(phone):
    return [seat["id"] for seat in phone.sync()["you"]["seats"]]


def words_on(phones):
    return frozenset(seat["word"] for phone in phones for seat in phone.sync()["you"]["seats"])


def controls(client):
    return client.sync()["you"]["controls"]


def fresh(room):
    return {theme["name"]: theme["fresh"] for theme in controls(room.host)["themes"]}


def refused(client, kind, **fields):
    """The code with which a message about the current step is refused, or None."""
    return client.refusal(kind, step=client.sync()["step"], **fields)


def farewell(client):
    client.sync()
    return (client.last("bye") or {}).get("reason")


def overview(room):
    room.host.do("follow")
    return room.host.last("overview")["tables"]


def add_table(room):
    room.host.do("follow")
    return room.host.do("add_table")["table"]


def win(room, side):
    """Deal a game with one spy, and play it to that side's win. Returns the spy."""
    room.server.skip(1)  # earns each connection another 100 messages
    [spy] = room.deal().with_role("spy")
    while not room.view["winner"]:
        room.vote_out(spy if side == "civilians" else room.with_role("civilian")[0])
        room.host.move("next")
    assert room.view["winner"] == side
    return spy


def spy_who_has_won(room):
    """Their phone, back in the lobby."""
    spy = win(room, "spies")
    return room.advance_to("lobby").phone(spy)


def call(server, path, body=None, key=None):
    """One of the host's routes. A body that is not bytes is posted as JSON."""
    request = path, body, {"Authorization": f"Bearer {key or server.key}"}
    return server.fetch(*request) if isinstance(server, DirectServer) else fetch(server, *request)


def post(server, path, body, key=None):
    return call(server, path, body, key).json


def add_list(room, name, text, **query):
    query = {"table": room.server.code, "name": name, "mode": "add", **query}
    return post(room.server, f"/lists?{urlencode(query)}", text.encode())


def give(server, memory):
    return post(server, "/memory", memory)


def upload(server, name, *pairs):
    """An own theme, which becomes the first table's only one."""
    body = "".join(f"{a},{b}\n" for a, b in [("word 1", "word 2"), *pairs]).encode()
    assert post(server, f"/lists?table={server.code}&name={name}", body)["themes"] == [name]


def wait(room, seconds):
    for _ in range(seconds):
        room.server.skip(1)
    return room.view
