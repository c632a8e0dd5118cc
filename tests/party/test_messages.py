"""What holds for every message: who may send it, its `ref`, and its `step`."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import structs

from spyhost.wire import requests
from tests.support.messages import TAGS

INTERFACE = (Path(__file__).parents[2] / "docs" / "interface.md").read_text(encoding="utf-8")


OPEN_TO = {
    "stranger watcher claimant guest promoted screen": "ping peek",
    "watcher claimant guest promoted screen": "follow",
    "stranger": "join claim resume watch host",
    "claimant guest promoted": "leave",
    "guest promoted": """ready ask_for_new_words clue draft vote hunch choose guess add_seat
        claim_seat choose_badge look switch_table point say call_vote move_on react sit_out
        offer_words own_words take_back_words read_words strike_words turn_card""",
    "promoted screen": """next rename settings toggle deal keep_words abandon hands accept_guess
        more_clues strike_clue add_stand_in remove let_back_in lock pause answer_claim one_phone
        strike_remark reset_scores end_match show_podium deal_again hand_over""",
    "screen": """promote show_table add_table split_table move_player close_table group_tables
        share_settings deal_all use_list delete_list forget new_evening approve_all_claims
        use_address wifi show_recap merge_members
        rename_member forget_member forget_members new_season
        name_collection name_reader keep_collection empty_collection
        classroom eyes_front end_lesson filter typed_texts strike_text""",
}
SENDERS = {kind: senders.split() for senders, kinds in OPEN_TO.items() for kind in kinds.split()}

# A well-formed value for each required field. p3 is a third player's seat.
VALUES = {"step": 0, "player": "p3", "target": "p3", "targets": [], "name": "Zed", "names": []}
VALUES |= {"badge": 19, "round": 1, "number": 0, "size": 5, "setting": "twists", "value": "judge"}
VALUES |= dict.fromkeys(["table", "to", "token", "key", "address", "text", "member", "into"], "?")
VALUES |= {"words": ["Tea", "Coffee"], "offer": "?", "title": "Jo"}
VALUES |= {"reaction": "clap", "kind": "clue", "game": 0}
VALUES |= dict.fromkeys(["locked", "paused", "approve", "on", "out"], True)
FIELDS = {
    tag: {each.name: VALUES[each.name] for each in structs.fields(kind) if each.required}
    for tag, kind in zip(TAGS, get_args(requests.Request), strict=True)
}
WITH_A_STEP = [kind for kind in TAGS if "step" in FIELDS[kind]]


@pytest.fixture
def senders(room):
    promoted, guest, _ = room.seat(3).phones
    room.host.do("promote", player=promoted.id)
    return {
        "stranger": room.connect(),
        "watcher": room.introduce("watch", table=room.server.code),
        "claimant": room.claim("Ana"),
        "guest": guest,
        "promoted": promoted,
        "screen": room.host,
    }


def test_every_message_is_documented_and_tested_here():
    assert sorted(TAGS) == sorted(SENDERS)
    assert [kind for kind in TAGS if f"`{kind}`" not in INTERFACE] == []
    assert set(re.findall(r"`(\w+)` †", INTERFACE)) == set(WITH_A_STEP)


@pytest.mark.parametrize("kind", TAGS)
def test_a_message_is_open_to_its_senders_and_changes_nothing_from_others(room, senders, kind):
    allowed, fields = set(SENDERS[kind]), FIELDS[kind]
    code = "not_now" if allowed == {"stranger"} else "not_allowed"
    before = room.view
    for sender in sorted(senders.keys() - allowed):
        assert senders[sender].refusal(kind, **fields) == code, sender
    assert room.view == before
    for sender in sorted(allowed):
        answer = senders[sender].refusal(kind, **fields)
        assert answer not in (code, "bad_message", "server_error"), sender


def test_nobody_moves_for_a_seat_on_another_phone(room, senders):
    room.deal()
    for sender in ("guest", "promoted", "screen", "claimant", "watcher"):
        for message in get_args(requests.FromSeat | requests.TableTalk):
            kind = message.__struct_config__.tag
            fields = FIELDS[kind] | {"step": room.view["step"], "seat": "p3"}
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
        phone.send_text(json.dumps(message))
    assert [(each["type"], each.get("ref")) for each in phone.messages] == [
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
            fields = FIELDS[kind] | {"step": other}
            assert senders["promoted"].refusal(kind, **fields) == "stale"


def test_a_double_tap_acts_once(room):
    view = room.seat(3).deal().advance_to("clues").view
    speaker = room.phone(view["speaker"])
    assert [speaker.refusal("next", step=view["step"]) for _ in range(2)] == [None, "stale"]
    assert room.view["speaker"] == view["order"][1]


def test_simultaneous_votes_all_count(socket_room):
    step = socket_room.seat(12).deal().advance_to("vote").view["step"]
    for phone in socket_room.phones:
        target = "p2" if phone.id == "p1" else "p1"
        phone.send_text(json.dumps({"type": "vote", "step": step, "target": target}))
    result = socket_room.host.wait(lambda: socket_room.host.view["result"])
    assert result["votes"] == {"p1": 11, "p2": 1}


def test_a_pages_new_connection_ends_its_old_one(room):
    tabs = [room.introduce("host", key=room.server.key, page=letter * 16) for letter in "aba"]
    assert [tab.closed for tab in tabs] == [True, False, False]


def test_a_ballot_from_an_older_connection_never_undoes_a_newer_one(room):
    old = room.seat(4).deal().advance_to("vote").phones[0]
    step, new = room.view["step"], room.introduce("resume", token=old.token)
    new.do("vote", step=step, target="p3")
    new.close()
    assert old.refusal("vote", step=step, target="p2") == "stale"
    assert old.seat["vote"] == "p3"
    room.deal().advance_to("vote")
    old.move("vote", target="p2")


def test_changing_table_is_no_way_round_the_limit_on_wrong_codes(room):
    phone = room.join("Max")
    answers = [phone.refusal("switch_table", table="AAAA") for _ in range(31)]
    assert answers == ["no_table"] * 30 + ["too_fast"]
