"""The evenings that have been filed, and when each season began."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import TypeVar

from spyhost.wire.club import (
    MAX_GAMES,
    EveningResults,
    FiledEvening,
    FiledGame,
    FiledMatch,
    GameRecord,
    KeptClub,
    MatchRecord,
)

MAX_SEASONS = 1000

Dated = TypeVar("Dated", FiledGame, FiledMatch, GameRecord, MatchRecord)


class History:
    def __init__(self) -> None:
        self.evenings: tuple[FiledEvening, ...] = ()  # oldest first
        self.seasons: tuple[int, ...] = ()  # when each began, after the first

    @property
    def season_began(self) -> int:
        return self.seasons[-1] if self.seasons else 0

    def add_seasons(self, times: Iterable[int]) -> None:
        self.seasons = tuple(sorted({*self.seasons, *times}))[-MAX_SEASONS:]

    def add(self, evenings: Iterable[FiledEvening], members: Container[str]) -> None:
        """Evenings of which no member is left are dropped, and so are the oldest past the limit."""
        by_id = {each.id: each for each in self.evenings}
        for evening in evenings:
            by_id[evening.id] = _joined(by_id.get(evening.id, evening), evening)
        wanted = [each for each in by_id.values() if _has_any(each, members)]
        wanted.sort(key=lambda each: each.games[0].at)
        games = sum(len(each.games) for each in wanted)
        first = 0
        while games > MAX_GAMES and first < len(wanted) - 1:
            games, first = games - len(wanted[first].games), first + 1
        self.evenings = tuple(wanted[first:])

    def take_out(self, results: EveningResults) -> None:
        """Another copy may have filed the evening that goes on here, and no game counts twice."""
        ids = {game.id for game in results.games} | {match.id for match in results.matches}
        if not ids.isdisjoint(self.game_ids()):
            self.evenings = tuple(_without(each, ids) for each in self.evenings)

    def game_ids(self) -> set[str]:
        return {game.id for evening in self.evenings for game in evening.games}

    def count_with(self, kept: KeptClub) -> int:
        """How many games there would be, with those of another copy."""
        return len({game.id for each in (*self.evenings, *kept.evenings) for game in each.games})


def filed(results: EveningResults) -> FiledEvening:
    """What the season needs of an evening."""
    games = (_filed_game(each) for each in results.games if each.counts_for_the_season)
    matches = (_filed_match(each) for each in results.matches if each.counts_for_the_season)
    return FiledEvening(results.id, tuple(each for each in games if each.players), tuple(matches))


def union(*copies: Sequence[Dated]) -> tuple[Dated, ...]:
    """Each once, oldest first."""
    by_id = {each.id: each for copy in copies for each in copy}
    return tuple(sorted(by_id.values(), key=lambda each: each.at))


def _filed_game(game: GameRecord) -> FiledGame:
    players = tuple(
        (each.member, each.role, each.points, each.out_by is not None)
        for each in game.players
        if each.member
    )
    pairs = ((game.players[by], game.players[out]) for by, out in _seen_to_put_out(game))
    catches = tuple(
        (by.member, out.member)
        for by, out in pairs
        if by.member and out.member and by.role == "civilian" and out.role != "civilian"
    )
    return FiledGame(game.id, game.at, game.winner, players, catches)


def _filed_match(match: MatchRecord) -> FiledMatch:
    winners = tuple(each.member for each in match.podium if each.place == 1 and each.member)
    return FiledMatch(match.id, match.at, winners)


def _seen_to_put_out(game: GameRecord) -> Iterator[tuple[int, int]]:
    """A round's last vote is the one that put somebody out. Only a match shows its ballots."""
    ballots = {poll.round: poll.ballots for poll in game.polls}
    for verdict in game.verdicts:
        for out in verdict.outs:
            if game.players[out].out_by not in ("voted_out", "judged", "avenged"):
                continue
            if verdict.chooser is not None:
                yield verdict.chooser, out
            else:
                named = ballots.get(verdict.round, {})
                yield from ((voter, out) for voter in named if named[voter] == out)


def _joined(one: FiledEvening, other: FiledEvening) -> FiledEvening:
    return FiledEvening(one.id, union(one.games, other.games), union(one.matches, other.matches))


def _without(evening: FiledEvening, ids: Container[str]) -> FiledEvening:
    games = tuple(each for each in evening.games if each.id not in ids)
    matches = tuple(each for each in evening.matches if each.id not in ids)
    return FiledEvening(evening.id, games, matches)


def _has_any(evening: FiledEvening, members: Container[str]) -> bool:
    return any(player[0] in members for game in evening.games for player in game.players)
