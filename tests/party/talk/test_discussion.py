"""Pointing, remarks and calls for the vote."""

import json

import pytest

from spyhost.party.talk.talk import REMARK_BURST, REMARKS_KEPT, TAP_BURST
from tests.party.evening.restarts import memory_of
from tests.party.helpers import controls, refused, upload, wait
from tests.party.talk.discussions import ask_together, discussing, marked, send, who_can
from tests.support.direct import DirectRoom

TALK = {"point": {"target": None}, "say": {"line": "not_me"}, "call_vote": {}}


@pytest.fixture
def room(server):
    return DirectRoom(server, changes=True)


def typed(room, players=5, **settings):
    return discussing(room.seat(players, clue_style="typed", **settings).deal())


def test_pointing_reaches_everyone_can_be_changed_and_is_no_ballot(room):
    watcher = room.introduce("watch", table=room.server.code)
    step = discussing(room.seat(4).deal()).view["step"]
    for player, target in [("p1", "p2"), ("p3", "p2"), ("p1", "p4"), ("p2", "p1"), ("p3", None)]:
        assert send(room, player, "point", target=target) is None
    for client in (room.host, watcher, *room.phones):
        assert (client.view["pointing"], client.view["step"]) == ({"p1": "p4", "p2": "p1"}, step)
    assert {send(room, "p1", "point", target=each) for each in ("p1", "p9", "")} == {"bad_target"}
    assert room.advance_to("reveal").view["result"]["kind"] == "no_votes"


def test_in_a_runoff_only_the_tied_are_pointed_at_and_everyone_in_calls(room):
    room.seat(5, clue_style="typed").deal().advance_to("vote").vote({"p1": "p2", "p2": "p1"})
    assert discussing(room).phone("p3").seat["targets"] == ["p1", "p2"]
    assert send(room, "p3", "point", target="p4") == "bad_target"
    assert send(room, "p3", "say", line="agree", target="p4") is None
    assert room.view["needed"] == 3
    assert ask_together(room, "call_vote")["candidates"] == ["p1", "p2"]


def test_a_ready_line_has_its_sentence_in_the_tables_language_and_a_typed_one_stays_text(room):
    typed(room, language="fr")
    send(room, "p1", "say", text="  <b>{name}</b> ")
    send(room, "p2", "say", line="trust")
    send(room, "p3", "say", line="trust", target="p1")
    assert room.view["remarks"] == [
        {"player": "p1", "text": "<b>{name}</b>"},
        {"player": "p2", "text": "Faites-moi confiance.", "line": "trust"},
        {"player": "p3", "text": "Je fais confiance à Ana.", "line": "trust", "target": "p1"},
    ]


def test_a_line_quotes_only_a_clue_of_the_board_and_goes_when_that_is_struck(room):
    room.seat(4, clue_style="typed").deal().advance_to("clues")
    room.give_clues(lambda player: f"{{name}} {player}")
    doubt = {"line": "odd_clue", "target": "p2", "clue": "{name} p2", "wording": "bold_2"}
    assert send(room, "p1", "say", **doubt) is None
    assert send(room, "p2", "say", line="defend", clue="{name} p2") is None
    assert send(room, "p3", "say", line="defend", clue="{name} p3") is None
    first, *_, last = room.view["remarks"]
    assert first == {"player": "p1", "text": "It’s Bo. “{name} p2” gave it away.", **doubt}

    for changed in [{"clue": "made up"}, {"target": "p3"}, {"target": "p1", "clue": "{name} p1"}]:
        assert send(room, "p1", "say", **doubt | changed) == "bad_target"
    for changed in [{"clue": None}, {"target": None}, {"text": "x"}, {"wording": "x"}]:
        assert send(room, "p1", "say", **doubt | changed) == "bad_message"
    for line in ("defend", "explain", None):
        assert send(room, "p1", "say", **doubt | {"line": line}) == "bad_message"

    room.host.do("strike_clue", round=1, player="p2", text="{name} p2")
    assert room.view["remarks"] == [last]


def test_a_remark_is_checked_as_a_clue_is_and_never_for_the_other_word(server, room):
    upload(server, "drinks", ("Tea", "Coffee"))
    [spy], [civilian, *_] = typed(room).with_role("spy"), room.with_role("civilian")
    bad = [{"text": text} for text in ("", " ", "x" * 81, "a\nb", "\u202eab", "\u3164")]
    bad += [{}, {"line": "hello"}, {"line": "agree", "text": "x"}, {"text": "x", "target": spy}]
    for fields in [*bad, {"line": "not_me", "target": spy}]:
        assert send(room, civilian, "say", **fields) == "bad_message", fields
    assert send(room, spy, "say", line="agree", target=spy) == "bad_target"
    word = room.phone(spy).seat["word"]
    assert send(room, spy, "say", text=f"I like {word.upper()}s!") == "own_word"
    assert "remarks" not in room.view
    for text in (f"I like {word}", "x" * 80, "x" * 80):
        assert send(room, civilian, "say", text=text) is None


def test_nothing_is_typed_at_a_table_that_talks_aloud(room):
    discussing(room.seat(3).deal())
    assert who_can(room, "say") == set()
    assert (
        send(room, "p1", "say", text="hello") == send(room, "p1", "say", line="agree") == "not_now"
    )
    assert "strike_remark" not in controls(room.host)["can"]


