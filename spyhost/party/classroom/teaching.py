"""What only the teacher does: the switch, Eyes front, the filter's words, and ending the lesson."""

from typing import assert_never

from spyhost.game.refusal import Refused
from spyhost.party.classroom import naming, striking
from spyhost.party.classroom.register import Register
from spyhost.party.party import Party
from spyhost.wire import requests as r
from spyhost.wire.answers import Ok


def handle(party: Party, message: r.AboutTheClass) -> Ok:
    if not (party.classroom.is_on or isinstance(message, r.Classroom | r.Filter)):
        raise Refused("not_now")
    match message:
        case r.Classroom():
            _switch(party, message)
        case r.EyesFront(on=on):
            set_eyes_front(party, on)
        case r.EndLesson():
            _end_the_lesson(party)
        case r.TypedTexts(table=code):
            tables = party.tables.values() if code is None else [party.table(code)]
            return Ok(texts=striking.typed_texts(tables))
        case r.StrikeText():
            striking.strike(party.table(message.table), message)
        case r.Filter():
            party.classroom.filter.change(message.add, message.allow, message.remove)
            return Ok(filter=party.classroom.filter.words)
        case _:
            assert_never(message)
    return Ok()


def set_eyes_front(party: Party, on: bool) -> None:
    if on != party.classroom.eyes_front:
        party.classroom.set_eyes_front(on)
        for table in party.tables.values():
            table.play.pause(on)
            table.note_activity()


def plays_on(message: r.AtATable) -> bool:
    """Whether the teacher wants the class to play, which ends Eyes front."""
    is_resuming = isinstance(message, r.Pause) and not message.paused
    return is_resuming or isinstance(message, r.Deal | r.DealAll)


def follow_the_switch(party: Party, *, was_on: bool, is_a_new_register: bool = False) -> None:
    """Bring the tables into line, whether the teacher switched it or the memory did."""
    is_on = party.classroom.is_on
    if is_on:
        naming.name_everyone(party, is_a_new_register=is_a_new_register)
    if is_on != was_on:
        party.recaps.hide()
        for table in party.tables.values():
            table.follow_the_classroom()
            if is_on:
                striking.strike_what_came_before_the_switch(table)


def _switch(party: Party, message: r.Classroom) -> None:
    classroom, was_on = party.classroom, party.classroom.is_on
    adds = bool(classroom.register and message.names and not message.replace)
    names = message.names if message.on else ()
    register = classroom.register.with_newcomers(names) if adds else Register(names)
    if not message.on:
        set_eyes_front(party, False)
    if message.on and not adds and (message.names or not was_on):
        party.words.coverage.begin_a_lesson()
    classroom.switch(register, on=message.on)
    follow_the_switch(party, was_on=was_on, is_a_new_register=not adds)


def _end_the_lesson(party: Party) -> None:
    """A game that is unfinished counts for nothing."""
    set_eyes_front(party, False)
    for table in party.tables.values():
        table.wait_for_the_host()
    party.words.coverage.begin_a_lesson()
    if party.recaps.is_possible:
        party.recaps.show()
