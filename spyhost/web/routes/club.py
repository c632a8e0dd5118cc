"""The host's routes for the season table and tonight's results."""

from flask import Blueprint, Response

from spyhost.party.club.report import report
from spyhost.party.club.spreadsheet import results_csv
from spyhost.party.party import Party
from spyhost.web.limits import slow_work_lock
from spyhost.web.routes.bodies import json_response, query_of
from spyhost.wire.bodies import ClubQuery


def install(routes: Blueprint, party: Party) -> None:
    @routes.get("/club")
    def season_table() -> Response:
        season = query_of(ClubQuery).season
        with party.locked():
            snapshot = party.club.snapshot()
        with slow_work_lock:
            return json_response(report(snapshot, int(season) if season else None))

    @routes.get("/results.csv")
    def results() -> Response:
        with party.locked():
            games = party.club.results().games
        with slow_work_lock:
            body = results_csv(games)
        headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
        return Response(body, mimetype="text/csv", headers=headers)
