"""The recap of a lesson, which praises and never shames: no scapegoat, and nobody who was out."""

from collections.abc import Iterable

from msgspec.structs import replace

from spyhost.party.recap.moments import Moment
from spyhost.wire.classroom import LessonGame
from spyhost.wire.club import GameRecord
from spyhost.wire.recap import MomentKind, Recap, RecapPlace

_PRAISE: tuple[MomentKind, ...] = ("unsuspected", "long_game", "winning_run")
_PRAISE_WITH_A_WORD: tuple[MomentKind, ...] = ("right_guess", "got_away")


def may_tell(moment: Moment, *, is_playing: bool) -> bool:
    """A list's words come round again, so none is named while any group `is_playing`."""
    if moment.kind in _PRAISE_WITH_A_WORD:
        return bool(moment.word) and not is_playing
    return moment.kind in _PRAISE


def games_of(games: Iterable[LessonGame]) -> list[GameRecord]:
    """Computer players take no place, and a group that needed them counts like any other."""
    return [
        replace(each.game, players=tuple(replace(it, stand_in=False) for it in each.game.players))
        for each in games
    ]


def for_a_class(recap: Recap) -> Recap:
    def is_the_last(place: RecapPlace) -> bool:
        sharing = len(place.people.faces) + place.people.others
        return place.place > 1 and place.place + sharing > recap.players

    return replace(
        recap,
        lesson=True,
        here=(),
        places=tuple(place for place in recap.places if not is_the_last(place)),
        awards=tuple(award for award in recap.awards if award.kind != "scapegoat"),
    )
