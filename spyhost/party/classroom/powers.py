"""The messages that a classroom refuses, although their sender could send them at a party."""

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Viewer
from spyhost.party.table.table import Table
from spyhost.wire import requests as r


def check(table: Table, viewer: Viewer, message: r.AtATable) -> None:
    if viewer.is_big_screen:
        if _gives_a_pupil_the_controls(message):
            raise Refused("not_now")
    elif _is_the_teachers(viewer, message):
        raise Refused("not_allowed")
    elif table.play.classroom.eyes_front and _is_play(message):
        raise Refused("not_now")


def may_leave(viewer: Viewer) -> bool:
    """To put a wrong pick right. After a deal it could cost the group its game, or hide a clue."""
    seats = viewer.device.seats if viewer.device else []
    return not any(seat.person.has_played for seat in seats)


def _gives_a_pupil_the_controls(message: r.AtATable) -> bool:
    match message:
        case r.Promote(player=player):
            return player is not None
        case r.OnePhone(names=names):
            return bool(names)
        case _:
            return False


def _is_the_teachers(viewer: Viewer, message: r.AtATable) -> bool:
    match message:
        case r.Rename() | r.SwitchTable() | r.Deal() | r.SitOut(out=True):
            return True
        case r.Leave():
            return not may_leave(viewer)
        case _:
            return False


def _is_play(message: r.AtATable) -> bool:
    is_a_move = isinstance(message, r.FromSeat | r.TableTalk | r.Next | r.Look)
    return is_a_move and not isinstance(message, r.Draft)
