"""The record of a finished game or match. It lists what goes in, all of which the room saw."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar, cast

from msgspec.structs import replace

from spyhost.game import outcomes
from spyhost.game.state import Game
from spyhost.party.people.records import Seat
from spyhost.party.table.match import Match
from spyhost.party.views.results import result_of
from spyhost.wire import club as wire
from spyhost.wire.view import Words

Named = TypeVar("Named", wire.PlayerRecord, wire.PlaceRecord)
Indexes = Mapping[str, int]  # by player id


def game_record(id: str, table: str, at: int, game: Game, seats: Sequence[Seat]) -> wire.GameRecord:
    """`seats` are those that were dealt in."""
    assert game.winner
    index = {seat.id: place for place, seat in enumerate(seats)}
    civilian, spy, verdicts = game.civilian_word, game.spy_word, list(_verdicts(game))
    return wire.GameRecord(
        id=id,
        table=table,
        at=at,
        preset=game.settings.preset,
        winner=game.winner,
        words=Words(civilian.text, spy.text, civilian.picture, spy.picture),
        rounds=game.round,
        players=tuple(_player(seat, game, verdicts) for seat in seats),
        in_match=game.settings.match > 0,
        verdicts=tuple(_verdict(each, index) for each in verdicts),
        polls=tuple(
            wire.PollRecord(
                poll.round, poll.runoff, _named(poll.ballots, index), _named(poll.hunches, index)
            )
            for poll in game.polls[-len(game.history) :]
        ),
        guesses=tuple(
            # A guesser is the last of their side, which can then win in no other way.
            wire.GuessRecord(index[each.guesser], each.text, game.has_won(each.guesser))
            for each in game.history
            if isinstance(each, outcomes.Guessed) and each.text
        ),
    )


def match_record(
    id: str, table: str, at: int, match: Match, seats: Sequence[Seat]
) -> wire.MatchRecord:
    seat_of = {seat.id: seat for seat in seats}
    podium = []
    for place in match.podium:
        seat = seat_of[place.player]
        awards = {each.kind: each.count for each in match.awards if seat.id in each.players}
        who = seat.person.member or wire.NOBODY, seat.name, seat.badge
        podium.append(wire.PlaceRecord(*who, place.place, place.score, awards, seat.is_computer))
    return wire.MatchRecord(id, table, at, match.played, tuple(podium))


def up_to_date(results: wire.EveningResults, current: Callable[[str], str]) -> wire.EveningResults:
    """With each member's current id, and nothing that the forgotten were called or typed."""

    def revised(entry: Named) -> Named:
        member = current(entry.member)
        if member or entry.stand_in:
            return replace(entry, member=member)
        nameless = replace(entry, member=member, name="", badge=0)
        return replace(nameless, clues=()) if isinstance(entry, wire.PlayerRecord) else nameless

    def revised_game(game: wire.GameRecord) -> wire.GameRecord:
        if all(each.member and current(each.member) == each.member for each in game.players):
            return game
        players = tuple(map(revised, game.players))
        guesses = tuple(guess for guess in game.guesses if players[guess.player].name)
        return replace(game, players=players, guesses=guesses)

    matches = (replace(each, podium=tuple(map(revised, each.podium))) for each in results.matches)
    return replace(results, games=tuple(map(revised_game, results.games)), matches=tuple(matches))


def _verdicts(game: Game) -> Iterator[outcomes.Outcome]:
    """The history holds a guess in place of the verdict before it, which two guesses can share."""
    last = None
    for outcome in game.history:
        verdict = outcome.after if isinstance(outcome, outcomes.Guessed) else outcome
        if verdict != last:
            yield verdict
        last = verdict


def _verdict(outcome: outcomes.Outcome, index: Indexes) -> wire.VerdictRecord:
    shown = result_of(outcome)
    return wire.VerdictRecord(
        round=shown.round,
        kind=_kind(outcome),
        votes={index[player]: total for player, total in shown.votes.items()},
        outs=tuple(index[player] for player in shown.outs),
        chooser=index[outcome.chooser] if isinstance(outcome, outcomes.Chosen) else None,
    )


def _kind(outcome: outcomes.Outcome) -> wire.VerdictKind:
    return cast(wire.VerdictKind, result_of(outcome).__struct_config__.tag)


def _player(seat: Seat, game: Game, verdicts: Sequence[outcomes.Outcome]) -> wire.PlayerRecord:
    out_round, out_by = _way_out(seat.id, verdicts)
    return wire.PlayerRecord(
        member=seat.person.member or wire.NOBODY,
        name=seat.name,
        badge=seat.badge,
        role=game.cast.roles[seat.id],
        word=game.word_of(seat.id),
        won=game.has_won(seat.id),
        points=game.tally_of(seat.id).points,
        clues=tuple(clue.text for clue in game.board if clue.player == seat.id),
        out_round=out_round,
        out_by=out_by,
        stand_in=seat.is_computer,
    )


def _way_out(player: str, verdicts: Sequence[outcomes.Outcome]) -> tuple[int, wire.OutBy | None]:
    for each in verdicts:
        if isinstance(each, outcomes.PutOut) and player in each.followers:
            return each.round, "heartbroken"
        if isinstance(each, outcomes.PutOut | outcomes.Removed) and player in each.outs:
            return each.round, cast(wire.OutBy, _kind(each))
    return 0, None


def _named(targets: Mapping[str, str], index: Indexes) -> dict[int, int]:
    """In seat order, and not in that of their arrival."""
    return {place: index[targets[voter]] for voter, place in index.items() if voter in targets}
