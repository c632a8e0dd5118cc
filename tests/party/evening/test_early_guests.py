"""Phones that find the new server before the memory does."""

import pytest

from tests.party.evening.restarts import (
    is_waiting,
    memory_of,
    names_by_table,
    restarted,
    started,
    take,
    with_nonces,
)
from tests.party.helpers import NONCE, call, column, controls, farewell, scores, seat_ids, win


@pytest.fixture
def old(room):
    win(with_nonces(room, "Ana", "Bo", "Cy"), "civilians")
    return room


@pytest.mark.parametrize(
    ("name", "nonce"), [("Bo", NONCE + "Bo"), ("Bobby", NONCE + "Bo"), ("bo", NONCE), ("Bo", None)]
)
def test_a_guest_who_joined_first_has_their_own_seat_and_no_other(old, name, nonce):
    new = started()
    new.phones = [early := new.arrive(name, nonce=nonce)]
    take(new, memory_of(old))
    assert (names_by_table(new), scores(new.view)) == ([["Ana", "Bo", "Cy"]], scores(old.view))
    assert (seat_ids(early), farewell(early)) == (["p2"], None)
    assert seat_ids(restarted(new).phones[0]) == ["p2"]
    # A phone that has only the name must never share a seat's word with the old one.
    expected = None if nonce == NONCE + "Bo" else "bad_token"
    assert new.connect().refusal("resume", token=old.phones[1].token) == expected


@pytest.mark.parametrize(("nonce", "has_the_controls"), [(NONCE + "Bo", True), (NONCE, False)])
def test_a_name_alone_does_not_bring_the_controls(old, nonce, has_the_controls):
    old.host.do("promote", player="p2")
    new = started()
    early = new.arrive("Bo", nonce=nonce)
    take(new, memory_of(old))
    assert early.sync()["you"]["host"] == has_the_controls


def test_their_friends_come_along_and_wait_if_there_is_no_room(room):
    new = started()
    early = new.arrive("Ana")
    for name in ("Bo", "Yan", "Zed"):
        early.do("add_seat", name=name)
    take(new, memory_of(room.seat(11)))
    assert (seat_ids(early), early.view["you"]["queued"]) == (["p1", "p2", "p12"], ["Zed"])


def test_a_guest_who_had_left_gets_their_points(old):
    points = scores(old.view)
    old.phones[0].do("leave")
    new = started()
    new.arrive("Ana")
    assert scores(take(new, memory_of(old)).view) == points
    assert len(names_by_table(new)) == 1


@pytest.mark.parametrize("has_the_same_code", [False, True])
def test_a_stranger_stays_seated(old, has_the_same_code):
    new, memory = started(), memory_of(old)
    stranger = new.arrive("Zed")
    if has_the_same_code:
        memory["evening"]["tables"][0]["code"] = new.server.code
    take(new, memory)
    assert names_by_table(new) == [["Ana", "Bo", "Cy"], ["Zed"]]
    assert column(new.view, "name") == ["Ana", "Bo", "Cy"]
    assert column(new.introduce("resume", token=stranger.token).view, "name") == ["Zed"]


def test_a_phone_that_was_kept_out_does_not_get_in_by_being_early(old):
    old.host.do("remove", player="p1", keep_out=True)
    new = started()
    early = new.arrive("Bo", nonce=NONCE + "Ana")
    take(new, memory_of(old))
    assert (farewell(early), names_by_table(new)) == ("removed", [["Bo", "Cy"]])


def test_what_the_host_chose_first_stays(old):
    new = started().seat(0, preset="imposter")
    assert controls(take(new, memory_of(old)).host)["settings"]["preset"] == "imposter"


@pytest.mark.parametrize(
    ("path", "part", "goes_on"),
    [
        ("/memory?more=1", "rest", True),
        ("/memory?from=file", None, True),
        ("/memory", "evening", False),
        ("/memory", None, False),
        ("/memory/saved", None, False),
    ],
)
def test_phones_are_asked_to_wait_until_the_browser_has_given_all_it_has(room, path, part, goes_on):
    new = started()
    assert new.connect().ask("watch", table="AAAA")["reason"] == "restoring"
    call(new.server, path, memory_of(room, part) if part else b"damaged")
    assert is_waiting(new) == goes_on
    new.server.skip(90)
    assert not is_waiting(new)


def test_waiting_counts_as_wrong_tries_but_not_once_the_memory_has_come(old):
    new, code = started(), old.server.code
    tv, guesser = new.connect(address="10.0.0.1"), new.connect(address="10.0.0.2")
    for number in range(30):
        assert guesser.refusal("watch", table=f"A{number}") == "no_table"
        assert tv.refusal("watch" if number % 2 else "resume", table=code, token=str(number))
    assert tv.refusal("watch", table=code) == "too_fast"
    take(new, memory_of(old))
    assert tv.refusal("watch", table=code) is None
    assert guesser.refusal("watch", table=code) == "too_fast"
    assert guesser.refusal("resume", token=old.phones[0].token) is None


def test_early_guests_have_their_points_although_everyone_had_left(room):
    win(with_nonces(room, "Ana", "Bo", "Cy"), "civilians")
    points = scores(room.view)
    for phone in room.phones:
        phone.do("leave")
    new = take(with_nonces(started(), "Ana", "Bo", "Cy"), memory_of(room))
    assert (scores(new.view), len(names_by_table(new))) == (points, 1)
