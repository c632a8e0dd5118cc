import pytest

from spyhost.game.actions import Next, Remove
from spyhost.game.outcomes import NoVotes, Removed, SecondTie, VotedOut
from spyhost.game.steps.reveal import HISTORY_KEPT
from tests.game.games import (
    AcceptGuess,
    Guess,
    Hands,
    Ready,
    Vote,
    advance_to,
    close_vote,
    game_of,
    phase_of,
    play,
    refusal,
    vote_out,
)

SIX = game_of("c1 c2 c3 c4 s1 w")
BY_HANDS = advance_to("vote", game_of("c1 c2 c3 c4 s1 w", voting="hands"))
VOTING = advance_to("vote", SIX)
TIED = close_vote(SIX, c1="s1", s1="c1")
GUESSING = advance_to("guess", vote_out(SIX, "w"))

# Words and clues


def test_each_side_has_its_word_and_mister_white_has_none():
    assert [SIX.word_of(player) for player in ("c1", "s1", "w")] == ["Tea", "Coffee", None]


def test_the_last_player_to_be_ready_starts_the_clues():
    game = play(SIX, *map(Ready, ["c1", "c1", "c2", "c3", "c4", "s1"]))
    assert phase_of(game) == "words"
    assert phase_of(play(game, Ready("w"))) == "clues"


def test_everyone_still_in_speaks_once_and_then_the_vote_waits_to_be_opened():
    game, speakers = advance_to("clues", vote_out(SIX, "c1")), []
    while game.step.actor:
        speakers.append(game.step.actor)
        game = play(game, Next())
    assert sorted(speakers) == ["c2", "c3", "c4", "s1", "w"]
    assert (phase_of(game), game.round) == ("clues", 2)
    assert phase_of(play(game, Next())) == "vote"


# Votes


def test_the_player_with_the_most_votes_is_out():
    game = close_vote(SIX, c1="s1", c2="s1", s1="c1", w="c2")
    assert game.history == (VotedOut(1, {"c1": 1, "c2": 1, "s1": 2}, ("s1",)),)
    assert game.cast.out == {"s1"}


def test_a_ballot_can_be_changed_until_the_last_one_closes_the_vote():
    game = play(VOTING, *(Vote(voter, "w") for voter in ("c1", "c2", "c3", "c4", "s1")))
    game = play(game, Vote("c1", "s1"))
    assert phase_of(game) == "vote"
    game = play(game, Vote("w", "s1"))
    assert (phase_of(game), game.history[-1].votes) == ("reveal", {"s1": 2, "w": 4})
    assert refusal(game, Vote("c1", "w")) == "not_now"


def test_the_totals_are_in_seat_order_whoever_voted_first():
    assert list(close_vote(SIX, c1="w", c2="s1", c3="c1").history[-1].votes) == ["c1", "s1", "w"]


def test_with_no_ballots_nobody_goes_out_and_a_new_round_starts():
    game = close_vote(SIX)
    assert game.history == (NoVotes(1),)
    assert (play(game, Next()).round, game.cast.out) == (2, set())


def test_only_players_still_in_vote_and_only_for_another_one():
    game = advance_to("vote", vote_out(SIX, "c1"))
    assert [refusal(game, Vote("c2", target)) for target in ("c2", "c1", "x")] == ["bad_target"] * 3
    assert [refusal(game, Vote(voter, "c2")) for voter in ("c1", "x")] == ["not_allowed"] * 2


def test_only_the_latest_results_are_kept_of_a_game_that_never_ends():
    game = game_of("c1 c2 s1")
    for _ in range(HISTORY_KEPT + 5):
        game = close_vote(game)
    assert [result.round for result in game.history] == list(range(6, HISTORY_KEPT + 6))


# Ties


