"""Every transition of a game.

    words -> clues -> vote -> reveal -> clues     a run-off, or the next round
                                     -> guess     Mister White was voted out
                                     -> over      a side has won
    guess -> over if right, else reveal
    words, clues or vote -> reveal                a player was removed

A win is only ever checked on leaving a reveal, so the room always sees why a game ended.
`apply` returns the next state or raises `Refused`; it never changes the state it is given.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import assert_never

from spyhost.game.refusal import Refused
from spyhost.game.setup import Setup, winner
from spyhost.game.state import Game, Phase, Result, Voting
from spyhost.game.word import Word

# Rounds that put nobody out can go on for ever; the recap cannot.
HISTORY_KEPT = 60


@dataclass(frozen=True, slots=True)
class Ready:
    player: str


@dataclass(frozen=True, slots=True)
class Next:
    pass


@dataclass(frozen=True, slots=True)
class Vote:
    player: str
    target: str


@dataclass(frozen=True, slots=True)
class Hands:
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Guess:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class Remove:
    player: str


Action = Ready | Next | Vote | Hands | Guess | Remove


def deal(
    players: Sequence[str], setup: Setup, pair: tuple[Word, Word], voting: Voting, rng: Random
) -> Game:
    if setup.problem:
        raise Refused("bad_setup")
    roles = setup.roles()
    rng.shuffle(roles)
    civilian_word, spy_word = rng.sample(pair, 2)
    return Game(setup, voting, dict(zip(players, roles, strict=True)), civilian_word, spy_word)


def apply(game: Game, action: Action, rng: Random) -> Game:
    match action:
        case Vote(player, target):
            return _vote(game, player, target)
        case Ready(player):
            return _ready(game, player, rng)
        case Next():
            return _next(game, rng)
        case Hands(targets):
            return _hands(game, targets)
        case Guess(player, text):
            return _guess(game, player, text)
        case Remove(player):
            return _remove(game, player)
        case _:
            assert_never(action)


def _ready(game: Game, player: str, rng: Random) -> Game:
    _require_phase(game, "words")
    _require_in(game, player)
    game = replace(game, ready=game.ready | {player})
    return _new_round(game, rng) if len(game.ready) == len(game.roles) else game


def _next(game: Game, rng: Random) -> Game:
    match game.phase:
        case "words":
            return _new_round(game, rng)
        case "clues" if game.speaker:
            return replace(game, turn=game.turn + 1)
        case "clues":
            return replace(game, phase="vote")
        case "vote":
            return _count(game, game.ballots)
        case "reveal":
            return _leave_reveal(game, rng)
        case "guess":
            return _record_guess(game, "")
        case _:
            raise Refused("not_now")


def _new_round(game: Game, rng: Random) -> Game:
    order = list(game.still_in)
    rng.shuffle(order)
    if game.roles[order[0]] == "white":
        order.append(order.pop(0))
    return replace(
        game, phase="clues", round=game.round + 1, order=tuple(order), turn=0, runoff=False
    )


def _vote(game: Game, player: str, target: str) -> Game:
    _require_phase(game, "vote")
    if game.voting != "secret":
        raise Refused("not_now")
    _require_in(game, player)
    if target == player or target not in game.order:
        raise Refused("bad_target")
    ballots = {**game.ballots, player: target}
    if len(ballots) + len(game.out) == len(game.roles):
        return _count(game, ballots)
    return replace(game, ballots=ballots)


def _count(game: Game, ballots: Mapping[str, str]) -> Game:
    totals = Counter(ballots.values())
    # Seat order: in order of arrival, the totals would tell whom the first voter chose.
    votes = {player: totals[player] for player in game.roles if totals[player]}
    most = max(votes.values(), default=0)
    return _verdict(game, [player for player in votes if votes[player] == most], votes)


def _hands(game: Game, targets: Sequence[str]) -> Game:
    _require_phase(game, "vote")
    if game.voting != "hands":
        raise Refused("not_now")
    if len(set(targets).intersection(game.order)) != len(targets):
        raise Refused("bad_target")
    return _verdict(game, targets, {})


def _verdict(game: Game, leaders: Sequence[str], votes: Mapping[str, int]) -> Game:
    result = Result(game.round, votes)
    if len(leaders) == 1:
        result = replace(result, out=leaders[0])
    elif leaders and game.runoff:
        result = replace(result, second_tie=True)
    else:
        result = replace(result, tied=tuple(player for player in game.order if player in leaders))
    return _reveal(game, result)


def _remove(game: Game, player: str) -> Game:
    _require_phase(game, "words", "clues", "vote")
    if not game.is_in(player):
        raise Refused("bad_target")
    return _reveal(game, Result(game.round, out=player, removed=True))


def _reveal(game: Game, result: Result) -> Game:
    return replace(
        game,
        phase="reveal",
        out=game.out | {result.out} if result.out else game.out,
        ballots={},
        history=(*game.history, result)[-HISTORY_KEPT:],
    )


def _leave_reveal(game: Game, rng: Random) -> Game:
    if game.guesser:
        return replace(game, phase="guess")
    if tied := game.history[-1].tied:
        return replace(game, phase="clues", order=tied, turn=0, runoff=True)
    left = Counter(game.roles[player] for player in game.still_in)
    if side := winner(left["civilian"], left["spy"], left["white"]):
        return replace(game, phase="over", winner=side)
    return _new_round(game, rng)


def _guess(game: Game, player: str, text: str) -> Game:
    _require_phase(game, "guess")
    if player != game.guesser:
        raise Refused("not_allowed")
    game = _record_guess(game, text)
    return replace(game, phase="over", winner="white") if game.civilian_word.accepts(text) else game


def _record_guess(game: Game, text: str) -> Game:
    *earlier, last = game.history
    return replace(game, phase="reveal", history=(*earlier, replace(last, guess=text)))


def _require_phase(game: Game, *phases: Phase) -> None:
    if game.phase not in phases:
        raise Refused("not_now")


def _require_in(game: Game, player: str) -> None:
    if not game.is_in(player):
        raise Refused("not_allowed")
