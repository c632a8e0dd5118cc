from collections import Counter

from tests.party.helpers import fresh, post, upload, words_on

BIRDS = [("Rook", "Jay"), ("Wren", "Finch"), ("Tern", "Gull"), ("Kite", "Hawk")]


def order(server, key=None, **changes):
    fields = {"table": server.code, "players": 7, "spies": 2, "white": True, "games": 2}
    return post(server, "/slips", fields | changes, key)


def pairs_in(answer):
    return [frozenset((each["civilian"], each["spy"])) for each in answer["envelopes"]]


def test_each_envelope_has_its_own_pair_and_a_shuffled_slip_for_every_player(server):
    answer = order(server, games=20)
    for envelope in answer["envelopes"]:
        assert Counter(envelope["slips"]) == {envelope["civilian"]: 4, envelope["spy"]: 2, None: 1}
    assert len(set(pairs_in(answer))) == 20
    assert len({envelope["slips"].index(None) for envelope in answer["envelopes"]}) > 3


def test_printed_pairs_count_as_used_and_are_never_the_one_being_played(room):
    upload(room.server, "birds", *BIRDS)
    playing = words_on(room.seat(3).deal().phones)
    printed = pairs_in(order(room.server))
    assert fresh(room)["birds"] == 2
    assert {playing, *printed, words_on(room.deal().phones)} == set(map(frozenset, BIRDS))


def test_a_refused_order_uses_no_pair(room):
    upload(room.server, "birds", *BIRDS)
    for code, changes in [
        ("bad_key", {"key": room.join("Ana").token}),
        ("no_table", {"table": "AAAA"}),
        ("bad_setup", {"spies": 3}),
        ("bad_setup", {"players": 10**9}),
        ("bad_message", {"games": 0}),
        ("bad_message", {"games": 21}),
        ("no_pairs", {"games": 5}),
    ]:
        assert order(room.server, **changes)["code"] == code
    room.host.do("lock", locked=False)
    assert fresh(room)["birds"] == 4
