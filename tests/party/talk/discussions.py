"""The steps that the tests of table talk take."""

from spyhost.party.talk.offers import PLAYED_OUT_SECONDS, RESULT_SECONDS
from tests.party.helpers import refused


def discussing(room):
    """The host presses on until the next discussion."""
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    return room


def send(room, player, kind, **fields):
    """The code with which that seat's message is refused, or None."""
    return refused(room.phone(player), kind, seat=player, **fields)


def who_can(room, kind):
    seats = [seat for phone in room.phones for seat in phone.sync()["you"]["seats"]]
    return {seat["id"] for seat in seats if kind in seat.get("can", ())}


def marked(room, field):
    return {player["id"] for player in room.view["players"] if player.get(field)}


def play_out(room):
    room.server.skip(RESULT_SECONDS if room.view["awaits"] == "deal" else PLAYED_OUT_SECONDS)
    return room


def ask_together(room, kind):
    """Just as many as it takes."""
    for player in sorted(who_can(room, kind))[: room.view["needed"]]:
        assert send(room, player, kind) is None
    return room.view
