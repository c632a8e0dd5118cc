from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from spyhost.game import machine, twists
from spyhost.game.actions import Next, Remove
from spyhost.game.outcomes import Chosen, Removed, SecondTie
from spyhost.game.settings import Settings, Twist
from spyhost.game.setup import Setup
from tests.game.games import (
    AcceptGuess,
    Choose,
    Guess,
    Hands,
    Vote,
    advance_to,
    close_vote,
    dealt,
    game_of,
    phase_of,
    play,
    refusal,
    vote_out,
)

TABLE = "c1 c2 c3 c4 c5 s1 s2 w"


def twisted(table=TABLE, voting="secret", **holders):
    held = [
        kind(tuple(holders[kind.name].split())) for kind in twists.KINDS if kind.name in holders
    ]
    return replace(game_of(table, voting=voting), twists=tuple(held))


def tie(game):
    return close_vote(game, c4="c2", c5="s1")


def test_ghosts_vote_but_give_no_clue_and_cannot_be_voted_for():
    game = advance_to("vote", vote_out(twisted(ghosts=""), "c1"))
    assert ("c1" in game.awaited, "c1" in game.order) == (True, False)
    assert play(game, Vote("c1", "s1")).step.secret_move("vote", "c1") == "s1"
    assert refusal(game, Vote("s1", "c1")) == "bad_target"


def test_a_ghost_who_leaves_is_not_waited_for_and_their_ballot_is_void():
    game = advance_to("vote", vote_out(twisted("c1 c2 c3 c4 s1", ghosts=""), "c1"))
    living = [Vote("c2", "s1"), Vote("c3", "s1"), Vote("c4", "s1"), Vote("s1", "c2")]
    assert play(game, *living, Remove(("c1",))).history[-1].outs == ("s1",)
    game = play(game, Vote("c1", "c2"), Remove(("c1",)), *living)
    assert game.history[-1].votes == {"c2": 1, "s1": 3}


@pytest.mark.parametrize("out_first", [(), ("c1",)])
def test_the_judge_settles_a_tie_in_or_out(out_first):
    game = play(tie(vote_out(twisted(judge="c1"), *out_first)), Next())
    assert (phase_of(game), game.step.actor) == ("choice", "c1")
    assert set(game.step.candidates) == {"c2", "s1"}
    assert refusal(game, Choose("c1", "c3")) == "bad_target"
    assert refusal(game, Choose("c3", "s1")) == "not_allowed"
    assert play(game, Choose("c1", "s1")).history[-1] == Chosen(game.round, "judge", "c1", ("s1",))


def test_the_judge_settles_a_show_of_hands_too():
    game = advance_to("vote", twisted(voting="hands", judge="c1"))
    assert play(game, Hands(("c2", "s1")), Next()).step.actor == "c1"


@pytest.mark.parametrize(
    ("judge", "then"),
    [
        ("c2", [Next()]),
        ("c1", [Next(), Next()]),
        ("c1", [Remove(("c1",)), Next()]),
        ("c1", [Next(), Remove(("c1",))]),
    ],
    ids=["tied", "skipped", "left before", "left during"],
)
def test_without_the_judge_the_run_off_is_held_and_a_second_tie_stands(judge, then):
    game = play(tie(vote_out(twisted(judge=judge), "c1")), *then)
    assert (phase_of(game), game.step.poll.runoff) == ("clues", True)
    assert isinstance(tie(game).history[-1], SecondTie)
    assert phase_of(play(tie(game), Next())) == "clues"


def test_a_lover_follows_the_other_out_but_not_off_the_table():
    verdict = vote_out(twisted(lovers="c1 s1"), "s1").history[-1]
    assert (verdict.outs, verdict.followers) == (("s1", "c1"), ("c1",))
    game = play(twisted(lovers="c1 s1"), Remove(("s1",)))
    assert game.cast.out == {"s1"}
    assert vote_out(game, "c1").history[-1].outs == ("c1",)


def test_the_order_is_lover_avenger_their_lover_mister_white_and_the_last_spy():
    game = twisted(lovers="w s2", avenger="s1", last_word="")
    game = play(vote_out(game, "s1"), Next())
    assert (game.step.actor, "s1" in game.step.candidates) == ("s1", False)
    game = play(game, Choose("s1", "s2"))
    assert (game.history[-1].outs, game.owed_a_guess) == (("s2", "w"), ("w", "s2"))
    game = play(game, Next(), Guess("w", "Milk", is_right=False), Next())
    assert play(game, Guess("s2", "Tea", is_right=True)).winner == "spies"
    assert play(game, Guess("s2", "Chia", is_right=False), AcceptGuess()).winner == "spies"
    assert play(game, Next(), Next()).winner == "civilians"


