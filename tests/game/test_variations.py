"""A variation needs no change to the machine: it only replaces an answer in `Rules`."""

from spyhost.game.actions import Guess, Next, Vote
from spyhost.game.outcomes import VotedOut
from tests.game.games import advance_to, game_of, phase_of, play, refusal, vote_out

TABLE = "c1 c2 c3 c4 c5 s1 w"


def test_those_who_are_out_can_be_given_a_ballot():
    game = game_of(TABLE, voters=lambda cast: cast.everyone)
    game = advance_to("vote", vote_out(game, "c1"))
    assert "c1" in game.awaited
    assert play(game, Vote("c1", "s1")).ballot_of("c1") == "s1"
    assert refusal(game, Vote("s1", "c1")) == "bad_target"


def test_one_vote_can_put_several_out_and_mister_white_still_guesses():
    game = vote_out(game_of(TABLE, outs=lambda _, chosen: (*chosen, "w")), "c1")
    assert game.history == (VotedOut(1, {"c1": 1}, ("c1", "w")),)
    assert play(game, Next()).awaited == ("w",)


def test_several_can_be_owed_a_guess_and_a_right_one_wins_for_the_guessers_side():
    rules = {"outs": lambda *_: ("w", "s1"), "guessers": lambda _, outs: outs}
    game = play(vote_out(game_of(TABLE, **rules), "w"), Next(), Guess("w", "Milk", right=False))
    assert phase_of(game) == "reveal"
    assert play(game, Next(), Guess("s1", "Tea", right=True)).winner == "spies"


def test_the_winner_can_be_decided_another_way():
    game = vote_out(game_of(TABLE, winner=lambda cast: "white" if cast.out else None), "c1")
    assert play(game, Next()).winner == "white"
