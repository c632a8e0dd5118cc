"""A short soak has no findings, and a fault planted in the server or its messages is one."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.bench.raw_client import add_tables, compact
from tests.soak import long_run
from tests.soak.mix import EVENTFUL, USUAL
from tests.soak.model.deal import TWISTS
from tests.soak.room import Room
from tests.support.servers import Command

SECONDS = 600
MOST_GAMES = 3000  # play stops sooner at a finding, or once every event has come up
UNTIMED = replace(USUAL, timed=0, sizes=((3, 1), (4, 1), (5, 1)))
COMMON_EVENTS = (
    *("games", "drops", "half-open sockets", "double taps", "votes at the same instant"),
    *("changes searched", "messages over plain HTTP", "moves on a shared phone"),
    *("points", "remarks", "calls"),
    *("breaks", "returns"),
)
RARE_EVENTS = (
    *(f"clues {style}" for style in ("spoken", "typed", "together")),
    *(f"twist {twist}" for twist in (*TWISTS, "surprise")),
    *(f"reveals {kind}" for kind in ("tie", "judged", "avenged", "guessed", "removed")),
    *(f"claims {how}" for how in ("approved", "denied", "by a friend", "by a new phone")),
    *("Imposter won by white", "ghost ballots", "heartbroken", "last words", "hunches", "podiums"),
    *("removals of someone out", "ballots that changed phone", "dead tokens tried", "looks"),
    *(f"{talk} on a shared phone" for talk in ("points", "remarks", "calls")),
    *("votes opened by calls", "remarks struck", "illegal talk"),
    *("votes for the wrong seat", "new words asked for", "deals without the unready"),
    *(f"{what} in a match" for what in ("breaks", "returns")),
    *(f"{what} on a shared phone" for what in ("breaks", "returns")),
)
TIMED_EVENTS = (
    *(f"timers run out, {step}" for step in ("clue", "talk", "vote")),
    "drafts sent by a timer",
)
LEAKING_SERVER = """
from spyhost.game import machine
from tests.soak import instrumented_server

kept, deal = [], machine.deal
machine.deal = lambda *given: kept.extend(object() for _ in range(20)) or deal(*given)
instrumented_server.main()
"""
slow = pytest.mark.slow


@pytest.fixture(scope="module")
def new_room():
    with Command() as server:
        codes = add_tables(server, 20)
        yield lambda mix, tables: Room(
            server, [codes.pop() for _ in range(tables)], mix, seed=1, seconds=SECONDS
        )
        assert server.errors == ""


@pytest.mark.parametrize(
    ("mix", "tables", "events"),
    [
        (replace(EVENTFUL, disruption=0.15, polling=0.15), 2, COMMON_EVENTS),
        pytest.param(EVENTFUL, 2, RARE_EVENTS, marks=slow),
        pytest.param(replace(USUAL, timed=1, sizes=((3, 1),)), 8, TIMED_EVENTS, marks=slow),
        pytest.param(replace(UNTIMED, sizes=((20, 1),)), 1, ("games of 20",), marks=slow),
    ],
    ids=["common events", "rare events", "timers", "twenty players"],
)
def test_games_have_no_findings(new_room, mix, tables, events):
    with new_room(mix, tables) as room:
        room.play(MOST_GAMES, until=events)
    assert room.findings == []
    assert [event for event in events if not room.tally[event]] == []


def short_run(**options):
    return long_run.run(4, 120, 1, seconds=SECONDS, mix=UNTIMED, leave_half_open=False, **options)


@slow
def test_the_servers_resources_stay_level():
    outcome = short_run()
    assert (outcome.findings, outcome.figures["games"]) == ([], 120)


@slow
def test_objects_that_the_server_keeps_are_found():
    [finding] = short_run(command=(sys.executable, "-c", LEAKING_SERVER)).findings
    assert "live objects grew" in finding


@pytest.mark.parametrize(
    ("kind", "planted", "complaint"),
    [
        ("view", lambda table: {"round": 99}, "wrong round"),
        ("view", lambda table: {"spy": next(iter(table.game.still_in))}, "leak of a player's id"),
        ("view", lambda table: {"link": table.seating.phones[0].token}, "leak of a token"),
        ("view", lambda table: {"hint": "spy"}, "leak of a role"),
        ("view", lambda table: {"hint": "Zq0x"}, "leak of a clue"),
        ("view", lambda table: {"pointing": {"p1": "p2"}}, "wrong pointing"),
        ("change", lambda table: {"hint": table.game.deal.civilian_word}, "leak of a word"),
    ],
)
def test_a_field_planted_in_messages_is_found(new_room, kind, planted, complaint):
    def tamper(text):
        message, [table] = json.loads(text), room.tables
        if message["type"] != kind or not table.game:
            return text
        view = message.get("view", message)
        view |= planted(table)
        if "you" in view:
            view["you"] = view.pop("you")  # which has to stay last
        return compact(message).decode()

    with new_room(replace(UNTIMED, changes=kind == "change", polling=0), 1) as room:
        room.tamper = tamper
        room.play(1)
    [finding] = room.findings
    assert complaint in finding.partition("\n")[0]


def test_the_model_imports_nothing_of_the_product():
    files = Path(__file__).with_name("model").glob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    imported = re.findall(r"^\s*(?:from|import) (spyhost|tests\.\w+\.\w+)", source, re.MULTILINE)
    assert set(imported) == {"tests.soak.model", "tests.soak.finding"}
