"""What the host has chosen for a table's next deal.

This is the only list of the settings. The `settings` message, the host's view, the browser's memory
and the pages' types are all made from it.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spyhost.game.setup import MAX_PLAYERS, USUAL_SEATS, Preset, Setup

MOST_GAMES = 20  # in a match

Voting = Literal["secret", "hands"]
ClueStyle = Literal["spoken", "typed", "together"]
Level = Literal["auto", "easy", "tight", "any"]
BotLevel = Literal["easy", "normal", "sharp"]
Twist = Literal["ghosts", "judge", "lovers", "avenger", "mime", "last_word"]
Wish = Literal[Twist, "surprise"]
Seconds = Annotated[int, Meta(ge=0, le=3600)]  # 0 is no timer


class Settings(Struct, frozen=True):
    language: str = "en"
    themes: frozenset[str] | None = None  # None is the bundled themes that are in season
    guest_words: bool = False  # the collection is open, and is played beside the themes
    own_first: bool = False  # the collection and own lists are used up before the bank
    preset: Preset = "classic"
    spies: Annotated[int, Meta(ge=0, le=999)] | None = None  # None follows the preset
    white: bool | None = None
    voting: Voting = "secret"
    level: Level = "auto"
    clue_seconds: Seconds = 0
    talk_seconds: Seconds = 0
    vote_seconds: Seconds = 0
    plurals: bool = True  # whether singular and plural are the same guess
    seats: Annotated[int, Meta(ge=USUAL_SEATS, le=MAX_PLAYERS)] = USUAL_SEATS
    make_room: bool = False  # `seats` grows by itself for whoever finds the table full
    clue_style: ClueStyle = "spoken"
    autoplay: bool = False
    twists: frozenset[Wish] = frozenset()
    match: Annotated[int, Meta(ge=0, le=MOST_GAMES)] = 0  # its number of games; 0 is free play
    large_text: bool = False
    bot_level: BotLevel = "normal"

    def setup(self, players: int) -> Setup:
        preset = Setup.of_preset(self.preset, players)
        if preset.imposter:
            return preset
        return Setup(
            players,
            preset.spies if self.spies is None else self.spies,
            preset.white if self.white is None else self.white,
        )