def test_mister_white_guesses_first_even_when_the_last_spy_went_out_before():
    game = twisted("c1 c2 c3 s1 w", avenger="s1", last_word="")
    assert play(vote_out(game, "s1"), Next(), Choose("s1", "w"), Next()).step.actor == "w"


def test_of_two_last_spies_the_first_in_seat_order_guesses():
    assert vote_out(twisted(lovers="s1 s2", last_word=""), "s2").owed_a_guess == ("s1",)


def test_an_avenger_who_follows_a_lover_chooses_and_one_who_is_removed_does_not():
    game = twisted(lovers="c1 c2", avenger="c2", last_word="")
    assert play(vote_out(game, "c1"), Next()).step.actor == "c2"
    assert phase_of(play(game, Next(), Remove(("c2",)), Next())) == "clues"
    assert play(game, Remove(("s1", "s2"))).owed_a_guess == ()


@pytest.mark.parametrize("action", [Next(), Remove(("w",))])
def test_without_the_avengers_choice_play_goes_on(action):
    game = play(vote_out(twisted(avenger="w"), "w"), Next(), action)
    assert phase_of(game) == ("guess" if action == Next() else "clues")


def test_someone_who_leaves_during_the_revenge_cannot_be_chosen_and_is_shown_after_it():
    game = play(vote_out(twisted(avenger="c1"), "c1"), Next(), Remove(("s1",)))
    assert refusal(game, Choose("c1", "s1")) == "bad_target"
    assert play(game, Choose("c1", "c2"), Next()).history[-1] == Removed(1, ("s1",))


def test_with_nobody_left_the_civilians_have_won():
    game = vote_out(twisted("c1 c2 c3 c4 s1", lovers="c3 c4", avenger="c3"), "c1", "c2", "c3")
    game = play(game, Next(), Choose("c3", "s1"), Next())
    assert (game.cast.still_in, game.winner) == ((), "civilians")


def test_each_round_has_a_mime_who_is_still_in():
    game, rng, mimes = vote_out(twisted(mime=""), "c1"), Random(1), set()
    for _ in range(100):
        mimes.add(machine.apply(game, Next(), rng).mime)
    assert mimes == set(game.cast.still_in)


def test_a_twist_that_does_not_fit_is_left_out():
    every_twist = Settings(twists=frozenset(get_args(Twist)))
    assert twists.that_fit(every_twist, Setup(5, 1, False)) == get_args(Twist)
    typed = replace(every_twist, clue_style="typed")
    assert twists.that_fit(typed, Setup(4, 0, True)) == ("ghosts", "judge")
    surprise = Settings(twists=frozenset({"surprise"}))
    assert twists.that_fit(surprise, Setup.of_preset("imposter", 9)) == ()


def deal(wish, setup, rng):
    return dealt(setup, rng, twists=frozenset({wish}))


@pytest.mark.parametrize(("players", "fitting"), [(4, 4), (5, 6)])
def test_a_surprise_is_any_one_that_fits_equally_often(players, fitting):
    rng = Random(1)
    games = [deal("surprise", Setup(players, 1, False), rng) for _ in range(3000)]
    drawn = Counter(tuple(twist.name for twist in game.twists) for game in games)
    assert [len(each) for each in drawn] == [1] * fitting
    assert all(count == pytest.approx(3000 / fitting, rel=0.12) for count in drawn.values())


@pytest.mark.parametrize("twist", ["judge", "lovers", "avenger"])
def test_a_twist_falls_evenly_on_seats_and_on_roles(twist):
    rng, seats, roles = Random(1), Counter(), Counter()
    for _ in range(4000):
        game = deal(twist, Setup(6, 2, True), rng)
        seats.update(game.holders(twist))
        roles.update(game.cast.roles[player] for player in game.holders(twist))
    share = seats.total() / 6
    assert list(seats.values()) == pytest.approx([share] * 6, rel=0.1)
    assert dict(roles) == pytest.approx(
        {"civilian": 3 * share, "spy": 2 * share, "white": share}, rel=0.1
    )
