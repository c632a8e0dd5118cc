"""What a seat and the host can do right now. A view lists it, so that no page works out a rule."""

from typing import Literal

from spyhost.game.awaiting import Ballots, Clue, LastGuess, Readiness, ShowOfHands
from spyhost.game.setup import Problem
from spyhost.party.play import Play
from spyhost.party.table import Table
from spyhost.wire.view import HostCan, SeatCan

_MOVES: dict[type, SeatCan] = {
    Readiness: "ready",
    Clue: "next",
    Ballots: "vote",
    LastGuess: "guess",
}


def of_seat(player: str, play: Play) -> tuple[SeatCan, ...]:
    game = play.game
    if not game or not play.is_dealt_in(player):
        return ("rename",)
    return (_MOVES[type(game.awaiting)],) if player in game.movers else ()


def of_host(table: Table) -> tuple[HostCan, ...]:
    game = table.play.game
    allowed: dict[HostCan, bool] = {
        "deal": not problem_with_dealing(table),
        "abandon": game is not None,
        "hands": game is not None and isinstance(game.awaiting, ShowOfHands),
        "one_phone": game is None,
    }
    return tuple(message for message in allowed if allowed[message])


def problem_with_dealing(table: Table) -> Problem | Literal["no_themes"] | None:
    if problem := table.next_setup.problem:
        return problem
    return None if table.play.words.kept(table.play.settings) else "no_themes"
