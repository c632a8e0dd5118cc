"""A game's outcomes, as the interface writes them."""

from typing import assert_never

from spyhost.game import outcomes
from spyhost.wire import view


def result_of(outcome: outcomes.Outcome) -> view.Result:
    match outcome:
        case outcomes.VotedOut(round, votes, outs, followers):
            return view.VotedOut(round, votes, outs, tied=(), heartbroken=followers)
        case outcomes.Chosen(round, by, chooser, outs, followers):
            kind = view.Judged if by == "judge" else view.Avenged
            return kind(round, {}, outs, tied=(), chooser=chooser, heartbroken=followers)
        case outcomes.Tie(round, votes, tied):
            return view.Tie(round, votes, (), tied)
        case outcomes.SecondTie(round, votes):
            return view.SecondTie(round, votes, (), tied=())
        case outcomes.NoVotes(round, too_few):
            return view.NoVotes(round, {}, (), tied=(), too_few=too_few)
        case outcomes.Removed(round, outs, void):
            return view.Removed(round, {}, outs, tied=(), ballots_void=void)
        case outcomes.Guessed(after, guesser, text):
            votes = after.votes if isinstance(after, outcomes.VotedOut) else {}
            return view.Guessed(after.round, votes, after.outs, (), guesser=guesser, guess=text)
        case _:
            assert_never(outcome)
