"""Today's server is sent what release 1.0 was sent, and must answer as 1.0 did."""

from contextlib import closing
from functools import cache

import pytest

from spyhost.game import points
from tests.compat import recordings
from tests.compat.comparing import differences, fields_of
from tests.compat.connections import Socket
from tests.compat.draws import scripted_server
from tests.compat.stage import Stage, check_order

pytestmark = pytest.mark.usefixtures("no_errors_logged")


@cache
def fields_of_1_0():
    states = [state for name in recordings.names() for _, state in recordings.load(name)]
    # A part that a step did not change is the same object, and is walked only once.
    parts = {id(known): known for state in states for known in state.values()}
    return {field for known in parts.values() for field in fields_of(known)}


def replay(name, alter=lambda state: None):
    with scripted_server() as server, closing(Stage(server)) as stage:
        for line, (step, then) in enumerate(recordings.load(name), start=1):
            now = stage.perform(step)
            alter(now)
            found = [
                difference
                for who in then | now
                for difference in differences(
                    then.get(who, {}), now.get(who, {}), fields_of_1_0(), where=who
                )
            ]
            assert not found, "\n".join([f"{name}.jsonl, line {line}: {step}", *found])


@pytest.mark.parametrize("name", recordings.names())
def test_the_server_says_what_1_0_said(name):
    replay(name)


def test_the_recordings_hold_every_message_phase_and_winner_of_1_0():
    history = [entry for name in recordings.names() for entry in recordings.load(name)]
    sent = {step["send"]["type"] for step, _ in history if "send" in step}
    views = [state["tv"]["view"] for _, state in history]
    assert len(sent - {"dance"}) == 35
    assert len({view["phase"] for view in views}) == 7
    assert {view["winner"] for view in views} == {None, "civilians", "spies", "white"}


def test_a_changed_rule_is_caught(monkeypatch):
    monkeypatch.setitem(points.FOR_A_WIN, "white", 7)
    with pytest.raises(AssertionError, match=r"players\.\[1\]\.score was 6, and is 7"):
        replay("undercover_right_guess")


def on_the_big_screen(change):
    def alter(state):
        state["tv"]["view"] = change(state["tv"]["view"])

    return alter


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda view: {k: v for k, v in view.items() if k != "speaker"}, "speaker .* is missing"),
        (lambda view: view | {"round": view["round"] + 1}, "round was 0, and is 1"),
        (lambda view: view | {"round": False}, "round was 0, and is False"),
        (lambda view: view | {"locked": False}, "locked was absent"),
        (lambda view: view | {"order": view["order"][::-1]}, "order was"),
        (lambda view: view | {"result": view["result"] and {"votes": {"p9": 1}}}, "p9 was absent"),
    ],
)
def test_a_changed_view_is_caught(change, complaint):
    with pytest.raises(AssertionError, match=complaint):
        replay("show_of_hands", on_the_big_screen(change))


def test_added_fields_are_welcome_even_under_names_that_1_0_uses_elsewhere(monkeypatch):
    receive = Socket.receive
    added = {"news": [{"number": 7, "table": "BBBB", "token": "t", "themes": [{"id": 1}]}]}
    monkeypatch.setattr(Socket, "receive", lambda socket: added | receive(socket))
    replay("claims")


@pytest.mark.parametrize("later", [{"version": 4}, {"version": 6, "step": 1}, {"step": 3}])
def test_views_out_of_order_are_caught(later):
    view = {"version": 5, "step": 2, "players": [], "setup": {}}
    check_order(view, view | {"version": 9, "step": 7})
    with pytest.raises(AssertionError):
        check_order(view, view | later)
