"""The host's routes for the season table, tonight's results and a lesson's report."""

from flask import Blueprint, Response

from spyhost.party.classroom import report as lessons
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
            games, lesson = party.club.results().games, lessons.lesson_of(party)
        with slow_work_lock:
            body = results_csv(lessons.in_order_of_time(games, lesson))
        headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
        return Response(body, mimetype="text/csv", headers=headers)

    @routes.get("/report")
    def lesson_report() -> Response:
        with party.locked():
            lesson = lessons.lesson_of(party)
        with slow_work_lock:
            return json_response(lessons.report(lesson))
