"""The evening's best moments. A vote is known by its totals alone, so no ballot is given away."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, get_args

from spyhost.party.recap.reading import Key, Vote, keys_in, votes_in
from spyhost.wire.club import GameRecord
from spyhost.wire.recap import MomentKind

MOST_MOMENTS = 4
LONG_GAME = 3  # rounds
LONG_RUN = 3  # wins


class Moment(NamedTuple):
    kind: MomentKind
    game: GameRecord
    people: tuple[Key, ...]
    number: int = 0  # of votes, rounds or wins. Of one kind, the highest is the best.
    total: int = 0
    word: str = ""


def all_in(games: Sequence[GameRecord]) -> list[Moment]:
    found = [moment for game in games for moment in _in_game(game)] + list(_winning_runs(games))
    return [moment for moment in found if moment.people]


def best_of(moments: Iterable[Moment]) -> list[Moment]:
    """One of a kind, in the order of `MomentKind`, and about different people where there are."""
    of_kind = defaultdict(list)
    for moment in moments:
        of_kind[moment.kind].append(moment)
    best: list[Moment] = []
    for kind in get_args(MomentKind):
        named = {key for each in best for key in each.people}
        told = {(each.game.id, key) for each in best for key in each.people}
        untold = [each for each in of_kind[kind] if (each.game.id, each.people[0]) not in told]
        if untold:
            best.append(max(untold, key=lambda each: (named.isdisjoint(each.people), each.number)))
    return best[:MOST_MOMENTS]


def _in_game(game: GameRecord) -> Iterator[Moment]:
    keys, votes = keys_in(game), list(votes_in(game))
    word = f"{game.words.civilian_picture} {game.words.civilian}".strip()
    winners = [index for index, each in enumerate(game.players) if each.won]

    def people(players: Iterable[int]) -> tuple[Key, ...]:
        return tuple(keys[player] for player in players if keys[player])

    for guess in game.guesses:
        if guess.won:
            yield Moment("right_guess", game, people([guess.player]), word=word)
    if game.rounds >= LONG_GAME:
        yield Moment("long_game", game, people(winners), game.rounds)
    if game.winner != "civilians" and votes:
        uncaught = [each for each in winners if not game.players[each].out_by]
        yield Moment("got_away", game, people(uncaught), len(votes), word=word)
        yield Moment("unsuspected", game, people(_never_named(uncaught, votes)), len(votes))
    for vote in votes:
        if vote.verdict.kind == "voted_out" and vote.verdict.outs:
            out, totals = vote.verdict.outs[0], vote.verdict.votes
            for kind in _kinds_of(vote, is_innocent=game.players[out].role == "civilian"):
                yield Moment(kind, game, people([out]), totals.get(out, 0), sum(totals.values()))


def _never_named(players: Sequence[int], votes: Sequence[Vote]) -> list[int]:
    """It takes every vote's totals, which a show of hands and a very long game's record lack."""
    totals = sum((Counter(vote.verdict.votes) for vote in votes), Counter[int]())
    is_whole = votes[0].verdict.round == 1
    is_known = totals and is_whole and not any(vote.was_by_hands for vote in votes)
    return [player for player in players if is_known and not totals[player]]


def _kinds_of(vote: Vote, *, is_innocent: bool) -> Iterator[MomentKind]:
    most, second, *_ = [*sorted(vote.verdict.votes.values(), reverse=True), 0, 0]
    elsewhere = sum(vote.verdict.votes.values()) - most  # one of which may be their own
    if most >= max(2, len(vote.still_in) - 1) and elsewhere <= 1:
        yield "clear_mistake" if is_innocent else "clear_catch"
    elif second and most == second + 1:
        yield "close_vote"
    if vote.verdict.round == 1 and not is_innocent:
        yield "quick_catch"


def _winning_runs(games: Sequence[GameRecord]) -> Iterable[Moment]:
    """Each person's longest."""
    running: Counter[Key] = Counter()
    longest: dict[Key, Moment] = {}
    for game in games:
        for key, player in zip(keys_in(game), game.players, strict=True):
            running[key] = wins = running[key] + 1 if key and player.won else 0
            if wins >= (longest[key].number + 1 if key in longest else LONG_RUN):
                longest[key] = Moment("winning_run", game, (key,), wins)
    return longest.values()
