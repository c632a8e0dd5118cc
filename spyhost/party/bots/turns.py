"""Letting the computer players of the whole party act.

It runs on the tick's thread, and holds the party's lock only to read a view and to make a move.
"""

from contextlib import suppress
from threading import Lock

from spyhost.game.refusal import Refused
from spyhost.party.bots import strategy
from spyhost.party.bots.agenda import Agenda, Question
from spyhost.party.faults import logging_faults
from spyhost.party.party import Party
from spyhost.party.people.records import Seat
from spyhost.party.table import moves
from spyhost.party.table.table import Table
from spyhost.party.talk import talking
from spyhost.wire import requests as r
from spyhost.wire.view import PublicView
from spyhost.words import meaning

MOST_TURNS_IN_A_TICK = 60  # so that the timers go on. The rest are first in the next.
TRIES = 3


class Turns:
    def __init__(self, party: Party, wording: talking.Wording) -> None:
        self._party, self._wording = party, wording
        self._agendas: dict[Table, Agenda] = {}
        self._running = Lock()

    def run(self) -> None:
        with self._running:
            with logging_faults("Loading what computer players know"):
                self._load()
            self._take_the_turns_that_are_due()

    def _take_the_turns_that_are_due(self) -> None:
        due = []
        with self._party.locked():
            self._keep_the_agendas()
            for table, agenda in self._agendas.items():
                with logging_faults("Pacing the computer players"):
                    due += [(at, table, agenda, seat) for at, seat in agenda.due()]
        due.sort(key=lambda each: each[0])
        for _, table, agenda, seat in due[:MOST_TURNS_IN_A_TICK]:
            made = None
            with logging_faults("A computer player's turn"):
                made = self._take_a_turn(table, agenda, seat)
            if made is None:
                with self._party.locked():
                    if agenda.may_act(seat):
                        agenda.note_turn(seat, None)

    def _load(self) -> None:
        party, words = self._party, self._party.words
        with party.locked():
            tables = self._tables()
            languages = {table.play.settings.language for table in tables}
            languages |= {game.settings.language for table in tables if (game := table.play.game)}
            themes = (it for table in tables for it in words.known_of(table.settings).unsorted)
            unsorted = {theme.key: theme for theme in themes}
        for language in languages:
            meaning.load(language)
            self._wording(language, "line.not_me")  # which reads that language's sentences
        for theme in unsorted.values():
            result = theme.sort()
            with party.locked():
                words.known.note_sorted(theme, result)
                party.note_change()

    def _tables(self) -> list[Table]:
        return [table for table in self._party.tables.values() if table.seating.computer_players]

    def _keep_the_agendas(self) -> None:
        earlier, self._agendas = self._agendas, {}
        for table in self._tables():
            if not table.play.is_between_games:
                agenda = earlier.get(table)
                if not agenda or agenda.game_number != table.play.game_number:
                    agenda = Agenda(table, self._party.rng)
                self._agendas[table] = agenda

    def _take_a_turn(self, table: Table, agenda: Agenda, seat: Seat) -> strategy.Move | None:
        """Returns what it decided on, even if that came too late. It then decides afresh."""
        with self._party.locked():
            if not agenda.may_act(seat):
                return None
            question = agenda.question(seat)
        for tries in range(1, TRIES + 1):
            if not (move := _decide(question, is_last_try=tries == TRIES)):
                break
            if isinstance(move, r.Clue | r.Guess):
                moves.prepare_to_judge(table, move.text)
            with self._party.locked(), suppress(Refused):
                if agenda.may_act(seat) and _is_current(question.view, table):
                    self._make(table, seat, move)
                    agenda.note_turn(seat, move)
                return move
        return None

    def _make(self, table: Table, seat: Seat, move: strategy.Move) -> None:
        if isinstance(move, r.FromSeat):
            moves.make(table, seat, move, serial=0)
            table.note_move(seat.require_device(), move.step)
        else:
            talking.make(table, seat, move, self._wording)


def _decide(question: Question, *, is_last_try: bool) -> strategy.Move | None:
    """The game must go on even if every clue of its own is refused."""
    move = strategy.move(*question)
    if is_last_try and isinstance(move, r.Clue):
        return r.Clue(step=move.step, text=r.AT_A_LOSS)
    return move


def _is_current(view: PublicView, table: Table) -> bool:
    """Within a step, a clue can be struck, and more can be said."""
    board, talk = table.play.require_game().board, table.play.talk
    is_as_said = view.remarks == talk.remarks and (view.pointing or {}) == talk.pointing
    return is_as_said and len(view.board) == len(board)
