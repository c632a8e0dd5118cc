"""The routes through which the host's browser keeps what the server may not write down."""

from contextlib import nullcontext

from flask import Blueprint, Response, request

from spyhost.party.memory import exchange, reading
from spyhost.party.memory.writing import Writer
from spyhost.party.party import Party
from spyhost.web.limits import slow_work_lock
from spyhost.web.routes.bodies import json_response, query_of
from spyhost.wire.answers import Ok
from spyhost.wire.bodies import MemoryQuery


def install(routes: Blueprint, party: Party) -> None:
    writer = Writer()

    @routes.get("/memory")
    def to_keep() -> Response:
        part = query_of(MemoryQuery).part
        with party.locked():
            contents, revisions = exchange.to_keep(party, part), party.revisions()
            party.saves.note_fetched(revisions, is_whole=not part)
            headers = {
                "Memory-Revision": str(revisions.evening if part == "evening" else revisions.rest),
                "Evening-Revision": str(revisions.evening),
                "Evening-Order": exchange.order_of_the_evening(party),
            }
        # A result is shown only once the evening is saved, so that part waits for nothing.
        with nullcontext() if part == "evening" else slow_work_lock:
            body = writer.write(contents)
        return Response(body, mimetype="application/json", headers=headers)

    @routes.post("/memory/saved")
    def note_saved() -> Response:
        rest, evening = (request.args.get(it, type=int) for it in ("revision", "evening_revision"))
        with party.locked():
            party.saves.note_stored(rest, evening, party.revisions())
            party.stop_restoring()
        return json_response(Ok())

    @routes.post("/memory")
    def bring_back() -> Response:
        is_a_file = request.args.get("from") == "file"
        is_the_last = request.args.get("more") != "1"
        try:
            with slow_work_lock:
                contents, skipped = reading.read(request.get_data(), must_be_whole=is_a_file)
                for language in contents.languages:
                    party.words.themes.load(language)
            with party.locked():
                exchange.bring_back(party, contents, is_a_file=is_a_file)
                if is_the_last:
                    party.stop_restoring()
            party.prepare_the_filter()
        finally:
            # A browser whose memory is refused has no other. A refused file changes nothing.
            if is_the_last and not is_a_file:
                party.stop_restoring()
        response = json_response(Ok())
        response.headers["Memory-Skipped"] = str(skipped)
        return response
