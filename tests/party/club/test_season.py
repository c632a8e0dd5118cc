"""The season table."""

from threading import Thread

import pytest

from spyhost.party.club.figures import Figures
from spyhost.party.club.report import Snapshot
from spyhost.wire.club import FiledEvening, FiledGame
from tests.party.club.clubs import club_of, filed_copy, games_of, ids, name_of, new_room, table_of
from tests.party.helpers import call, scores, win
from tests.support.room import NAMES

pytestmark = pytest.mark.usefixtures("no_errors_logged")
FOUR = NAMES[:4]


def test_the_table_adds_up_the_evenings_and_tonight():
    first = new_room(*FOUR)
    spies = [name_of(first, win(first, "spies"))]
    room = new_room(*FOUR, week=1, given=filed_copy(first))
    spies += [name_of(room, win(room, "civilians")) for _ in range(2)]
    table = table_of(room)
    for name in FOUR:
        row = table[name]
        assert row["points"] == scores(first.view)[name] + scores(room.view)[name]
        assert (row["games"], row["evenings"]) == (3, 2)
        as_spy = spies.count(name)
        assert row["games_as"] == {"civilian": 3 - as_spy, "spy": as_spy, "white": 0}
        as_civilian = 2 - spies[1:].count(name)
        assert row["wins_as"] == {"civilian": as_civilian, "spy": spies[0] == name, "white": 0}
    points = [row["points"] for row in table.values()]
    assert points == sorted(points, reverse=True)
    assert [row["place"] for row in table.values()] == [points.index(each) + 1 for each in points]
    room.host.do("follow")
    overview = room.host.last("overview")
    assert (overview["club_evenings"], overview["club_revision"]) == (1, club_of(room)["revision"])


def test_a_streak_runs_over_the_games_and_evenings_that_a_member_missed():
    def game(winner, member="a", *, went_out=False):
        return FiledGame("id", 0, winner, ((member, "spy", 0, went_out),))

    won, missed = game("spies"), game("civilians", "b")
    evenings = [(won, won), (missed, won, game("civilians", went_out=True)), (won, missed), (won,)]
    figures = Figures([FiledEvening("id", games) for games in evenings], {"a": "a"}).of["a"]
    assert (figures.streak, figures.best_streak, figures.uncaught) == (2, 3, 2)


def test_a_new_season_starts_empty_and_the_earlier_one_stays_readable():
    room = new_room(*FOUR)
    assert room.host.refusal("new_season") == "not_now"
    win(room, "spies")
    earlier = table_of(room)
    room.host.do("new_season")
    assert room.host.refusal("new_season") == "not_now"
    assert table_of(room) == {}
    room.server.party.club.now = lambda: 1000  # a clock that has been put back
    win(room, "civilians")
    win(room, "civilians")
    for each in (room, new_room(week=1, given=filed_copy(room))):
        assert (table_of(each, 1), games_of(each)) == (earlier, dict.fromkeys(FOUR, 2))
        assert [season["games"] for season in club_of(each)["seasons"]] == [1, 2]
    for season, code in (("0", "bad_target"), ("3", "bad_target"), ("x", "bad_message")):
        assert call(room.server, f"/club?season={season}").json["code"] == code


def test_the_running_figures_follow_each_game_and_change():
    room = new_room(*FOUR)
    club = room.server.party.club
    for change in (
        lambda: win(room, "spies"),
        lambda: win(room, "civilians"),
        lambda: room.host.do("forget_member", member=ids(room)["Ana"]),
        lambda: room.host.do("new_season"),
        lambda: win(room, "civilians"),
    ):
        change()
        running = {id: (each.points, each.streak) for id, each in club.season().of.items()}
        assert running == {
            row["member"]: (row["points"], row["streak"]) for row in club_of(room)["table"]
        }


def test_play_goes_on_while_the_season_is_added_up_and_none_of_it_is_missed(monkeypatch):
    room, add_up = new_room(*FOUR), Snapshot.current_season
    win(room, "spies")

    def with_a_game_meanwhile(snapshot):
        monkeypatch.undo()
        game = Thread(target=win, args=(room, "civilians"), daemon=True)
        game.start()
        game.join(timeout=20)
        return add_up(snapshot)

    monkeypatch.setattr(Snapshot, "current_season", with_a_game_meanwhile)
    room.host.do("rename_member", member=ids(room)["Ana"], name="Anna")
    assert (room.view["winner"], room.server.party.club.season().games) == ("civilians", 2)
