"""Older and newer copies of an evening, other evenings, and beginning a new one."""

from collections import Counter

import pytest

from tests.party.evening.restarts import (
    games_in_the_season,
    memory_of,
    names_by_table,
    open_file,
    restarted,
    resume,
    started,
    summary,
    take,
)
from tests.party.helpers import add_table, call, controls, farewell, score_of, scores, upload, win


def order(room):
    return call(room.server, "/memory?part=evening").headers["Evening-Order"]


@pytest.fixture
def copies(room):
    """After the first and the second game of a match, for which a fourth player came."""
    win(room.seat(3, match=4), "spies")
    older = memory_of(room)
    win(room.seat(4), "civilians")
    return older, memory_of(room)


def test_an_older_copy_rolls_nothing_back(room, copies):
    new = restarted(room).seat(4, match=5, level="easy")
    new.phones[0].do("rename", player="p1", name="Anna")
    before = new.deal().view
    for copy in copies:
        assert open_file(take(new, copy), copy) == {"type": "ok"}
    assert (new.view, games_in_the_season(new)) == (before, 2)


def test_a_newer_copy_that_comes_second_takes_the_olders_place(room, copies):
    new = take(started(), copies[0])
    ana = new.introduce("resume", token=room.phones[0].token)
    first = ana.sync()
    resume(take(new, copies[1], *copies), room)
    assert (scores(ana.sync()), ana.view["match"]) == (scores(room.view), room.view["match"])
    assert (ana.id, farewell(ana), games_in_the_season(new)) == ("p1", None, 2)
    assert ana.view["version"] > first["version"]


@pytest.mark.parametrize("joins_again_first", [True, False])
def test_a_newer_copy_that_comes_late_adds_its_games_once(room, copies, joins_again_first):
    room.phones.pop()  # Di, whom the older copy does not know
    new = resume(take(started(), copies[0]), room)
    before = Counter(scores(new.view))
    win(new, "spies")
    gained = Counter(scores(new.advance_to("lobby").view)) - before
    if joins_again_first:
        new.join("Di")
    take(new, copies[1], copies[1])
    if not joins_again_first:
        new.join("Di")
    assert +Counter(scores(new.view)) == Counter(scores(room.view)) + gained
    assert (new.view["match"]["played"], games_in_the_season(new)) == (3, 3)


def test_a_late_copy_brings_the_match_that_began_in_it(room):
    older = memory_of(room.seat(3))
    win(room.seat(3, match=2), "spies")
    new = resume(take(started(), older), room)
    new.host.do("lock", locked=True)
    view = take(new, memory_of(room)).view
    assert (scores(view), view["match"]["played"], view["locked"]) == (scores(room.view), 1, True)


@pytest.mark.parametrize(("hours", "is_restored"), [(5.9, True), (6.1, False)])
def test_after_six_hours_with_no_play_it_is_filed_and_a_restart_is_no_play(
    room, copies, hours, is_restored
):
    new = take(started(hours_later=hours), memory_of(restarted(room, hours_later=5)))
    assert (bool(new.view["players"]), games_in_the_season(new)) == (is_restored, 2)
    assert controls(new.host)["settings"]["match"] == 4


def test_an_expired_copy_does_not_end_an_evening_that_went_on(room, copies):
    room.server.skip(7 * 3600)
    win(room, "spies")
    new = take(started(hours_later=8), copies[0], memory_of(room))
    assert (scores(new.view), games_in_the_season(new)) == (scores(room.view), 3)


def test_another_evening_is_filed_once_this_one_has_been_played(room, copies):
    new = started().seat(3).deal()
    before = new.view["players"], new.view["step"]
    take(new, *copies)
    assert (new.view["players"], new.view["step"]) == before
    assert (len(names_by_table(new)), games_in_the_season(new)) == (1, 2)


