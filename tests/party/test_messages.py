"""What holds for every message: who may send it, its `ref`, and its `step`."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from tests.party.helpers import column, refused, start
from tests.support.messages import TAGS

INTERFACE = (Path(__file__).parents[2] / "docs" / "interface.md").read_text(encoding="utf-8")

EVERYONE = {"stranger", "watcher", "claimant", "guest", "promoted", "screen"}
NEWCOMERS = {"stranger"}
SEATS = {"guest", "promoted"}
HOSTS = {"promoted", "screen"}
SCREEN = {"screen"}

# type -> who may send it, and well-formed fields. p3 is a third player's seat.
SENDERS = {
    "ping": (EVERYONE, {}),
    "peek": (EVERYONE, {"table": "?"}),
    "follow": (EVERYONE - NEWCOMERS, {}),
    "join": (NEWCOMERS, {"table": "?", "name": "Zed"}),
    "claim": (NEWCOMERS, {"table": "?", "name": "Cy"}),
    "resume": (NEWCOMERS, {"token": "?"}),
    "watch": (NEWCOMERS, {"table": "?"}),
    "host": (NEWCOMERS, {"key": "?"}),
    "ready": (SEATS, {"step": 0}),
    "ask_for_new_words": (SEATS, {"step": 0}),
    "clue": (SEATS, {"step": 0, "text": "warm"}),
    "draft": (SEATS, {"step": 0, "text": "wa"}),
    "vote": (SEATS, {"step": 0, "target": "p3"}),
    "hunch": (SEATS, {"step": 0, "target": "p3"}),
    "choose": (SEATS, {"step": 0, "target": "p3"}),
    "guess": (SEATS, {"step": 0, "text": "Tea"}),
    "add_seat": (SEATS, {"name": "Cy"}),
    "claim_seat": (SEATS, {"name": "Cy"}),
    "leave": (SEATS | {"claimant"}, {}),
    "choose_badge": (SEATS, {"badge": 19}),
    "look": (SEATS, {}),
    "switch_table": (SEATS, {"table": "?"}),
    "next": (HOSTS, {"step": 0}),
    "rename": (HOSTS, {"player": "p3", "name": "Zed"}),
    "settings": (HOSTS, {"preset": "undercover"}),
    "deal": (HOSTS, {"step": 0}),
    "keep_words": (HOSTS, {}),
    "abandon": (HOSTS, {"step": 0}),
    "hands": (HOSTS, {"step": 0, "targets": []}),
    "remove": (HOSTS, {"player": "p3"}),
    "accept_guess": (HOSTS, {"step": 0}),
    "more_clues": (HOSTS, {"step": 0}),
    "strike_clue": (HOSTS, {"round": 1, "player": "p3", "text": "warm"}),
    "add_stand_in": (HOSTS, {}),
    "let_back_in": (HOSTS, {}),
    "lock": (HOSTS, {"locked": True}),
    "pause": (HOSTS, {"paused": True}),
    "answer_claim": (HOSTS, {"number": 0, "approve": True}),
    "one_phone": (HOSTS, {"names": []}),
    "reset_scores": (HOSTS, {}),
    "toggle": (HOSTS, {"setting": "twists", "value": "judge", "on": True}),
    "end_match": (HOSTS, {"step": 0}),
    "show_podium": (HOSTS, {"step": 0}),
    "promote": (SCREEN, {"player": "p3"}),
    "show_table": (SCREEN, {"table": "?"}),
    "add_table": (SCREEN, {}),
    "split_table": (SCREEN, {"table": "?"}),
    "move_player": (SCREEN, {"table": "?", "player": "p3", "to": "?"}),
    "close_table": (SCREEN, {"table": "?"}),
    "group_tables": (SCREEN, {"size": 5}),
    "share_settings": (SCREEN, {}),
    "deal_all": (SCREEN, {}),
    "use_list": (SCREEN, {"name": "?"}),
    "delete_list": (SCREEN, {"name": "?"}),
    "forget": (SCREEN, {}),
    "use_address": (SCREEN, {"address": "?"}),
    "wifi": (SCREEN, {"name": "Home"}),
}
WITH_A_STEP = [kind for kind in SENDERS if "step" in SENDERS[kind][1]]


@pytest.fixture
def senders(room):
    promoted, guest, _ = room.seat(3).phones
    room.host.do("promote", player=promoted.id)
    return {
        "stranger": room.connect(),
        "watcher": start(room, "watch", table=room.server.code),
        "claimant": start(room, "claim", table=room.server.code, name="Ana"),
        "guest": guest,
        "promoted": promoted,
        "screen": room.host,
    }


def test_every_message_is_documented_and_tested_here():
    assert sorted(TAGS) == sorted(SENDERS)
    assert [kind for kind in TAGS if f"`{kind}`" not in INTERFACE] == []
    assert sorted(re.findall(r"`(\w+)` †", INTERFACE)) == sorted(WITH_A_STEP)


@pytest.mark.parametrize("kind", TAGS)
def test_a_message_is_open_to_its_senders_and_changes_nothing_from_others(room, senders, kind):
    allowed, fields = SENDERS[kind]
    code = "not_now" if allowed == NEWCOMERS else "not_allowed"
    before = room.view
    for sender in sorted(EVERYONE - allowed):
        assert senders[sender].refusal(kind, **fields) == code, sender
    assert room.view == before
    for sender in sorted(allowed):
        answer = senders[sender].refusal(kind, **fields)
        assert answer not in (code, "bad_message", "server_error"), sender


def test_nobody_moves_for_a_seat_on_another_phone(room, senders):
    room.deal()
    for sender in ("guest", "promoted", "screen", "claimant", "watcher"):
        for kind in ("ready", "clue", "draft", "vote", "hunch", "choose", "guess"):
            fields = SENDERS[kind][1] | {"step": room.view["step"], "seat": "p3"}
            assert senders[sender].refusal(kind, **fields) == "not_allowed"
    assert senders["promoted"].refusal("leave", seat="p3") == "not_allowed"


def test_a_connection_starts_only_with_a_known_code_token_or_key(room):
    client, key = room.connect(), room.server.key
    for kind in ("join", "claim", "watch", "peek", "host"):
        assert client.refusal(kind, table="AAAA", name="Ana", key=key) == "no_table"
    assert client.refusal("resume", token=key) == "bad_token"
    assert client.refusal("host", key="") == client.refusal("host", key=key[1:]) == "bad_key"
    client.do("watch", table=room.server.code.lower())


@pytest.mark.parametrize(
    "message",
    [
        {"type": "dance"},
        {"type": "deal"},
        {"type": "deal", "step": "0"},
        {"type": "lock", "locked": 1},
        {"type": "settings", "preset": "other"},
        {"type": "settings", "spies": -1},
        {"type": "settings", "seats": 11},
        {"type": "settings", "match": 21},
        {"type": "settings", "twists": ["werewolf"]},
        {"type": "settings", "twists": ["surprise", "judge"]},
        {"type": "settings", "seats": 21},
        {"type": "group_tables", "size": 2},
        {"type": "settings", "clue_seconds": 3601},
        {"type": "settings", "white": True, "language": "xx"},
        {"type": "settings", "white": True, "themes": ["food", "no such theme"]},
    ],
    ids=str,
)
def test_a_missing_or_wrong_field_refuses_the_whole_message(room, message):
    assert room.host.refusal(None, **message) == "bad_message"
    room.host.do("lock", locked=False, unknown="fields are ignored")
    assert room.view == room.host.messages[0]


def test_an_answer_comes_once_and_after_the_welcome_and_view_that_it_caused(room):
    phone = room.connect()
    for message in [
        {"type": "join", "table": room.server.code, "name": "Ana", "ref": 70},
        {"type": "rename", "player": "p1", "name": "Anna"},
        {"type": "deal", "step": 0, "ref": 0},
        {"type": "deal", "step": 0},
        {"type": "leave", "ref": -5},
    ]:
        phone.socket.send(json.dumps(message))
    phone.sync()
    assert [(each["type"], each.get("ref")) for each in phone.messages[:-1]] == [
        *[("welcome", None), ("view", None), ("ok", 70)],
        ("view", None),
        ("error", 0),
        ("error", None),
        *[("bye", None), ("view", None), ("ok", -5)],
    ]


def test_any_other_step_than_the_current_one_is_stale(room, senders):
    step = room.deal().view["step"]
    for kind in WITH_A_STEP:
        for other in (step - 1, step + 1):
            fields = SENDERS[kind][1] | {"step": other}
            assert senders["promoted"].refusal(kind, **fields) == "stale"


def test_a_double_tap_acts_once(room):
    view = room.seat(3).deal().advance_to("clues").view
    speaker = room.phone(view["speaker"])
    assert [speaker.refusal("next", step=view["step"]) for _ in range(2)] == [None, "stale"]
    assert room.view["speaker"] == view["order"][1]


def test_simultaneous_votes_all_count(room):
    step = room.seat(12).deal().advance_to("vote").view["step"]
    for phone in room.phones:
        target = "p2" if phone.id == "p1" else "p1"
        phone.socket.send(json.dumps({"type": "vote", "step": step, "target": target}))
    assert room.host.wait(lambda: room.host.view["result"])["votes"] == {"p1": 11, "p2": 1}


def test_version_grows_with_every_change_and_step_with_a_new_phase_speaker_or_deal(room):
    room.seat(4, preset="undercover").deal().deal().phones[0].move("ready")
    room.vote_out(room.with_role("white")[0]).join("Late")
    room.advance_to("clues").host.move("abandon")
    assert refused(room.host, "next") == "not_now"
    assert column(room.view, "status") == ["waiting"] * 5

    views = [message for message in room.host.messages if message["type"] == "view"]
    for before, after in pairwise(views):
        moved_on = any(before[field] != after[field] for field in ("phase", "speaker", "game"))
        assert after["version"] == before["version"] + 1
        assert after["step"] == before["step"] + moved_on
