"""A match that is played at several tables, or whose players change table."""

from spyhost.party.people.records import Person, Standing
from spyhost.party.table.match import Match
from tests.party.helpers import add_table, overview, score_of, spy_who_has_won, win


def screen_of_another_three(room):
    other = add_table(room)
    for name in ("Xu", "Yan", "Zed"):
        room.introduce("join", table=other, name=name)
    return room.big_screen(other)


def test_tables_that_start_a_match_side_by_side_play_in_the_same_one(room):
    screen = screen_of_another_three(room.seat(4, match=3))
    points = score_of(spy := spy_who_has_won(room))
    screen.move("deal")
    spy.do("switch_table", table=screen.view["table"])
    assert score_of(spy) == points > 10


def test_points_of_free_play_stay_out_of_a_match_and_are_back_once_it_is_given_up(room):
    spy, screen = spy_who_has_won(room.seat(3)), screen_of_another_three(room)
    screen.do("settings", match=3)
    screen.move("deal")
    spy.do("switch_table", table=screen.view["table"])
    assert score_of(spy) == 0
    screen.move("abandon")
    screen.do("settings", match=0)
    assert score_of(spy) == 10


def test_a_table_that_has_yet_to_deal_goes_on_with_the_match_of_its_guests(room):
    home, other = room.server.code, add_table(room.seat(3, match=3))
    spy_who_has_won(room)
    before = list(map(score_of, room.phones))
    for phone in room.phones:
        room.host.do("move_player", table=home, player=phone.id, to=other)
    room.host.do("close_table", table=home)
    assert room.deal().view["match"] == {"games": 3, "played": 1}
    assert list(map(score_of, room.phones)) == before


def test_making_groups_keeps_the_match_and_its_points(room):
    spy_who_has_won(room.seat(6, match=3))
    before = list(map(score_of, room.phones))
    room.host.do("group_tables", size=3)
    room.host.do("deal_all")
    assert [table["phase"] for table in overview(room)] == ["words", "words"]
    assert list(map(score_of, room.phones)) == before
    assert [phone.view["match"] for phone in room.phones] == [{"games": 3, "played": 1}] * 6


def test_making_groups_does_not_revive_a_match_that_is_over(room):
    spy = spy_who_has_won(room.seat(6, match=2))
    home, other = room.server.code, add_table(room)
    room.host.do("move_player", table=home, player=spy.id, to=other)
    room.host.do("move_player", table=other, player=spy.id, to=home)
    assert score_of(spy) > 10
    win(room, "civilians")
    room.host.do("group_tables", size=3, finished=True)
    room.host.do("deal_all")
    assert set(map(score_of, room.phones)) == {0}
    assert room.view["match"] == {"games": 2, "played": 0}


def test_groups_that_merge_two_matches_keep_the_points_of_both():
    ana, bo, old, new = Person("Ana"), Person("Bo"), Match(3, 1, 2), Match(3, 2, 1)
    ana.standings = {old.number: Standing(4), new.number: Standing(2)}
    bo.standings = {old.number: Standing(30, is_final=True), new.number: Standing(10)}
    merged = Match.merging([old, new], [ana, bo], lambda: 3)
    assert (merged.played, ana.score(merged.number), bo.score(merged.number)) == (2, 6, 10)
