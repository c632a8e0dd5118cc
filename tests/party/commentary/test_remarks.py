from collections import Counter
from itertools import takewhile
from random import Random
from typing import get_args

import pytest

from spyhost.party.commentary import remarks
from spyhost.party.commentary.facts import true_remarks
from spyhost.wire.view import RemarkKind
from tests.party.evening.restarts import memory_of, started, take
from tests.party.helpers import NONCE, add_table, win
from tests.support.direct import DirectRoom
from tests.support.evenings import play_a_game, play_evenings


class Records:
    """Each kind's number, worked out afresh from the record of every game."""

    def __init__(self, club, members):
        self.evenings, self.members = club.to_keep().evenings, members

    def games_of(self, member):
        """The role and points in each, whether they went out, and whether they won."""
        sides = {"civilian": "civilians", "spy": "spies", "white": "white"}
        return [
            (role, points, went_out, sides[role] == game.winner)
            for evening in self.evenings
            for game in evening.games
            for id, role, points, went_out in game.players
            if id == member
        ]

    def points_of(self, member):
        return sum(points for _, points, _, _ in self.games_of(member))

    def number(self, kind, one, other=None):
        """None if it is not true with any number."""
        own, points, evenings = self.games_of(one), self.points_of(one), self.evenings
        runs = "".join("w" if won else " " for *_, won in own).split(" ")
        outs = [went_out for role, _, went_out, _ in reversed(own) if role != "civilian"]
        wins = Counter(role for role, *_, won in own if won)
        came = [any(p[0] == one for game in each.games for p in game.players) for each in evenings]
        rivals = [self.points_of(each) for each in self.members if each != one]
        return {
            "uncaught": len(list(takewhile(lambda went_out: not went_out, outs))),
            "streak": len(runs[-1]),
            "best_streak": max(map(len, runs)),
            "civilian_wins": wins["civilian"],
            "spy_wins": wins["spy"],
            "white_wins": wins["white"],
            "matches_won": sum(one in match.winners for each in evenings for match in each.matches),
            "every_evening": len(came) if all(came) else None,
            "games": len(own),
            "leads": points if points > max(rivals) else None,
            "level": points if points == self.points_of(other) else None,
            "close": abs(points - self.points_of(other)),
            "catches": sum((one, other) in game.catches for e in evenings for game in e.games),
        }[kind]


def members_at(room):
    return {seat.id: seat.person.member for seat in room.server.table.seating.players}


def subject(remark):
    return remark["kind"], *remark["players"]


def next_remark(room):
    """That of the lobby after a game that is given up, which changes no figure."""
    room.server.skip(1)
    room.deal().host.move("abandon")
    return room.view.get("club_remark")


@pytest.fixture
def regulars(room):
    """Three, in the lobby after three wins of the civilians."""
    for _ in range(3):
        win(room.seat(3), "civilians")
    return room.advance_to("lobby")


def test_every_kind_is_true_of_the_records(room):
    club, kinds = room.server.party.club, set()

    def check():
        members = members_at(room)
        records = Records(club, members.values())
        for remark in true_remarks(club.season(), members):
            ids = [members[player] for player in remark.players]
            assert records.number(remark.kind, *ids) == remark.count > 0, remark
            kinds.add(remark.kind)
        shown = room.view["club_remark"]
        assert records.number(shown["kind"], *map(members.get, shown["players"])) == shown["count"]

    win(room.seat(5), "civilians")
    club.file_evening()
    room.advance_to("lobby").seat(6)  # The sixth has missed an evening.
    check()
    for seed in range(30):
        play_evenings(room, 1, seed)
        check()
        if len(kinds) == len(get_args(RemarkKind)):
            break
    assert kinds == set(get_args(RemarkKind))


def test_a_first_lobby_has_none(room):
    assert "club_remark" not in room.seat(6).view


def test_guests_who_came_before_the_memory_get_one_with_it(regulars):
    next_week = started(hours_later=7 * 24).seat(3)
    assert "club_remark" not in next_week.view
    assert "club_remark" in take(next_week, memory_of(regulars)).view


def test_none_repeats_while_another_is_untold_or_follows_itself(room):
    for _ in range(4):
        win(room.seat(4), "civilians")
    true = list(true_remarks(room.server.party.club.season(), members_at(room)))
    told = [subject(room.advance_to("lobby").view["club_remark"])]
    told += [subject(next_remark(room)) for _ in true]
    assert len(set(told[:-1])) == len(true) > 2
    assert told[0][0] != told[1][0]
    assert told[-1] != told[-2]


def test_it_stays_for_a_reload_and_a_guest_and_goes_with_its_player(regulars):
    remark = regulars.view["club_remark"]
    assert (
        regulars.big_screen().sync()["club_remark"]
        == regulars.join("Zed").sync()["club_remark"]
        == remark
    )
    regulars.phone(remark["players"][0]).do("leave")
    assert remark["players"][0] not in regulars.view.get("club_remark", {}).get("players", ())


@pytest.mark.parametrize("message", ["forget_members", "new_season"])
def test_it_goes_with_the_figures(regulars, message):
    assert "club_remark" in regulars.view
    regulars.host.do(message)
    assert "club_remark" not in regulars.view


def test_a_game_has_none_and_never_looks_for_one(regulars, monkeypatch):
    monkeypatch.setattr(remarks, "true_remarks", lambda *_: pytest.fail("It looked for one"))
    regulars.host.messages.clear()
    win(regulars, "spies")
    assert {"club_remark" in view for view in regulars.host.messages} == {False}


@pytest.mark.parametrize("ended_from", ["over", "lobby"])
def test_a_podium_has_one_only_once_the_big_screen_has_shown_it(regulars, ended_from):
    regulars.host.do("settings", match=3)
    win(regulars, "civilians")
    regulars.advance_to(ended_from).host.move("end_match")
    assert "club_remark" not in regulars.phones[0].sync()
    regulars.host.move("show_podium")
    assert "club_remark" in regulars.phones[0].sync()


def test_it_does_not_tell_how_a_game_that_somebody_left_has_ended(room):
    room.phones += [room.arrive(name, nonce=NONCE + name) for name in "UVWXYZ"]
    for _ in range(3):
        win(room, "civilians")
    code = add_table(room)
    other = room.big_screen(code)
    room.deal()
    for phone, name in zip(room.phones, "UVW", strict=False):
        phone.do("leave")
        room.introduce("join", table=code, name=name, nonce=NONCE + name)
    assert len(other.sync()["players"]) == 3
    assert "club_remark" not in other.sync()
    room.host.move("abandon")
    other.do("lock", locked=True)
    assert "club_remark" in other.sync()


def test_choosing_leaves_the_deals_as_they_were():
    def roles(*, through_the_lobby):
        room = DirectRoom().seat(5)
        for _ in range(3):
            play_a_game(room, Random(0))
        if through_the_lobby:
            assert "club_remark" in room.advance_to("lobby").view
        return room.server.party.rng.getstate()

    assert roles(through_the_lobby=True) == roles(through_the_lobby=False)
