"""How long a pupil's vote takes in a classroom of 4 tables, and of 40.

Beside the voters' table, groups of five play Imposter from a vocabulary list, with typed clues and
remarks that go through the filter. A pupil moves within a second of being awaited, which is far
quicker than a real one. The teacher's screen follows every table, and fetches the evening whenever
it has changed, as the real page does.
"""

import json
import selectors
import time
from contextlib import ExitStack
from random import Random
from statistics import median

from tests.bench.raw_client import Link, add_tables
from tests.bench.report import milliseconds, p99, ratio_row, spread, verdict
from tests.bench.servers import installed_command
from tests.bench.voting_table import VotingTable
from tests.support.raw_clients import as_host, fetch
from tests.support.servers import Command

PUPILS_IN_A_GROUP, WORDS = 5, 60
SECONDS = {4: 20, 40: 60}  # by the number of tables. A minute takes in a second game.
P99_SECONDS, WORST_SECONDS = 0.025, 0.1
MOVES = ("ready", "clue", "vote", "guess", "call_vote", "move_on")


def measure(_options):
    medians = {}
    for tables, seconds in SECONDS.items():
        delays, games = _lesson(tables, seconds)
        medians[tables] = median(delays)
        worst = max(delays)
        figure = f"{len(delays)} votes: {spread(delays)}, worst {milliseconds(worst)}"
        is_met = p99(delays) < P99_SECONDS and worst <= WORST_SECONDS
        target = verdict("p99 under 25 ms, worst at most 100 ms", is_met)
        yield f"Vote in a classroom of {tables} tables", figure, target
        yield "  games finished meanwhile", str(games), ""
    yield ratio_row("Median at 40 tables against 4", medians[40] / medians[4], 1.5)


def _lesson(tables, seconds):
    with Command(command=installed_command()) as server, ExitStack() as stack:
        voters = stack.enter_context(VotingTable(server))
        teacher, codes = stack.enter_context(Link(server.port)), add_tables(server, tables - 1)
        names = [f"Pupil {number}" for number in range(len(codes) * PUPILS_IN_A_GROUP)]
        _set_up(server, teacher, codes[0], names)
        pupils = [stack.enter_context(Link(server.port)) for _ in names]
        for number, (pupil, name) in enumerate(zip(pupils, names, strict=True)):
            pupil.do("join", table=codes[number // PUPILS_IN_A_GROUP], name=name)
        with voters.timing() as delays:
            teacher.do("deal_all")
            games = _Class(server, teacher, pupils).play(seconds)
    return delays, games


def _set_up(server, teacher, code, names):
    teacher.do("host", key=server.key)
    teacher.do("settings", vote_seconds=3600)  # or autoplay would close the voters' vote
    teacher.do("classroom", on=True, names=names)
    teacher.do("show_table", table=code)
    rows = "".join(f"mot{number}\tthe meaning of word {number}\n" for number in range(WORDS))
    path = f"/lists?table={code}&name=French&reading=meanings"
    assert fetch(server, path, rows.encode(), as_host(server)).status == 200
    teacher.do("settings", preset="imposter", clue_style="typed")
    teacher.do("share_settings")
    teacher.do("follow")


class _Class:
    def __init__(self, server, teacher, pupils):
        self._server, self._teacher, self._pupils = server, teacher, pupils
        self._rng, self._revision = Random(0), None
        self._due, self._moved, self._finished = {}, {}, set()

    def play(self, seconds):
        """Returns how many games were finished."""
        until = time.perf_counter() + seconds
        with selectors.DefaultSelector() as selector:
            for link in (self._teacher, *self._pupils):
                selector.register(link, selectors.EVENT_READ)
            while (now := time.perf_counter()) < until:
                for key, _ in selector.select(0.05):
                    for payload in key.fileobj.read():
                        self._receive(key.fileobj, json.loads(payload))
                for pupil in [each for each, at in self._due.items() if at <= now]:
                    del self._due[pupil]
                    self._move(pupil)
        return len(self._finished)

    def _receive(self, link, message):
        assert message.get("code") in (None, "stale"), message
        if message["type"] == "overview" and message["evening_revision"] != self._revision:
            self._revision = message["evening_revision"]
            answer = fetch(self._server, "/memory?part=evening", None, as_host(self._server))
            assert answer.status == 200
        elif message["type"] == "view" and link is not self._teacher:
            link.view = message
            if message["winner"]:
                self._finished.add((message["table"], message["game"]))
            if self._moved.get(link) != message["step"]:
                self._due.setdefault(link, time.perf_counter() + self._rng.random())

    def _move(self, pupil):
        view = pupil.view
        seat, step = view["you"]["seats"][0], view["step"]
        can = seat.get("can", ())
        if not (move := next((each for each in MOVES if each in can), None)):
            return
        self._moved[pupil] = step
        text = f"it is a little like {seat['id']} and {step}"
        if "say" in can:
            pupil.write(pupil.encode({"type": "say", "step": step, "text": text}))
        target = seat.get("targets", [None])[0]
        pupil.write(pupil.encode({"type": move, "step": step, "text": text, "target": target}))
