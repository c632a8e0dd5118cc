"""The recordings on disk: a line for each step, with only what that step changed.

`then` maps a kind of message to the connections that share a change, and so to that change.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).with_name("recorded")
STORAGE = FOLDER / "storage.json"
GONE = "<gone>"


def names():
    return sorted(path.stem for path in FOLDER.glob("*.jsonl"))


def save(name, history):
    """`history` is a list of (step, the state after it), and `load` gives the same back."""
    lines, before = [], {}
    for step, state in history:
        line = {**step, "then": _shared_changes(before, state)}
        lines.append(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n")
        before = state
    (FOLDER / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")


def load(name):
    history, state = [], {}
    for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        step = json.loads(line)
        state = {who: known for who, known in state.items() if who != step.get("drop")}
        for kind, groups in step.pop("then").items():
            for group, change in groups.items():
                state = _changed(state, {who: {kind: change} for who in group.split()})
        history.append((step, state))
    return history


def _shared_changes(before, after):
    then = {}
    for who, known in after.items():
        for kind, change in _change(before.get(who, {}), known).items():
            then.setdefault(kind, {}).setdefault(json.dumps(change), []).append(who)
    return {
        kind: {" ".join(group): json.loads(change) for change, group in groups.items()}
        for kind, groups in then.items()
    }


def _change(before, after):
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    differing = [key for key in after if key not in before or before[key] != after[key]]
    change = {key: _change(before.get(key), after[key]) for key in differing}
    return change | {key: GONE for key in before if key not in after}


def _changed(before, change):
    if not (isinstance(before, dict) and isinstance(change, dict)):
        return change
    after = before | {key: _changed(before.get(key), each) for key, each in change.items()}
    return {key: value for key, value in after.items() if value != GONE}
