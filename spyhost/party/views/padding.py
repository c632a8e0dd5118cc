"""Padding for a device's own part, so that its size tells an eavesdropper no secret.

It is filled with spaces to the size of a copy in which every secret has its greatest length.
That length is fixed: if it followed the pair in play, it would hint at the other word.
"""

from collections.abc import Hashable

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.party.table.play import Play
from spyhost.wire.view import OwnSeat, You

# A word or a hint of 60 four-byte letters, a picture, a lover, an avenger's mark, a refused draft.
ROOM_FOR_A_CARD = 416
ROOM_FOR_AN_ID = 7


def cards_revision(play: Play) -> Hashable:
    """It changes whenever anybody's card may have, and is None while there are no cards."""
    return (play.deals, play.drafts_sent) if play.game else None


def longest(you: You, cards: Hashable) -> You:
    """The copy holds `cards`, so that everyone is sent a padded card when any card changes."""
    if cards is None:
        return you
    return replace(you, seats=tuple(_longest_seat(seat, cards) for seat in you.seats))


def _longest_seat(seat: OwnSeat, cards: Hashable) -> OwnSeat:
    """Only what is listed here keeps its own size, so a new field of a seat is hidden."""
    return OwnSeat(
        seat.id,
        word=str(cards).ljust(ROOM_FOR_A_CARD),
        can=seat.can,
        targets=seat.targets,
        clue=seat.clue,
        pictures=seat.pictures,
        rejoined=seat.rejoined,
        name_fixed=seat.name_fixed,
        vote=seat.vote and seat.vote.ljust(ROOM_FOR_AN_ID),
        hunch=seat.hunch.ljust(ROOM_FOR_AN_ID) if seat.hunch else UNSET,
    )
