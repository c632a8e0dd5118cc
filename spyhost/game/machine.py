"""Every transition of a game, from one thing that it awaits to the next.

    Readiness -> Clue ... Clue -> Discussion -> Ballots or ShowOfHands -> Reveal
    Reveal -> LastGuess    someone who went out is owed a guess
           -> Over         a side has won, or a wrong guess is accepted
           -> Reveal       players were removed meanwhile
           -> Clue         a run-off, or the next round
    LastGuess -> Over if right, else Reveal
    Readiness, or any step up to the vote -> Reveal    players were removed

Short of a guess, a win is checked only on leaving a reveal, so the room sees why a game ended.
`apply` returns the next state or raises `Refused`; it never changes the state it is given.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import assert_never

from spyhost.game.actions import AcceptGuess, Action, Guess, Hands, Next, Ready, Remove, Vote
from spyhost.game.awaiting import (
    Ballots,
    Clue,
    Discussion,
    LastGuess,
    Over,
    Poll,
    Readiness,
    Reveal,
    ShowOfHands,
)
from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import (
    Guessed,
    NoVotes,
    Outcome,
    Removed,
    SecondTie,
    Tie,
    Totals,
    VotedOut,
)
from spyhost.game.refusal import Refused
from spyhost.game.rules import Rules
from spyhost.game.setup import Setup, Side
from spyhost.game.state import Game
from spyhost.game.word import Word

# Rounds that put nobody out can go on for ever; the recap cannot.
HISTORY_KEPT = 60


def deal(
    players: Sequence[str], setup: Setup, pair: tuple[Word, Word], rules: Rules, rng: Random
) -> Game:
    if setup.problem:
        raise Refused("bad_setup")
    roles = setup.roles()
    rng.shuffle(roles)
    civilian_word, spy_word = rng.sample(pair, 2)
    cast = Cast(dict(zip(players, roles, strict=True)))
    return Game(setup, rules, cast, civilian_word, spy_word, Readiness(cast.everyone))


def apply(game: Game, action: Action, rng: Random) -> Game:
    match game.awaiting, action:
        case Ballots() as ballots, Vote() as vote:
            return _vote(game, ballots, vote)
        case Readiness(unready), Ready(player):
            return _ready(game, unready, player, rng)
        case ShowOfHands(poll), Hands(leaders):
            return _hands(game, poll, leaders)
        case LastGuess() as owed, Guess() as guess:
            return _guess(game, owed, guess)
        case Over(), _:
            raise Refused("not_now")
        case _, AcceptGuess() if game.wrong_guess:
            return _end(game, game.side_of(game.wrong_guess.guesser))
        case _, Remove(players):
            return _remove(game, players)
        case _, Next():
            return _next(game, rng)
        case _:
            raise Refused("not_now")


def _next(game: Game, rng: Random) -> Game:
    match game.awaiting:
        case Readiness():
            return _new_round(game, rng)
        case Clue(poll, later=later):
            return _call_speaker(game, poll, later)
        case Discussion(poll):
            secret = game.rules.voting == "secret"
            return replace(game, awaiting=Ballots(poll) if secret else ShowOfHands(poll))
        case Ballots() as ballots:
            return _count(game, ballots)
        case ShowOfHands(poll):
            return _hands(game, poll, ())
        case Reveal() as reveal:
            return _leave_reveal(game, reveal, rng)
        case LastGuess() as owed:
            return _skip_guess(game, owed)
        case Over():
            raise Refused("not_now")
        case _:
            assert_never(game.awaiting)


# Words and clues


def _ready(game: Game, unready: Players, player: str, rng: Random) -> Game:
    _require_mover(game, player)
    others = tuple(other for other in unready if other != player)
    return replace(game, awaiting=Readiness(others)) if others else _new_round(game, rng)


def _new_round(game: Game, rng: Random) -> Game:
    order = list(game.cast.still_in)
    rng.shuffle(order)
    # Drawn again rather than moved, or Mister White would be last more often than anyone.
    while game.cast.roles[order[0]] == "white":
        rng.shuffle(order)
    return _start_clues(replace(game, round=game.round + 1), tuple(order), runoff=False)


def _start_clues(game: Game, order: Players, *, runoff: bool) -> Game:
    candidates = tuple(player for player in game.cast.everyone if player in order)
    poll = Poll(game.rules.voters(game.cast), candidates, runoff)
    return _call_speaker(replace(game, order=order), poll, order)


def _call_speaker(game: Game, poll: Poll, speakers: Players) -> Game:
    if not speakers:
        return replace(game, awaiting=Discussion(poll))
    return replace(game, awaiting=Clue(poll, speakers[0], speakers[1:]))


# Votes


def _vote(game: Game, ballots: Ballots, vote: Vote) -> Game:
    _require_mover(game, vote.player)
    if vote.target not in ballots.poll.targets(vote.player):
        raise Refused("bad_target")
    ballots = Ballots(ballots.poll, {**ballots.cast, vote.player: vote.target})
    return replace(game, awaiting=ballots) if ballots.missing else _count(game, ballots)


def _count(game: Game, ballots: Ballots) -> Game:
    counted = Counter(ballots.cast.values())
    # Seat order: in order of arrival, the totals would tell whom the first voter chose.
    votes = {player: counted[player] for player in ballots.poll.candidates if counted[player]}
    most = max(votes.values(), default=0)
    leaders = tuple(player for player in votes if votes[player] == most)
    return _verdict(game, ballots.poll, leaders, votes)


def _hands(game: Game, poll: Poll, leaders: Players) -> Game:
    if len(set(leaders).intersection(poll.candidates)) != len(leaders):
        raise Refused("bad_target")
    return _verdict(game, poll, leaders, {})


def _verdict(game: Game, poll: Poll, leaders: Players, votes: Totals) -> Game:
    if not leaders:
        return _reveal(game, NoVotes(game.round))
    if len(leaders) == 1:
        outs = game.rules.outs(game.cast, leaders)
        game = replace(game, cast=game.cast.without(outs))
        guessers = game.rules.guessers(game.cast, outs)
        return _reveal(game, VotedOut(game.round, votes, outs), guessers)
    if poll.runoff:
        return _reveal(game, SecondTie(game.round, votes))
    tied = tuple(player for player in game.order if player in leaders)
    return _reveal(game, Tie(game.round, votes, tied))


# Removals


def _remove(game: Game, players: Players) -> Game:
    if not players or not all(map(game.needs, players)):
        raise Refused("bad_target")
    game = replace(game, leavers=(*game.leavers, *filter(game.cast.is_in, players)))
    guessers = tuple(player for player in game.owed_a_guess if player not in players)
    match game.awaiting:
        case Reveal(outcome):
            return replace(game, awaiting=Reveal(outcome, guessers))
        case LastGuess(after, guesser) if guesser in players:
            return _skip_guess(game, LastGuess(after, guesser, guessers))
        case LastGuess(after, guesser):
            return replace(game, awaiting=LastGuess(after, guesser, guessers[1:]))
        case _:
            return _reveal_leavers(game)


def _reveal_leavers(game: Game) -> Game:
    without = replace(game, cast=game.cast.without(game.leavers), leavers=())
    return _reveal(without, Removed(game.round, game.leavers))


# Reveals and guesses


def _reveal(game: Game, outcome: Outcome, guessers: Players = ()) -> Game:
    history = (*game.history, outcome)[-HISTORY_KEPT:]
    return replace(game, awaiting=Reveal(outcome, guessers), history=history)


def _leave_reveal(game: Game, reveal: Reveal, rng: Random) -> Game:
    match reveal.outcome:
        case (VotedOut() as vote) | Guessed(after=vote) if reveal.guessers:
            guesser, *later = reveal.guessers
            return replace(game, awaiting=LastGuess(vote, guesser, tuple(later)))
        case Tie(tied=tied) if not game.leavers:
            return _start_clues(game, tied, runoff=True)
    if side := game.rules.winner(game.cast):
        return _end(game, side)
    return _reveal_leavers(game) if game.leavers else _new_round(game, rng)


def _guess(game: Game, owed: LastGuess, guess: Guess) -> Game:
    _require_mover(game, guess.player)
    # A guess tells its vote too, so the recap needs only one of the two.
    earlier = tuple(outcome for outcome in game.history if outcome != owed.after)
    guessed = Guessed(owed.after, guess.player, guess.text)
    game = _reveal(replace(game, history=earlier), guessed, owed.later)
    return _end(game, game.side_of(guess.player)) if guess.right else game


def _skip_guess(game: Game, owed: LastGuess) -> Game:
    return _guess(game, owed, Guess(owed.guesser, "", right=False))


def _end(game: Game, winner: Side) -> Game:
    return replace(game, awaiting=Over(winner), leavers=())


def _require_mover(game: Game, player: str) -> None:
    if player not in game.movers:
        raise Refused("not_allowed")
