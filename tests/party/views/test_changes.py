"""When views are sent, and as what. `test_any_sequence.py` holds changes to the whole views."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import UNSET, structs
from msgspec.json import encode

from spyhost.party.views import own_view
from spyhost.party.views.encoding import Own
from spyhost.party.views.padding import Cards
from spyhost.wire.changes import patch_of
from spyhost.wire.view import Claim, OwnSeat, You
from tests.party.helpers import column, refused
from tests.support.changes import patched
from tests.support.direct import DirectRoom
from tests.support.raw_clients import Poller
from tests.support.room import Room

ids = st.lists(st.sampled_from(["p1", "p2", "p3"]), max_size=4).map(tuple)
seats = st.builds(
    OwnSeat,
    id=st.sampled_from(["p1", "p2"]),
    word=st.sampled_from([None, "Tea"]),
    vote=st.none(),
    targets=ids,
    lover=st.sampled_from([UNSET, "p3"]),
    avenger=st.booleans(),
)
own_parts = st.builds(
    You,
    host=st.booleans(),
    seats=st.lists(seats, max_size=3).map(tuple),
    claim=st.sampled_from([UNSET, Claim(1, "p1"), Claim(2, "p1")]),
)


@pytest.fixture
def room(server):
    return DirectRoom(server, changes=True)


def kinds(client):
    return [each["type"] for each in client.messages if each["type"] in ("view", "change")]


def as_sent(value):
    return json.loads(encode(value))


@given(own_parts, own_parts)
def test_a_patch_turns_the_old_into_the_new(old, new):
    assert patched(as_sent(old), as_sent(patch_of(old, new))) == as_sent(new)


def test_one_view_comes_and_then_changes_while_others_get_whole_views(socket_room):
    phone = socket_room.join("Ana")
    with Room(socket_room.server) as whole:
        socket_room.seat(4).deal().vote_out("p2")
        assert (whole.view, set(kinds(whole.host))) == (socket_room.view, {"view"})
    version = phone.sync()["version"]
    assert kinds(phone) == ["view", *["change"] * (version - 2)]


def test_a_clue_costs_the_same_however_full_the_board_is(server, room):
    watcher = room.seat(20, clue_style="typed").deal().advance_to("clues").phones[0]
    sizes = []
    for _ in range(22):
        server.skip(1)  # earns each connection another 100 messages
        watcher.texts.clear()
        room.give_clues().host.move("more_clues")
        sizes.append(sum(len(text) for text in watcher.texts if '"change"' in text))
    assert len(watcher.view["board"]) == 400
    assert max(sizes) < 1.1 * min(sizes)


def test_a_timer_is_right_for_one_who_came_in_the_middle_of_it(server, room):
    room.seat(4, clue_seconds=30).deal().advance_to("clues")
    server.skip(2)
    late = room.join("Late")
    server.skip(2)
    later = room.introduce("watch", table=server.code)
    room.host.move("next")
    assert [each.view["timer"]["left"] for each in (room.host, late, later)] == [30] * 3


def test_only_a_second_ping_with_an_outdated_version_brings_a_whole_view(room):
    phone = room.seat(3).phones[0]
    version, before = phone.view["version"], kinds(phone)
    for claimed in (version, version, version - 2, version - 1):
        phone.do("ping", version=claimed)
    assert kinds(phone) == before
    phone.do("ping", version=version - 1)
    assert kinds(phone) == [*before, "view"]


def test_a_phone_that_moves_to_another_table_starts_from_a_whole_view(room):
    phone = room.seat(6).phones[-1]
    room.host.do("split_table", table=room.view["table"])
    assert phone.view["table"] != room.view["table"]
    assert kinds(phone)[-1] == "view"


def test_a_polling_phone_that_is_far_behind_gets_one_view_in_place_of_many_changes(socket_room):
    room, server = socket_room, socket_room.server
    phone = Poller(server)
    phone.do("watch", table=server.code, changes=True)
    for turn in range(150):
        server.clock.ahead += 0.02
        room.host.do("lock", locked=turn % 2 == 0)
    view, *changes = phone.poll()
    assert view["type"] == "view"
    assert len(changes) < 40
    for change in changes:
        view = patched(view, change["view"])
    assert view["version"] == room.view["version"]


def test_the_longest_card_is_no_longer_than_mister_whites():
    blank = OwnSeat("p1", None, None)
    family = "👨🏽‍👩🏽‍👧🏽‍👦🏽"
    cards = [structs.replace(blank, word="𠮷" * 60, picture=family, lover="p1000", avenger=True)]
    lobby = Own(You(False, (blank,)), None)
    dealt = [Own(You(False, (card,)), Cards("1")) for card in (blank, *cards)]
    assert len({len(own.suffix()) for own in dealt}) == 1
    assert len({len(own.suffix_since(lobby)) for own in dealt}) == 1
    assert len({len(own.suffix_since(Own(dealt[1].you, Cards("0")))) for own in dealt}) == 1
    assert len({len(lobby.suffix_since(own)) for own in dealt}) == 1


def test_a_message_that_changes_nothing_sends_nothing(room):
    ana, bo, *_ = room.seat(4, vote_seconds=600).phones
    late = room.deal().join("Late")
    ana.move("ready")
    before = len(kinds(bo))
    ana.move("ready")
    assert len(kinds(bo)) == before

    room.advance_to("vote")
    ana.move("vote", target="p2")
    before = [len(kinds(client)) for client in (room.host, ana, bo)]
    room.server.skip(1)
    ana.move("vote", target="p2")
    late.do("rename", player=late.id, name="Late")
    room.host.do("settings", vote_seconds=600)
    room.host.do("lock", locked=False)
    room.host.do("pause", paused=False)
    room.host.do("promote", player=None)
    room.host.do("reset_scores")
    room.introduce("resume", token=ana.token)
    room.introduce("watch", table=room.server.code)
    assert [len(kinds(client)) for client in (room.host, ana, bo)] == before
    ana.move("vote", target="p3")
    assert len(kinds(bo)) == before[2] + 1


def test_version_grows_with_every_change_and_step_with_a_new_phase_speaker_or_deal():
    room = DirectRoom().seat(4, preset="undercover")
    room.deal().deal().phones[0].move("ready")
    room.vote_out(room.with_role("white")[0]).join("Late")
    room.advance_to("clues").host.move("abandon")
    assert refused(room.host, "next") == "not_now"
    assert column(room.view, "status") == ["waiting"] * 5

    views = [message for message in room.host.messages if message["type"] == "view"]
    for before, after in pairwise(views):
        moved_on = any(before[field] != after[field] for field in ("phase", "speaker", "game"))
        assert after["version"] == before["version"] + 1
        assert after["step"] == before["step"] + moved_on


def test_a_further_big_screen_costs_one_view_however_many_there_are(room, monkeypatch):
    others = [room.big_screen() for _ in range(20)]
    built, own = [], own_view.own
    monkeypatch.setattr(own_view, "own", lambda *args: built.append(args) or own(*args))
    assert room.big_screen().view == room.view
    others[0].close()
    assert len(built) == 1
