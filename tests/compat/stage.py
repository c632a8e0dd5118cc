"""Performs one step against a server, and says what every connection then knows.

A step is one of these. `closes` names the connections that the server is to end because of it.

    {"by": "Ana", "send": {"type": "ready", "step": 1}}    opens the connection if it is new
    {"by": "Ana", "text": "not JSON"}
    {"by": "Ana", "spaces": 9000}                          expects no answer
    {"open": "Ana", "over": "poll"}
    {"drop": "Ana"}
    {"http": "POST /slips", "body": "...", "headers": {...}}
    {"wait": 10}
    {"stop": true}
"""

import json
from collections import defaultdict

from tests.compat.aliases import Aliases
from tests.compat.connections import Poller, Socket, fetch

REF, SYNC_REF = 1, 2
KEPT = ("welcome", "bye", "network", "overview", "closed")  # the latest of each, besides the view


class Stage:
    def __init__(self, server):
        self._server = server
        self._aliases = Aliases(server)
        self._connections = {}
        self._known = {}  # connection -> kind of message -> the latest, with aliases
        self._views = {}  # connection -> its latest view, as it came
        self._steps = defaultdict(list)  # table -> each `step` so far; a recording has the index

    def perform(self, step):
        """Each connection's latest `view`, `you`, `bye` and so on, and the step's `answer`."""
        closing = step.get("closes", [])
        answer = self._act(self._aliases.reveal(step))
        for name in closing:
            self._read_until(name, lambda message: message["type"] == "closed")
            self._connections.pop(name).close()
        if "stop" not in step:
            self._server.skip(0)  # followers are told on the beat
            sender = step.get("by")
            at_the_answer = self._views.get(sender)
            self._sync()
            assert self._views.get(sender) is at_the_answer, "a view came after its `ok`"
        state = {name: dict(known) for name, known in self._known.items() if known}
        self._aliases.forget_claims_but(str([known.get("you") for known in state.values()]))
        return state | {"answer": {"is": self._aliases.hide(answer)}}

    def close(self):
        for connection in self._connections.values():
            connection.close()

    def _act(self, step):
        match step:
            case {"by": name, "send": message}:
                if isinstance(message.get("step"), int):
                    message["step"] = self._steps[self._views[name]["table"]][message["step"]]
                return self._ask(name, json.dumps({**message, "ref": REF}))
            case {"by": name, "spaces": count}:
                self._connections[name].send(" " * count)
            case {"by": name, "text": text}:
                return self._ask(name, text)
            case {"open": name, "over": transport}:
                self._open(name, {"poll": Poller, "socket": Socket}[transport])
            case {"drop": name}:
                self._drop(name)
            case {"http": line}:
                return fetch(self._server.port, *line.split(), step["body"], step["headers"])
            case {"wait": seconds}:
                for _ in range(seconds):  # one long jump would count as the laptop sleeping
                    self._server.skip(1)
            case {"stop": True}:
                self._server.stop()
            case _:
                raise ValueError(f"not a step: {step}")
        return None

    def _open(self, name, transport):
        self._connections[name], self._known[name] = transport(self._server.port), {}

    def _ask(self, name, text):
        if name not in self._connections:
            self._open(name, Socket)
        self._connections[name].send(text)
        return self._read_until(name, _is_answer)

    def _drop(self, name):
        self._connections.pop(name).close()
        del self._known[name]
        seats = {seat["id"] for seat in self._views.pop(name)["you"]["seats"]}

        def shows_them_away(message):
            players = message["players"] if message["type"] == "view" else []
            return seats <= {player["id"] for player in players if not player["online"]}

        self._read_until(next(iter(self._connections)), shows_them_away)

    def _sync(self):
        for connection in self._connections.values():
            connection.send(json.dumps({"type": "ping", "ref": SYNC_REF}))
        for name in self._connections:
            answer = self._read_until(name, _is_answer)
            assert (answer["type"], answer.get("ref")) == ("ok", SYNC_REF), (name, answer)

    def _read_until(self, name, is_last):
        while True:
            message = self._connections[name].receive()
            if message["type"] == "view":
                self._note_view(name, message)
            elif message["type"] in KEPT:
                self._known[name][message["type"]] = self._aliases.hide(message)
            if is_last(message):
                return message
            assert message["type"] != "closed", f"{name} was cut off: {message}"

    def _note_view(self, name, view):
        before, self._views[name] = self._views.get(name), view
        if before and before["table"] == view["table"]:
            check_order(before, view)
        steps = self._steps[view["table"]]
        if view["step"] not in steps:
            steps.append(view["step"])
        public = self._aliases.hide(view | {"step": steps.index(view["step"])})
        del public["version"]
        self._known[name] |= {"you": public.pop("you"), "view": public}


def check_order(before, view):
    """Holds `version` and `step` to their meaning, since their values are not recorded."""
    assert view["step"] >= before["step"], "`step` went back"
    assert view["version"] >= before["version"], "`version` went back"
    if any(view[field] != before[field] for field in ("step", "players", "setup")):
        assert view["version"] > before["version"], "the table changed, and `version` did not"


def _is_answer(message):
    return message["type"] in ("ok", "error")