def test_the_tied_players_give_one_more_clue_in_the_order_of_this_round():
    tie = close_vote(SIX, c1="c2", c2="c3", c3="c4", c4="s1", s1="c1")
    runoff = play(tie, Next())
    assert runoff.order == tuple(player for player in VOTING.order if player != "w")
    assert (phase_of(runoff), runoff.round, runoff.cast.out) == ("clues", 1, set())
    assert runoff.step.poll.runoff


def test_in_a_runoff_everyone_votes_among_the_tied_only():
    game = advance_to("vote", TIED)
    assert game.step.candidates == ("c1", "s1")
    assert refusal(game, Vote("c2", "c3")) == refusal(game, Vote("c1", "c1")) == "bad_target"
    game = play(game, *(Vote(voter, "s1") for voter in ("c1", "c2", "c3", "c4", "w")))
    assert phase_of(game) == "vote"
    assert play(game, Vote("s1", "c1")).cast.out == {"s1"}


def test_any_second_tie_puts_nobody_out_and_a_new_round_starts():
    three_tied = close_vote(SIX, c1="c2", c2="c3", c3="c1")
    game = close_vote(three_tied, c1="c2", c2="c1")
    assert game.history[-1] == SecondTie(1, {"c1": 1, "c2": 1})
    game = play(game, Next())
    assert (game.round, game.step.poll.runoff, len(game.order)) == (2, False, 6)


def test_a_tie_in_a_later_round_gets_a_runoff_of_its_own():
    game = close_vote(close_vote(TIED, c1="s1", s1="c1"), c2="c3", c3="c2")
    assert set(game.history[-1].tied) == {"c2", "c3"}


# Show of hands


def test_by_hands_one_player_is_out_several_are_tied_and_none_is_nobody():
    assert play(BY_HANDS, Hands(("s1",))).history == (VotedOut(1, {}, ("s1",)),)
    assert set(play(BY_HANDS, Hands(("s1", "c1"))).history[-1].tied) == {"s1", "c1"}
    assert play(BY_HANDS, Hands(())).history == play(BY_HANDS, Next()).history == (NoVotes(1),)


def test_a_runoff_by_hands_is_among_the_tied_and_a_second_tie_ends_it():
    game = advance_to("vote", play(BY_HANDS, Hands(("s1", "c1"))))
    assert refusal(game, Hands(("c2",))) == "bad_target"
    assert play(game, Hands(("s1", "c1"))).history[-1] == SecondTie(1, {})


@pytest.mark.parametrize("targets", [("x",), ("c1", "x"), ("c1", "c1")])
def test_hands_name_each_candidate_once_at_most(targets):
    assert refusal(BY_HANDS, Hands(targets)) == "bad_target"


def test_ballots_and_hands_do_not_mix():
    assert refusal(BY_HANDS, Vote("c1", "s1")) == refusal(VOTING, Hands(("s1",))) == "not_now"


# Mister White's guess


def test_a_right_guess_wins_for_mister_white_even_with_spies_still_in():
    game = play(GUESSING, Guess("w", "Tea", is_right=True))
    assert (phase_of(game), game.winner, game.history[-1].text) == ("over", "white", "Tea")


def test_a_wrong_guess_is_shown_and_play_goes_on():
    game = play(GUESSING, Guess("w", "Coffee", is_right=False))
    assert (phase_of(game), game.history[-1].text) == ("reveal", "Coffee")
    assert refusal(game, Guess("w", "Tea", is_right=True)) == "not_now"
    assert phase_of(play(game, Next())) == "clues"


def test_a_skipped_guess_is_wrong():
    game = play(GUESSING, Next())
    assert (phase_of(game), game.history[-1].text) == ("reveal", "")
    assert phase_of(play(game, Next())) == "clues"


def test_nobody_guesses_for_mister_white():
    assert refusal(GUESSING, Guess("c1", "Tea", is_right=True)) == "not_allowed"


