"""All that pupils have typed and their groups can see, and taking any of it down."""

from collections.abc import Iterable, Iterator

from spyhost.game.actions import StrikeGuess
from spyhost.game.outcomes import Guessed
from spyhost.game.refusal import Refused
from spyhost.party.table.table import Table
from spyhost.wire import requests as r
from spyhost.wire.classroom import TextKind, TypedText

MOST_AT_A_TABLE = 60


def typed_texts(tables: Iterable[Table]) -> tuple[TypedText, ...]:
    """Each table's remarks, guesses and clues, the latest of each first, and a repeat once."""
    return tuple(
        TypedText(table.code, kind, player, names[player], text)
        for table in tables
        for names in [{seat.id: seat.name for seat in table.seating.listed}]
        for kind, player, text in list(dict.fromkeys(_on_show(table)))[:MOST_AT_A_TABLE]
    )


def strike(table: Table, message: r.StrikeText) -> None:
    if (message.kind, message.player, message.text) not in _on_show(table):
        raise Refused("bad_target")
    _take_down(table, message.kind, message.player, message.text)


def strike_what_came_before_the_switch(table: Table) -> None:
    """No filter saw it. Every remark goes, since a ready-made one may hold a typed name."""
    for player, text in {(each.player, each.text) for each in table.play.talk.remarks}:
        _take_down(table, "remark", player, text)
    seats = {seat.id: seat for seat in table.seating.listed}
    for kind, player, text in dict.fromkeys(_on_show(table)):
        if table.play.is_rude(text, seats[player]):
            _take_down(table, kind, player, text)


def _take_down(table: Table, kind: TextKind, player: str, text: str) -> None:
    """Every repeat of it by that pupil goes too."""
    match kind:
        case "remark":
            table.play.talk.strike(player, text)
        case "guess":
            table.apply(StrikeGuess(player))
        case "clue":
            for clue in table.play.require_game().board:
                if (clue.player, clue.text) == (player, text):
                    table.strike_clue(clue)
    table.note_activity()


def _on_show(table: Table) -> Iterator[tuple[TextKind, str, str]]:
    if not (game := table.play.game):
        return
    for remark in reversed(table.play.talk.remarks):
        if not remark.line:
            yield "remark", remark.player, remark.text
    for outcome in reversed(game.history):
        if isinstance(outcome, Guessed) and outcome.text:
            yield "guess", outcome.guesser, outcome.text
    for clue in reversed(game.board):
        yield "clue", clue.player, clue.text
