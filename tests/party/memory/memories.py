"""Making a memory, and reading what a server gives the browser to keep."""

from tests.party.helpers import call

EMPTY = {"version": 1, "settings": {}, "lists": [], "played": []}


def kept(server):
    """Its settings, lists and played pairs, which are all that version 1 has."""
    rest = call(server, "/memory?part=rest").json
    del rest["club"]
    return rest | {"version": 1}


def stored_list(name, *rows):
    rows = [row if isinstance(row, dict) else {"words": row} for row in rows]
    return {"name": f"{name}.csv", "themes": [{"name": name, "rows": rows}]}