def test_a_new_evening_leaves_one_empty_table_with_its_code_and_settings(room, copies):
    upload(room.server, "drinks", ("Tea", "Coffee"))
    tv, elsewhere = room.introduce("watch", table=room.server.code), add_table(room)
    screen = room.big_screen(elsewhere)
    settings, played, last = controls(room.host)["settings"], copies[1]["played"], room.view
    screen.do("new_evening")
    assert (names_by_table(room), set(map(farewell, room.phones))) == ([[]], {"closed"})
    assert {it.sync()["table"] for it in (tv, screen, room.host)} == {room.server.code}
    assert tv.view["version"] > last["version"]
    assert (controls(screen)["settings"], memory_of(room)["played"]) == (settings, played)
    assert (score_of(room.join("Ana")), games_in_the_season(room)) == (0, 2)


@pytest.mark.parametrize("arrival", [("old", "filed"), ("filed", "old"), ("rest", "old")])
def test_an_evening_that_was_filed_stays_filed(room, copies, arrival):
    room.host.do("new_evening")
    memories = {"old": copies[0], "filed": memory_of(room), "rest": memory_of(room, "rest")}
    for each in (take(room, copies[1]), take(started(), *map(memories.get, arrival))):
        assert (names_by_table(each), games_in_the_season(each)) == ([[]], 2)


def test_an_evening_goes_on_although_another_laptop_has_filed_it(room, copies):
    open_file(room, memory_of(take(started(hours_later=7), copies[1])))
    new = restarted(room)
    assert (scores(new.view), games_in_the_season(new)) == (scores(room.view), 2)


@pytest.mark.parametrize("hours", [1, 7, -50])
def test_a_newer_copy_sorts_later_across_restarts_and_evenings(room, hours):
    new = started(hours_later=hours)
    orders = [order(new), order(take(room.seat(1), memory_of(room))), order(room.seat(2))]
    orders.append(order(take(new, memory_of(room))))
    new.host.do("new_evening")
    orders.append(order(new))
    assert orders == sorted(set(orders))
    assert summary(new)["evening_revision"] == int(orders[-1].partition("-")[2])


def test_a_stop_waits_until_both_parts_are_saved(socket_room):
    server = socket_room.seat(3, level="easy").server

    def save(part, name):
        revision = call(server, f"/memory{part}").headers["Memory-Revision"]
        call(server, f"/memory/saved?{name}={revision}", b"")
        return server.web.is_memory_saved

    assert not save("?part=rest", "revision")
    assert save("?part=evening", "evening_revision")
    win(socket_room, "spies")
    assert not save("?part=evening", "evening_revision")
    assert save("?part=rest", "revision")
    socket_room.join("Di")
    assert not server.web.is_memory_saved
    assert save("", "revision")


def test_no_copy_ends_the_game_that_replaced_an_interrupted_one(room):
    older = memory_of(room.seat(3).deal())
    room.host.do("lock", locked=True)
    new = resume(take(started(), older), room).deal()
    before = new.view
    assert take(new, memory_of(new), memory_of(room)).view == before


def test_a_servers_own_earlier_copy_never_takes_the_place_of_its_evening(room):
    new = take(started(), memory_of(room.seat(3)))
    take(new, own := memory_of(new))
    take(new, memory_of(room.seat(4)), own)
    assert list(map(len, names_by_table(new))) == [4]


@pytest.mark.parametrize(("games", "here"), [(2, 0), (2, 1), (3, 1)])
def test_a_match_is_won_once_whichever_copies_have_its_games(room, games, here):
    win(room.seat(4, match=games), "spies")
    new = restarted(room)
    win(room, "spies")
    new.host.do("lock", locked=True)
    for _ in range(here):
        win(new, "civilians")
    take(new, memory_of(room), memory_of(room))
    winners = sum(place["place"] == 1 for place in new.view["match"]["podium"])
    assert sum(row["matches_won"] for row in call(new.server, "/club").json["table"]) == winners
