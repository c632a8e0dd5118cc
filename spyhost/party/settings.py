"""What the host has chosen for a table's next deal."""

from dataclasses import dataclass

from spyhost.game.rules import Rules, Voting
from spyhost.game.setup import Preset, Setup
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
    vote_seconds: int = 0
    plurals: bool = True

    def setup(self, players: int) -> Setup:
        preset = Setup.of_preset(self.preset, players)
        return Setup(
            players,
            preset.spies if self.spies is None else self.spies,
            preset.white if self.white is None else self.white,
        )

    def rules(self) -> Rules:
        return Rules(voting=self.voting, plurals=self.plurals)
