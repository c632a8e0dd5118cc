"""Reading a game's record: who its players are across games, and how each vote stood."""

from collections.abc import Iterator
from typing import NamedTuple

from spyhost.wire.club import GameRecord, PlaceRecord, PlayerRecord, VerdictRecord

Key = str  # one person, through the whole evening. It is empty for somebody who has been forgotten.

_VOTES = ("voted_out", "tie", "second_tie", "no_votes")


class Vote(NamedTuple):
    verdict: VerdictRecord
    still_in: frozenset[int]  # as it began
    is_runoff: bool

    @property
    def was_by_hands(self) -> bool:
        return not self.verdict.votes and self.verdict.kind != "no_votes"


def computer_key(table: str, name: str) -> Key:
    return f"{table} {name}"


def key_of(entry: PlayerRecord | PlaceRecord, table: str) -> Key:
    return computer_key(table, entry.name) if entry.stand_in else entry.member


def keys_in(game: GameRecord) -> list[Key]:
    return [key_of(player, game.table) for player in game.players]


def votes_in(game: GameRecord) -> Iterator[Vote]:
    still_in, tied_in = frozenset(range(len(game.players))), None
    for verdict in game.verdicts:
        if verdict.kind in _VOTES:
            yield Vote(verdict, still_in, is_runoff=verdict.round == tied_in)
            tied_in = verdict.round if verdict.kind == "tie" else None
        still_in = still_in.difference(verdict.outs)
