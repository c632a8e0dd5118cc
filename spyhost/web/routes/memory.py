"""The routes through which the host's browser keeps what the server may not write down."""

from flask import Blueprint, Response, request

from spyhost.party import lists
from spyhost.party.memory import reading
from spyhost.party.memory.writing import Writer
from spyhost.party.party import Party
from spyhost.web.limits import slow_work_lock
from spyhost.web.routes.bodies import json_response
from spyhost.wire.answers import Ok


def install(routes: Blueprint, party: Party) -> None:
    memory, writer = party.memory, Writer()

    @routes.get("/memory")
    def to_keep() -> Response:
        with party.locked():
            party.first_table()  # which opens one if there is none
            tables = list(party.tables.values())
            contents, revision = memory.to_keep(tables), memory.revision(tables)
            memory.was_fetched = True
        with slow_work_lock:
            body = writer.write(contents)
        headers = {"Memory-Revision": str(revision)}
        return Response(body, mimetype="application/json", headers=headers)

    @routes.post("/memory/saved")
    def note_saved() -> Response:
        with party.locked():
            memory.note_saved(request.args.get("revision", 0, type=int))
        return json_response(Ok())

    @routes.post("/memory")
    def bring_back() -> Response:
        with slow_work_lock:
            contents, skipped = reading.read(request.get_data())
            party.words.themes.load(contents.settings.get("language", ""))
        with party.locked():
            is_a_file = request.args.get("from") == "file"
            memory.bring_back(party.first_table(), contents, settings_win=is_a_file)
            lists.note_changed(party)
        response = json_response(Ok())
        response.headers["Memory-Skipped"] = str(skipped)
        return response
