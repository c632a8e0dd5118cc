"""Game after game at one table: the settings, the game being played, and its timer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from spyhost.game import machine
from spyhost.game.actions import Action
from spyhost.game.awaiting import Ballots, Clue
from spyhost.game.refusal import Refused
from spyhost.game.rules import Rules
from spyhost.game.state import Game
from spyhost.party.evening import Evening
from spyhost.party.settings import Settings
from spyhost.party.timer import Timer
from spyhost.party.word_supply import WordSupply
from spyhost.words.guessing import is_right


class Play:
    def __init__(
        self, settings: Settings, words: WordSupply, rng: Random, clock: Callable[[], float]
    ) -> None:
        self.settings = settings
        self.words = words
        self.game: Game | None = None
        self.shared_clues: tuple[str, ...] = ()
        self.language: str | None = None  # of the words, unless they may be from an own list
        self.deals = 0
        self.step = 0
        self.timer: Timer | None = None
        self.paused = False
        self.evening = Evening()
        self._themes_aside: frozenset[str] | None = None  # for when own lists are deleted
        self._rng = rng
        self._clock = clock
        self._dealt_at = self._step_began_at = 0.0

    @property
    def level(self) -> int | None:
        return self.evening.level(self.settings.level)

    @property
    def step_seconds(self) -> float:
        return self._clock() - self._step_began_at

    def require_step(self, step: int) -> None:
        if step != self.step:
            raise Refused("stale")

    def require_game(self) -> Game:
        if not self.game:
            raise Refused("not_now")
        return self.game

    def require_lobby(self) -> None:
        if self.game:
            raise Refused("not_now")

    def is_dealt_in(self, player: str) -> bool:
        return self.game is not None and player in self.game.cast.roles

    def needs(self, player: str) -> bool:
        return self.game is not None and self.game.needs(player)

    def is_the_word(self, guess: str) -> bool:
        game = self.require_game()
        return is_right(
            guess,
            game.civilian_word,
            spy_word=game.spy_word,
            plurals=game.rules.plurals,
            language=self.language,
        )

    def set_themes_aside(self) -> None:
        self._themes_aside = self.settings.themes

    def forget_missing_themes(self) -> None:
        if self.settings.themes:
            earlier = replace(self.settings, themes=self._themes_aside)
            themes = self.words.existing(self.settings) or self.words.existing(earlier)
            self.settings = replace(self.settings, themes=themes)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.words.revised(self.settings, changes)

    def deal(self, players: Sequence[str], rules: Rules) -> None:
        setup = self.settings.setup(len(players))
        if setup.problem:
            raise Refused("bad_setup")
        draw = self.words.picker.draw(self, self.words.playable(self.settings), self.level)
        self.game = machine.deal(players, setup, draw.pair, rules, self._rng)
        self.shared_clues = draw.source.entry.shared_clues
        may_be_own = not self.words.kept(self.settings).isdisjoint(self.words.themes.own)
        self.language = None if may_be_own else self.settings.language
        self.deals += 1
        self.paused = False
        self._dealt_at = self._clock()
        self._start_step()

    def apply(self, action: Action) -> Game:
        before = self.require_game()
        self.game = game = machine.apply(before, action, self._rng)
        if game.step != before.step:
            self._start_step()
        if game.winner:
            self.evening.record(game.winner, self._clock() - self._dealt_at)
        return game

    def put_game_away(self) -> None:
        self.words.picker.release(self)
        self.game = None
        self.paused = False
        self._start_step()

    def pause(self, paused: bool) -> None:
        self.paused = paused

    def forget_the_evening(self) -> None:
        self.evening = Evening()

    def run_timer(self) -> bool:
        """Returns whether the time is up."""
        if self.timer:
            self.timer.tick(self._clock(), paused=self.paused)
        return self.timer is not None and not self.timer.left

    def _start_step(self) -> None:
        self.step += 1
        self._step_began_at = self._clock()
        seconds = self._seconds_allowed()
        self.timer = Timer(seconds, seconds, self._clock()) if seconds else None

    def _seconds_allowed(self) -> int:
        match self.game and self.game.awaiting:
            case Clue():
                return self.settings.clue_seconds
            case Ballots():
                return self.settings.vote_seconds
            case _:
                return 0