def test_the_host_strikes_a_remark_with_its_repeats(room):
    assert "strike_remark" in controls(typed(room).host)["can"]
    for player in ("p1", "p2", "p1"):
        send(room, player, "say", text="rude")
    room.host.do("strike_remark", player="p1", text="rude")
    assert room.phones[3].view["remarks"] == [{"player": "p2", "text": "rude"}]
    assert room.host.refusal("strike_remark", player="p1", text="rude") == "bad_target"


def test_nobody_who_is_out_or_watching_talks_not_even_a_ghost(room):
    ghost, leaver, *_ = (
        room.seat(8, clue_style="typed", twists=["ghosts"]).deal().with_role("civilian")
    )
    room.vote_out(ghost)
    name = next(each["name"] for each in room.view["players"] if each["id"] == leaver)
    room.phone(leaver).do("leave")
    outsiders = [ghost, room.join(name).id, room.join("Late").id]
    discussing(room)
    for kind, fields in TALK.items():
        assert len(who_can(room, kind) - set(outsiders)) == len(who_can(room, kind)) == 6
        assert {send(room, each, kind, **fields) for each in outsiders} == {"not_allowed"}
    assert room.view["needed"] == 4


@pytest.mark.parametrize("ending", ["next", "more_clues", "deal", "abandon", "a departure"])
def test_talk_ends_with_its_discussion(room, ending):
    typed(room, 6)
    for kind, fields in (TALK | {"point": {"target": "p2"}}).items():
        assert send(room, "p1", kind, **fields) is None
    if ending == "a departure":
        room.host.do("remove", player=room.with_role("civilian")[-1])
    else:
        room.host.move(ending)
    assert {send(room, "p1", kind, **fields) for kind, fields in TALK.items()} == {"not_now"}
    assert {"pointing", "remarks", "needed"}.isdisjoint(room.view)
    discussing(room.deal() if ending == "abandon" else room)
    assert {"pointing", "remarks"}.isdisjoint(room.view)
    assert marked(room, "calls_vote") == set()


def test_the_vote_opens_when_more_than_half_call_and_each_seat_of_a_phone_counts(room):
    room.seat(5).phones[0].do("add_seat", name="Friend")
    assert discussing(room.deal()).view["needed"] == 4
    for player in ("p1", "p6", "p2", "p2"):
        send(room, player, "call_vote")
    send(room, "p2", "call_vote", on=False)
    send(room, "p3", "call_vote")
    assert marked(room, "calls_vote") == {"p1", "p3", "p6"}
    assert refused(room.phones[0], "call_vote") == "bad_message"
    send(room, "p4", "call_vote")
    assert (room.view["awaits"], marked(room, "calls_vote")) == ("ballots", set())


def test_calls_wait_for_the_end_of_an_intermission(room):
    typed(room, talk_seconds=60).host.do("pause", paused=True)
    ask_together(room, "call_vote")
    assert wait(room, 2)["awaits"] == "discussion"
    room.host.do("pause", paused=False)
    assert room.view["awaits"] == "ballots"


def test_calls_open_the_vote_while_only_the_timers_are_paused(room):
    room.seat(4, talk_seconds=60).deal().host.do("pause", paused=True)
    assert discussing(room).view["timer"]["paused"]
    assert ask_together(room, "call_vote")["awaits"] == "ballots"


@pytest.mark.parametrize(
    ("kind", "burst"), [("say", REMARK_BURST), ("point", TAP_BURST), ("call_vote", TAP_BURST)]
)
def test_a_flood_is_slowed_for_its_seat_alone(server, room, kind, burst):
    flooder = room.seat(4).phones[0]
    flooder.do("add_seat", name="Friend")
    typed(room, 4)
    answers = [send(room, "p1", kind, **TALK[kind]) for _ in range(burst + 5)]
    assert answers == [None] * burst + ["slow_down"] * 5
    again = room.introduce("resume", token=flooder.token)
    assert refused(again, kind, seat="p1", **TALK[kind]) == "slow_down"
    assert send(room, "p2", kind, **TALK[kind]) is None
    assert send(room, "p5", kind, **TALK[kind] | {"on": False}) is None
    server.skip(2)
    assert send(room, "p1", kind, **TALK[kind]) is None


def last_size(client):
    return len(client.texts[-1])


def test_a_remark_costs_the_same_however_many_there_are(server, room):
    sizes = []
    typed(room, 3)
    for number in range(REMARKS_KEPT + 20):
        server.now += 2
        room.phones[0].move("say", text=f"{number:03}")
        sizes.append(last_size(room.phones[1]))
    texts = [remark["text"] for remark in room.phones[1].view["remarks"]]
    assert (len(texts), texts[0]) == (REMARKS_KEPT, "020")
    assert max(sizes) < min(sizes) + 15


def test_a_point_costs_the_same_however_many_are_pointing(room):
    for phone in typed(room, 20).phones[2:]:
        phone.move("point", target="p1")
    for target in ("p20", "p19", None):
        room.phones[1].move("point", target=target)
        assert room.phones[0].messages[-1]["view"]["pointing"] == {"p2": target or []}
        assert last_size(room.phones[0]) < 80


def test_nothing_of_a_discussion_is_stored(room):
    out = room.seat(6, clue_style="typed").deal().with_role("civilian")[0]
    speaker = discussing(room.vote_out(out)).view["candidates"][0]
    before = memory_of(room)
    send(room, speaker, "say", text="Zq1x")
    send(room, speaker, "point", target=room.view["candidates"][1])
    ask_together(room, "call_vote")
    assert send(room, out, "hunch", target=speaker) is None
    assert memory_of(room) == before
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    assert "Zq1x" not in json.dumps(memory_of(room))
    assert "hunches" not in json.dumps(memory_of(room))
