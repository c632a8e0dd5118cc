"""Well-formed messages of every kind, from anyone, in any order."""

import re
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.json import encode

from spyhost.party.views import own_view, public_view
from tests.support.direct import DirectRoom, DirectServer
from tests.support.messages import INTRODUCTIONS, TAGS, everything_on_show
from tests.support.room import NAMES

TYPED = "Butthead"
NOT_FOR_THE_PARTY = {"ping", "peek", "follow", "wifi", "use_address"}
OFTEN = {"next": 40, "vote": 12, "join": 10, "hands": 6, "claim": 3, "answer_claim": 3, "deal": 2}
OFTEN |= {"call_vote": 6, "move_on": 6, "point": 3, "say": 3}
RARELY = {"close_table": 0.2, "lock": 0.3, "one_phone": 0.5, "add_table": 0.3}
RARELY |= {"group_tables": 0.5, "add_stand_in": 0.5}
WEIGHTS = {tag: 1 for tag in TAGS if tag not in NOT_FOR_THE_PARTY} | OFTEN | RARELY


def timeless(view):
    """Without what changes unannounced: with time, or with play at other tables."""
    return re.sub(rb'"(?:left|fresh|shown_for)":[\d.]+,', b"", encode(view, order="sorted"))


def any_message(room, sender, rng):
    party, pick, device = room.server.party, rng.choice, sender.session.viewer.device
    table = party.tables[sender.view["table"]]
    players = [seat.id for seat in table.seating.listed] or ["p1"]
    members = [member.id for member in party.club.members] or ["nobody"]
    flags = ("approve", "paused", "white", "phone", "wait", "finished", "autoplay", "changes")
    return {
        "step": table.play.step,
        "key": party.key,
        "token": device.token if device else "none",
        "table": pick([table.code, table.code, *party.tables]),
        "to": pick(list(party.tables)),
        "seat": pick(device.seats).id if device and device.seats else None,
        "player": pick(players),
        "target": pick(players),
        "member": pick(members),
        "into": pick(members),
        "targets": rng.choices(players, k=rng.randrange(3)),
        "name": pick([*NAMES, "Max", "Ned"]),
        "names": rng.sample(NAMES, rng.randrange(13)),
        "text": "Tea",
        "reaction": "clap",
        "words": rng.sample(["Tea", "Coffee", "Zorb"], 2),
        "offer": pick([offer.id for offer in party.words.collection.records] or ["none"]),
        "title": "Jo",
        "guest_words": rng.random() < 0.8,
        "number": pick(list(table.claims)).number if table.claims else 0,
        "voting": pick(["secret", "hands"]),
        "clue_style": pick(["spoken", "typed", "together"]),
        "seats": pick([12, 12, 13, 20]),
        "size": pick([3, 5, 20]),
        "round": 1,
        "preset": pick(["classic", "undercover", "imposter"]),
        "twists": rng.sample(["ghosts", "judge", "lovers", "avenger", "last_word"], 3),
        "match": pick([0, 1, 3]),
        **{flag: rng.random() < 0.5 for flag in (*flags, "ask_first", "out")},
        "make_room": rng.random() < 0.3,
        "keep_out": rng.random() < 0.1,
        "locked": rng.random() < 0.2,
    }


def state_of(party, clients):
    viewers = [client.session.viewer for client in clients]
    return [(each.table_code, each.device) for each in viewers], everything_on_show(party)


def check_the_view(party, client):
    """Though most of a view is not worked out afresh for each move, none is out of date."""
    table = party.tables[client.view["table"]]
    public, you = public_view.public(table), own_view.own(table, client.session.viewer)
    assert timeless(client.view) == timeless(to_builtins(public) | {"you": you})


def check_the_seating(party, table):
    seating, game, holder = table.seating, table.play.game, table.controls.holder
    players, devices = seating.players, set(seating.devices)
    assert {seat for device in devices for seat in device.seats} == set(players)
    known = devices | {each.device for each in (*table.claims, *table.queue)}
    assert set(party.tokens.devices_at(table.code)) == known
    assert len({seat.badge for seat in players}) == len(players) <= 20
    assert len(seating.placed) <= seating.capacity
    assert not (seating.returning and seating.free_places)
    assert len({seat.name for seat in players}) == len(players)
    assert {each.seat for each in table.claims} <= set(players)
    assert holder in [None, *seating.people]
    needs_a_holder = table.controls.stay_on_a_phone and not party.classroom.is_on
    assert holder or not (needs_a_holder and seating.people)
    if game and not game.winner:
        assert set(game.cast.still_in) <= {*game.leavers, *(seat.id for seat in players)}
        assert set(game.awaited) <= {seat.id for seat in players}


def check_the_club(party):
    seated = [seat.person for table in party.tables.values() for seat in table.seating.players]
    members = [member.id for each in seated if (member := party.club.members.get(each.member))]
    assert len(set(members)) == len(members)


def in_a_class(kind, rng):
    """The switch is mostly on, and pupils type names of their own."""
    chances = {"classroom": 0.85, "eyes_front": 0.3}
    fields = {"on": rng.random() < chances[kind]} if kind in chances else {}
    if kind in ("join", "add_seat", "claim") and rng.random() < 0.3:
        fields["name"] = TYPED
    return fields | {flag: rng.random() < 0.3 for flag in ("replace", "playing")}


def check_the_class(party):
    tables = party.tables.values()
    names = [seat.name for table in tables for seat in table.seating.people]
    assert len(set(names)) == len(names)
    assert not any(TYPED in seat.name for table in tables for seat in table.seating.listed)
    assert not any(table.controls.holder or table.queue for table in tables)


@pytest.mark.parametrize("has_a_class", [False, True])
@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 20), marks=pytest.mark.slow)])
def test_seats_and_views_stay_sound_and_a_refused_message_changes_nothing(
    no_errors_logged, seeds, has_a_class
):
    weights = WEIGHTS | ({"classroom": 3, "end_lesson": 0.3} if has_a_class else {})
    for seed in seeds:
        room, rng = DirectRoom(DirectServer(seed), changes=True), Random(seed)
        party, clients = room.server.party, [room.host]
        for kind in rng.choices(list(weights), list(weights.values()), k=400):
            sender = rng.choice([room.host, rng.choice(clients)])
            fields = any_message(room, sender, rng)
            fields |= in_a_class(kind, rng) if has_a_class else {}
            if kind == "say":  # a typed remark is about nobody
                del fields["target"]
            if kind in INTRODUCTIONS:
                clients.append(sender := room.connect())
            before, sent = state_of(party, clients), sum(len(each.texts) for each in clients)
            if sender.refusal(kind, **fields):
                assert state_of(party, clients) == before
                assert sum(len(each.texts) for each in clients) == sent + 1
            clients = [each for each in clients if each.session.viewer.table_code]
            for table in party.tables.values():
                check_the_seating(party, table)
            check_the_club(party)
            if party.classroom.is_on:
                check_the_class(party)
            for client in rng.sample(clients, min(3, len(clients))):
                check_the_view(party, client)
            room.server.skip(2)
