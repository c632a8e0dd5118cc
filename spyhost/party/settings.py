"""What the host has chosen for a table's next deal."""

from dataclasses import dataclass

from spyhost.game import imposter
from spyhost.game.rules import ClueStyle, Rules, Voting
from spyhost.game.setup import USUAL_SEATS, Preset, Setup
from spyhost.game.twists import Wish
from spyhost.wire.view import Level


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "en"
    themes: frozenset[str] | None = None  # None: the bundled themes that are in season
    preset: Preset = "classic"
    spies: int | None = None  # None follows the preset
    white: bool | None = None
    voting: Voting = "secret"
    level: Level = "auto"
    clue_seconds: int = 0  # 0 is no timer
    talk_seconds: int = 0
    vote_seconds: int = 0
    plurals: bool = True
    seats: int = USUAL_SEATS
    clue_style: ClueStyle = "spoken"
    autoplay: bool = False
    twists: frozenset[Wish] = frozenset()
    match: int = 0  # games; 0 is free play
    large_text: bool = False

    def setup(self, players: int) -> Setup:
        preset = Setup.of_preset(self.preset, players)
        if preset.imposter:
            return preset
        return Setup(
            players,
            preset.spies if self.spies is None else self.spies,
            preset.white if self.white is None else self.white,
        )

    def rules(self) -> Rules:
        """Before any twist."""
        rules = Rules(self.voting, self.clue_style, self.plurals, is_match=self.match > 0)
        return imposter.vary(rules) if self.preset == "imposter" else rules