def test_the_guess_comes_before_any_win_is_checked():
    game = play(vote_out(game_of("c1 c2 c3 w"), "w"), Next())
    assert phase_of(game) == "guess"
    assert play(game, Guess("w", "Tea", is_right=True)).winner == "white"
    assert play(game, Guess("w", "Milk", is_right=False), Next()).winner == "civilians"


# Who wins


@pytest.mark.parametrize(
    ("players", "out", "side"),
    [
        ("c1 c2 s1", "s1", "civilians"),
        ("c1 c2 s1", "c1", "spies"),
        ("c1 c2 c3 s1 s2", "s1", None),
        ("c1 c2 c3 s1 s2", "c1", "spies"),
        ("c1 c2 c3 s1 w", "c1", None),
        ("c1 c2 c3 s1 w", "c1 c2", "spies"),
        ("c1 c2 c3 s1 w", "s1 c1", None),
        ("c1 c2 c3 s1 w", "s1 c1 c2", "white"),
        ("c1 c2 c3 w", "c1 c2", "white"),
    ],
)
def test_the_players_still_in_decide_the_winner(players, out, side):
    game = vote_out(game_of(players), *out.split())
    assert game.winner is None, "the room sees the reveal first"
    assert play(game, Next()).winner == side


# Removal


@pytest.mark.parametrize("phase", ["clues", "vote"])
def test_a_removal_is_revealed_and_a_new_round_starts(phase):
    before = advance_to(phase, SIX)
    game = play(before, Remove(("c1",)))
    assert (phase_of(game), game.history) == ("reveal", (Removed(before.round, ("c1",)),))
    game = play(game, Next())
    assert (phase_of(game), game.round, "c1" in game.order) == ("clues", before.round + 1, False)


def test_after_a_removal_those_who_have_yet_to_see_their_word_still_get_to():
    looking = play(SIX, *map(Ready, SIX.cast.everyone[2:]))
    first, second = SIX.cast.everyone[:2]
    assert play(looking, Remove((first,)), Next()).awaited == (second,)
    assert phase_of(play(looking, Ready(second), Remove((first,)), Next())) == "clues"


def test_a_removal_voids_the_ballots():
    game = play(VOTING, Vote("c2", "s1"), Remove(("c1",)))
    assert close_vote(play(game, Next())).cast.out == {"c1"}


def test_a_removal_calls_off_a_runoff():
    game = play(TIED, Next(), Remove(("c2",)), Next())
    assert (game.step.poll.runoff, len(game.order)) == (False, 5)


def test_a_removal_can_win_the_game_and_gives_mister_white_no_guess():
    assert play(game_of("c1 c2 c3 w"), Remove(("w",)), Next()).winner == "civilians"


def test_a_removal_waits_for_the_reveal_and_then_calls_off_the_runoff():
    game = play(TIED, Remove(("c2",)))
    assert (game.step, game.cast.out, game.step_key) == (TIED.step, set(), TIED.step_key)
    assert refusal(game, Remove(("c2",))) == "bad_target"
    game = play(game, Next())
    assert (game.history[-1], game.cast.out) == (Removed(1, ("c2",)), {"c2"})
    assert not play(game, Next()).step.poll.runoff


def test_a_removal_does_not_overturn_the_verdict_that_it_waited_for():
    assert play(vote_out(game_of("c1 c2 s1"), "c1"), Remove(("s1",)), Next()).winner == "spies"


def test_only_a_wrong_guess_that_is_on_show_can_be_accepted():
    wrong = play(GUESSING, Guess("w", "Tee", is_right=False))
    assert play(wrong, AcceptGuess()).winner == "white"
    for game in (TIED, GUESSING, play(GUESSING, Next()), play(wrong, Next())):
        assert refusal(game, AcceptGuess()) == "not_now"


def test_only_a_player_still_in_is_taken_out_of_the_game():
    game = advance_to("clues", vote_out(SIX, "c1"))
    assert play(game, Remove(("c1",))).step == game.step
    assert refusal(game, Remove(("x",))) == "bad_target"
