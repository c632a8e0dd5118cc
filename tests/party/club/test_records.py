"""What is recorded of a game, and when."""

import secrets
import time
from random import Random

import msgspec
import pytest

from tests.party.club.clubs import (
    NOW,
    catches_of,
    club_of,
    games_of,
    name_of,
    new_room,
    results_of,
    sit,
    table_of,
)
from tests.party.evening.restarts import memory_of
from tests.party.helpers import call, wait, win
from tests.support.room import NAMES

pytestmark = pytest.mark.usefixtures("no_errors_logged")


def tonight(room):
    return room.server.party.club.tonight


def all_that_is_kept(room):
    return memory_of(room), club_of(room), results_of(room)


def test_a_game_is_recorded_once_it_is_won_and_agrees_with_its_last_view():
    room = new_room(*NAMES[:4])
    room.host.do("settings", clue_style="typed")
    [spy] = room.deal().with_role("spy")
    room.advance_to("clues").give_clues()
    struck = room.view["board"][0]
    room.host.do("strike_clue", **struck)
    room.vote_out(spy)
    assert (tonight(room), results_of(room), club_of(room)["members"]) == ([], [], [])

    room.host.move("next")
    view = room.view
    room.phones.pop().do("leave")
    room.advance_to("lobby")
    [record] = tonight(room)
    assert (record.table, record.winner, record.in_match) == (view["table"], "civilians", False)
    assert msgspec.to_builtins(record.words) == view["words"]
    for player, shown in zip(record.players, view["players"], strict=True):
        assert (player.name, player.badge, player.role, player.word) == tuple(
            shown[field] for field in ("name", "badge", "role", "word")
        )
        assert (player.won, player.points) == (shown.get("won", False), shown.get("gained", 0))
        is_struck = shown["id"] == struck["player"]
        assert player.clues == (() if is_struck else (f"clue of {shown['id']}",))
        assert (player.out_round, player.out_by) == (
            (1, "voted_out") if shown["id"] == spy else (0, None)
        )
    [verdict] = record.verdicts
    assert (sorted(verdict.votes.values()), record.polls) == ([1, 3], ())


def test_an_abandoned_game_leaves_nothing():
    room = new_room(*NAMES[:4])
    before = club_of(room)
    room.deal().advance_to("vote").host.move("abandon")
    assert (club_of(room), results_of(room)) == (before, [])


@pytest.fixture
def after_one_vote(monkeypatch):
    """The spy goes out by three to two. Two civilians may swap their ballots."""

    def play(*, swapped, match):
        rng = Random(0)  # so that two servers make the same ids, tokens and codes
        monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)
        monkeypatch.setattr(secrets, "choice", rng.choice)
        monkeypatch.setattr(time, "time", lambda: NOW)
        room = new_room(*NAMES[:5])
        room.host.do("settings", match=match)
        [spy], (a, b, c, d) = room.deal().with_role("spy"), room.with_role("civilian")
        first, second = (b, a) if swapped else (a, b)
        room.advance_to("vote").vote({first: spy, second: d, c: spy, d: spy, spy: d})
        return room.advance_to("over"), [name_of(room, each) for each in (spy, first, c, d)]

    return play


def test_a_ballot_of_free_play_stays_secret(after_one_vote):
    (one, _), (other, _) = (after_one_vote(swapped=each, match=0) for each in (False, True))
    assert all_that_is_kept(one) == all_that_is_kept(other)
    assert len(results_of(one)) == 5
    assert catches_of(one) == {}

    (one, _), (other, _) = (after_one_vote(swapped=each, match=3) for each in (False, True))
    assert memory_of(one) != memory_of(other)


@pytest.mark.parametrize("swapped", [False, True])
def test_the_ballots_of_a_match_say_who_caught_whom(after_one_vote, swapped):
    room, (spy, *catchers) = after_one_vote(swapped=swapped, match=3)
    assert catches_of(room) == {(by, spy): 1 for by in catchers}


def test_a_tie_and_the_judges_catch_are_recorded():
    room = new_room(*NAMES[:6])
    room.host.do("settings", twists=["judge"])
    while (judge := room.deal().view["judge"]) in room.with_role("spy"):
        pass
    [spy] = room.with_role("spy")
    a, b, c, d = (each for each in room.with_role("civilian") if each != judge)
    room.advance_to("vote").vote({a: spy, b: spy, c: spy, d: a, judge: a, spy: a})
    while room.view["awaits"] != "choice":
        room.host.move("next")
    room.phone(judge).move("choose", target=spy)
    room.advance_to("over")
    tie, choice = tonight(room)[0].verdicts
    assert (tie.kind, list(tie.votes.values()), choice.kind) == ("tie", [3, 3], "judged")
    assert catches_of(room) == {(name_of(room, judge), name_of(room, spy)): 1}


@pytest.mark.parametrize("is_accepted", [False, True])
def test_the_imposters_guess_is_recorded_as_the_table_judged_it(is_accepted):
    room = new_room(*NAMES[:4])
    room.host.do("settings", preset="imposter")
    [imposter] = room.deal().with_role("white")
    room.vote_out(imposter).advance_to("guess").phone(imposter).move("guess", text="zzz")
    room.host.move("accept_guess" if is_accepted else "next")
    [record] = tonight(room)
    [guess], [verdict] = record.guesses, record.verdicts
    assert (record.preset, guess.text, guess.won) == ("imposter", "zzz", is_accepted)
    assert verdict.outs == (guess.player,)
    assert record.players[guess.player].out_by == "voted_out"


def test_someone_who_left_the_game_is_in_its_record():
    room = new_room(*NAMES[:5])
    [spy] = room.deal().with_role("spy")
    leaver = room.advance_to("clues").phone(spy)
    name = name_of(room, spy)
    leaver.do("leave")
    room.advance_to("over")
    assert [each.name for each in tonight(room)[0].players if each.out_by == "removed"] == [name]
    assert games_of(room)[name] == 1


@pytest.mark.parametrize("games", [1, 3])
def test_a_podium_is_recorded_once_even_if_the_match_is_ended_early(games):
    room = new_room(*NAMES[:4])
    room.host.do("settings", match=games)
    spy = win(room, "spies")
    if games > 1:
        room.host.move("end_match")
    room.host.move("show_podium")
    [match] = room.server.party.club.matches
    assert (match.games, match.podium[0].name) == (1, name_of(room, spy))
    assert match.podium[0].awards == {"survivor": 2}
    winners = [name for name, row in table_of(room).items() if row["matches_won"]]
    assert winners == [name_of(room, spy)]


@pytest.mark.parametrize(("people", "counts"), [(2, False), (3, True)])
def test_a_computer_player_is_no_member_and_practice_is_not_in_the_season(people, counts):
    room = new_room(*NAMES[:people])
    room.host.do("add_stand_in")
    room.deal()
    for _ in range(100):
        if wait(room, 4)["winner"]:
            break
        room.host.move("next")
    assert [each["name"] for each in club_of(room)["members"]] == list(NAMES[:people])
    assert games_of(room) == (dict.fromkeys(NAMES[:people], 1) if counts else {})
    assert [row["name"] for row in results_of(room)] == [*NAMES[:people], "Pixel"]


def test_only_the_host_is_given_the_club_and_the_results():
    room = new_room()
    sit(room, "Ana")
    for path in ("/club", "/results.csv"):
        assert call(room.server, path, key="wrong").json["code"] == "bad_key"
