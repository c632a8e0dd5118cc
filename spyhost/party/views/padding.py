"""Padding for a device's own part, so that its size tells an eavesdropper no secret.

It is filled with spaces to the size of a copy in which every secret has its greatest length.
That length never follows the pair in play, or it would hint at the other word. It is fixed, but for
a meaning, which gets the room of the longest in the themes that are switched on.
"""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.party.table.play import Play
from spyhost.wire.view import OwnSeat, You

# A word or a hint of 60 four-byte letters, a picture, a lover, an avenger's mark, a refused draft.
ROOM_FOR_A_CARD = 416
ROOM_FOR_AN_ID = 7


class Cards(NamedTuple):
    revision: str
    room: int = ROOM_FOR_A_CARD


def cards_revision(play: Play) -> Cards | None:
    """It changes whenever anybody's card may have, and is None while there are no cards."""
    if not play.game:
        return None
    meaning = play.traits.longest_meaning
    room = ROOM_FOR_A_CARD + (meaning and len(',"meaning":') + meaning)
    return Cards(f"{play.deals} {play.drafts_sent}", room)


def longest(you: You, cards: Cards | None) -> You:
    """The copy holds `cards`, so that everyone is sent a padded card when any card changes."""
    if cards is None:
        return you
    return replace(you, seats=tuple(_longest_seat(seat, cards) for seat in you.seats))


def _longest_seat(seat: OwnSeat, cards: Cards) -> OwnSeat:
    """Only what is listed here keeps its own size, so a new field of a seat is hidden."""
    return OwnSeat(
        seat.id,
        word=cards.revision.ljust(cards.room),
        can=seat.can,
        targets=seat.targets,
        clue=seat.clue,
        pictures=seat.pictures,
        rejoined=seat.rejoined,
        name_fixed=seat.name_fixed,
        vote=seat.vote and seat.vote.ljust(ROOM_FOR_AN_ID),
        hunch=seat.hunch.ljust(ROOM_FOR_AN_ID) if seat.hunch else UNSET,
    )
