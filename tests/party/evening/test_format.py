"""What is stored of an evening tells no secret, opens in later releases, and is never trusted."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from spyhost.party.evening import saving
from tests.party.evening.restarts import (
    games_in_the_season,
    memory_of,
    names_by_table,
    open_file,
    started,
    take,
)
from tests.party.helpers import VERSION_1, call, controls, scores, win
from tests.party.test_any_sequence import check_the_seating

SAMPLE = json.loads((Path(__file__).parents[2] / "data" / "memory-2.json").read_bytes())
TOKEN_OF_ANA = "the-token-of-ana"


def on_the_sample_evening():
    new = started()
    party = new.server.party
    party.wall_clock = party.club.now = lambda: SAMPLE["evening"]["changed_at"] + 60
    return new


def stored(room):
    answers = [call(room.server, f"/memory{it}") for it in ("", "?part=evening", "?part=rest")]
    return [(it.data, it.headers["Memory-Revision"], it.headers["Evening-Order"]) for it in answers]


def test_the_stored_text_is_the_same_in_every_phase_whatever_the_secrets(room):
    """Each deal has other words and roles, and so other ballots, yet the text never changes."""
    win(room.seat(6, preset="undercover", white=False, spies=1, match=3), "spies")
    room.host.do("settings", white=True, clue_style="typed")
    texts, secrets, table = set(), set(), room.deal().server.table
    picker, first = table.play.words.picker, stored(room)
    for _ in range(3):
        room.server.skip(5)
        with patch.object(picker, "release", picker._held.pop):  # swapped, and not thrown away
            room.deal()
        [white], [spy] = room.with_role("white"), room.with_role("spy")
        secrets.add((table.play.game.civilian_word, white, spy))
        steps = [
            lambda: room.advance_to("clues").give_clues(),
            lambda: room.advance_to("vote").vote({spy: white}),  # noqa: B023
            lambda: room.vote_out(white),  # noqa: B023
            lambda: room.advance_to("guess"),
            lambda: room.phone(white).move("guess", text="wrong"),  # noqa: B023
        ]
        for step in [lambda: None, *steps]:
            step()
            texts.add((room.view["phase"], stored(room) == first))
    assert len(secrets) == 3
    assert texts == {(phase, True) for phase in ("words", "clues", "vote", "reveal", "guess")}


def test_no_ballot_copies_anything_and_a_tick_copies_only_what_changed(room):
    room.seat(4).host.do("add_table")
    [spy] = room.deal().with_role("spy")
    room.advance_to("vote").host.do("follow")
    with patch.object(saving, "of_table", wraps=saving.of_table) as of_table:
        room.vote_out(spy)
        assert of_table.call_count == 0
        room.server.skip(1)
        room.server.skip(1)
        assert of_table.call_count == 1


def test_version_1_becomes_version_2_and_leaves_the_evening_alone(room):
    before = memory_of(room.seat(2))["evening"]
    after = memory_of(take(room, VERSION_1 | {"evening": SAMPLE["evening"]}))
    assert after == VERSION_1 | {"version": 2, "club": {}, "evening": after["evening"]}
    assert (after["evening"]["id"], names_by_table(room)) == (before["id"], [["Ana", "Bo"]])


def test_the_stored_sample_of_version_2_opens_whole():
    new = take(on_the_sample_evening(), SAMPLE)
    kept = memory_of(new)
    for memory in (kept, expected := deepcopy(SAMPLE)):
        del memory["evening"]["order"]
        for table in memory["evening"]["tables"]:
            table["phones"] = [phone | {"turn": 0} for phone in table["phones"]]
    assert kept == expected
    ana = new.introduce("resume", token=TOKEN_OF_ANA)
    assert (ana.id, ana.view["interrupted"], ana.view["match"]["played"]) == ("p1", True, 1)
    assert (games_in_the_season(new), controls(new.host)["kept_out"]) == (3, 1)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"Tea,Coffee", "not_a_memory"),
        ({"version": 2, "name": "another program's"}, "not_a_memory"),
        (SAMPLE | {"version": 3}, "later_version"),
        (json.dumps(SAMPLE).encode()[:-9], "damaged"),
        (SAMPLE | {"played": [7]}, "damaged"),
        (SAMPLE | {"club": {"members": [7]}}, "damaged"),
        (SAMPLE | {"evening": SAMPLE["evening"] | {"tables": [{}]}}, "damaged"),
    ],
    ids=["text", "other", "later", "cut short", "pair", "member", "table"],
)
def test_a_bad_file_is_refused_whole(room, file, reason):
    before = stored(room), room.view
    assert open_file(room, file) == {"type": "error", "code": "bad_message", "reason": reason}
    assert (stored(room), room.view) == before


def test_a_browsers_damaged_table_costs_only_itself():
    new, memory = on_the_sample_evening(), deepcopy(SAMPLE)
    memory["evening"]["tables"][0]["promoted"] = "p99"
    assert call(new.server, "/memory", memory).headers["Memory-Skipped"] == "1"
    assert new.view["table"] == SAMPLE["evening"]["tables"][1]["code"]
    assert (games_in_the_season(new), memory_of(new)["lists"]) == (3, SAMPLE["lists"])


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@pytest.mark.parametrize("edits", [8, pytest.param(1500, marks=pytest.mark.slow)])
def test_no_edit_by_hand_leaves_a_table_that_faults(no_errors_logged, edits):
    rng = Random(edits)
    for _ in range(edits):
        new, memory = on_the_sample_evening(), deepcopy(SAMPLE)
        places = list(places_in({it: memory["evening"][it] for it in ("tables", "away", "scored")}))
        (parent, key), (other, its_key) = rng.sample(places, 2)
        alike = [it[name] for it, name in places if name == key]
        odd = [None, 0, -1, 21, 10**30, True, "", " ", "x" * 99, [], {}, other[its_key]]
        parent[key] = deepcopy(rng.choice(rng.choice([alike, odd])))
        assert call(new.server, "/memory", memory).json == {"type": "ok"}
        party = new.server.party
        for table in list(party.tables.values()):
            check_the_seating(party, table)
            screen = new.big_screen(table.code)
            for kind in ("join", "end_match", "deal", "next", "abandon"):
                sender = new.connect() if kind == "join" else screen
                sender.ask(kind, table=table.code, name="Gone", step=screen.view["step"])
            scores(screen.view)
        new.server.skip(1)
        take(on_the_sample_evening(), memory_of(new))
