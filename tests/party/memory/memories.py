"""Making a memory, and reading what a server gives the browser to keep."""

from tests.party.helpers import call

EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}


def kept(server):
    return call(server, "/memory").json


def stored_list(name, *rows):
    rows = [row if isinstance(row, dict) else {"words": row} for row in rows]
    return {"name": f"{name}.csv", "themes": [{"name": name, "rows": rows}]}
