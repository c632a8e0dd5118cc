from spyhost.game.actions import Next, Remove
from tests.game.games import Guess, close_vote, game_of, phase_of, play, vote_out

IMPOSTER = game_of("c1 c2 c3 w", preset="imposter")


def test_an_imposter_who_is_voted_out_wins_only_by_guessing():
    game = play(vote_out(IMPOSTER, "w"), Next())
    assert play(game, Guess("w", "Tea", is_right=True)).winner == "white"
    assert play(game, Guess("w", "Milk", is_right=False), Next()).winner == "civilians"


def test_any_other_end_of_the_one_vote_is_the_imposters():
    tied = close_vote(IMPOSTER, c1="w", w="c1")
    assert phase_of(play(tied, Next())) == "clues"
    for game in (vote_out(IMPOSTER, "c1"), close_vote(IMPOSTER), close_vote(tied, c1="w", w="c1")):
        assert play(game, Next()).winner == "white"


def test_imposter_goes_on_while_three_remain():
    three = play(IMPOSTER, Next(), Remove(("c1",)), Next())
    assert phase_of(three) == "clues"
    assert play(three, Remove(("c2",)), Next()).winner == "white"
    assert play(three, Remove(("w",)), Next()).winner == "civilians"
