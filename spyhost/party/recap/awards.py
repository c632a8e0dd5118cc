"""A match's three awards, counted over the whole evening.

Only a match shows its ballots, so only a match counts towards `sharpest`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from spyhost.party.recap.reading import Key, keys_in, votes_in
from spyhost.party.table.match import MOST_TO_SHARE_AN_AWARD
from spyhost.wire.club import GameRecord
from spyhost.wire.recap import AwardKind


class Award(NamedTuple):
    kind: AwardKind
    people: tuple[Key, ...]
    times: int


def of(games: Sequence[GameRecord]) -> list[Award]:
    counts: dict[AwardKind, Counter[Key]] = {kind: Counter() for kind in get_args(AwardKind)}
    for game in games:
        keys = keys_in(game)
        for kind, player, times in _earned(game):
            if keys[player]:
                counts[kind][keys[player]] += times
    awards = []
    for kind, count in counts.items():
        most = max(count.values(), default=0)
        people = tuple(key for key in count if count[key] == most)
        if most and len(people) <= MOST_TO_SHARE_AN_AWARD:
            awards.append(Award(kind, people, most))
    return awards


def _earned(game: GameRecord) -> Iterator[tuple[AwardKind, int, int]]:
    """As in a match, a run-off does not count."""
    civilians = {index for index, each in enumerate(game.players) if each.role == "civilian"}
    for verdict, still_in, is_runoff in votes_in(game):
        if not is_runoff:
            for player in sorted(still_in.difference(civilians, verdict.outs)):
                yield "survivor", player, 1
            for player, votes in verdict.votes.items():
                if player in civilians:
                    yield "scapegoat", player, votes
    for poll in game.polls:
        for voter, target in (poll.hunches | poll.ballots).items():
            if not poll.runoff and voter in civilians and target not in civilians:
                yield "sharpest", voter, 1
