"""Game after game at one table: the settings, the game being played, and its timer."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from spyhost.game import length, machine
from spyhost.game.actions import Action
from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.game.state import Game
from spyhost.party.classroom.classroom import Classroom
from spyhost.party.collection.collection import Offer
from spyhost.party.collection.drawing import Choice, Drawing
from spyhost.party.collection.knowledge import Watchers
from spyhost.party.people.records import Seat
from spyhost.party.table.stats import Stats
from spyhost.party.table.timer import Timer, seconds_allowed, seconds_to_pass
from spyhost.party.talk.talk import Talk
from spyhost.party.word_supply import ThemeTraits, WordSupply
from spyhost.wire.evening import Stage
from spyhost.wire.requests import Draft
from spyhost.wire.view import RefusedDraft
from spyhost.words import pictures
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.guessing.guesses import is_right, names_the_picture
from spyhost.words.hints import Hints, category_of, hints_for


class Play:
    def __init__(
        self,
        settings: Settings,
        words: WordSupply,
        classroom: Classroom,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self.settings = settings
        self.words = words
        self.classroom = classroom
        self.game: Game | None = None
        self.is_in_a_lesson = False  # this game, or some of it, was played in a classroom
        self.was_dealt_in_a_lesson = False
        self.meanings: dict[str, str] = {}  # of this game's words, by their text
        self.looked_up: set[str] = set()  # the players who have turned their card in this game
        self.traits = ThemeTraits()
        self.shared_clues: tuple[str, ...] = ()
        self.hints = Hints()  # in a game of Imposter
        self.watchers: Watchers = {}  # who know this game's words, so were not dealt in
        self.offers: tuple[Offer, ...] = ()  # of this game's words, if guests wrote them
        self.new_words_asked = False
        self.drafts: dict[str, Draft] = {}  # by player: what is sent if the time runs out
        self.refused_drafts: dict[str, RefusedDraft] = {}  # by player, in this game
        self.drafts_sent = 0  # how often the time ran out on a typed one
        self.deals = 0  # by this server
        self.game_number = 0  # which goes on from an earlier server's
        self.lost: Stage = "lobby"  # what a restart took away, until the next deal
        self.step = 0
        self.talk = Talk(clock)  # in this step
        self.timer: Timer | None = None
        self.paused = False
        self.intermission = False  # a pause that the pages show in place of the game
        self.stats = Stats()
        self.themes_aside: frozenset[str] | None = None  # for when own lists are deleted
        self._most_on_a_phone = 1
        self._rng = rng
        self._clock = clock
        self._dealt_at = self._step_began_at = self._resumed_at = 0.0

    @property
    def in_force(self) -> Settings:
        return self.classroom.in_force(self.settings)

    @property
    def level(self) -> int | None:
        return self.stats.level(self.settings.level)

    @property
    def step_seconds(self) -> float:
        return self._clock() - self._step_began_at

    @property
    def seconds_waited(self) -> float:
        """How long a game has been at this step, since the last pause."""
        if self.paused or self.is_between_games:
            return 0.0
        return self._clock() - max(self._step_began_at, self._resumed_at)

    @property
    def timing(self) -> length.Timing:
        """Of the game in play. Its rules are as they were dealt, but its timers can change."""
        dealt = self.require_game().settings
        settings = replace(self.in_force, clue_style=dealt.clue_style, voting=dealt.voting)
        return length.Timing.of(settings, seconds_to_pass(self._most_on_a_phone))

    @property
    def is_between_games(self) -> bool:
        """In the lobby, or at the end of a game."""
        return not self.game or self.game.winner is not None

    @property
    def stage(self) -> Stage:
        """What a restart would take away, or has."""
        if not self.game:
            return self.lost
        return "ending" if self.game.winner else "game"

    def count_on_from(self, *, step: int, game: int) -> None:
        self.step, self.game_number = max(self.step, step), max(self.game_number, game)

    def bring_back(self, lost: Stage, stats: Stats, themes_aside: frozenset[str] | None) -> None:
        self.lost, self.stats, self.themes_aside = lost, stats, themes_aside

    def note_interrupted(self) -> None:
        self.lost = "game"

    def note_left_unfinished(self) -> None:
        """The table is in its lobby, but goes on as it would at the end of a game."""
        self.lost = "ending"

    def wait_for_the_host(self) -> None:
        self.lost, self.timer = "lobby", None

    def follow_the_classroom(self) -> None:
        self.is_in_a_lesson |= self.classroom.is_on and not self.is_between_games
        self._start_timer()

    def count_as_a_lesson(self) -> None:
        self.is_in_a_lesson = True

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

    def require_playable(self, settings: Settings, players: int, *, has_computers: bool) -> None:
        problem = self.words.problem(settings, for_computers=has_computers)
        if problem or settings.setup(players).problem:
            raise Refused("bad_setup")

    def is_dealt_in(self, player: str) -> bool:
        return self.game is not None and player in self.game.cast.roles

    def is_the_word(self, guess: str) -> bool:
        game = self.require_game()
        word, other, plurals = game.civilian_word, game.spy_word, game.settings.plurals
        if word.translates:
            return names_the_picture(guess, word, spy_word=other, plurals=plurals)
        return is_right(guess, word, spy_word=other, plurals=plurals, language=self.traits.grammar)

    def gives_away(self, clue: str, player: str, language: str | None) -> bool:
        """Whether it holds that player's word, as dealt or as they read it."""
        word = self.require_game().dealt_to(player)
        if not word:
            return False
        if word.translates and holds_word(clue, pictures.in_language(word, language), language):
            return True
        return holds_word(clue, word, self.traits.grammar)

    def is_rude(self, text: str, seat: Seat, *, is_a_guess: bool = False) -> bool:
        """Ask this before any check that knows the words, or a refusal could depend on them."""
        classroom = self.classroom
        return classroom.is_on and classroom.filter.stops(
            text,
            self.require_game().settings.language,
            seat.device.language if seat.device else None,
            self.words.themes,
            classroom.register.pupils,
            is_a_guess=is_a_guess,
        )

    def set_themes_aside(self) -> None:
        self.themes_aside = self.settings.themes

    def forget_missing_themes(self) -> None:
        if self.settings.themes:
            earlier = replace(self.settings, themes=self.themes_aside)
            themes = self.words.existing(self.settings) or self.words.existing(earlier)
            self.settings = replace(self.settings, themes=themes)

    def use_settings(self, settings: Settings) -> None:
        before, self.settings = self.in_force, settings
        # A host who switches autoplay on is about to walk away, so this step needs its timer.
        if self.in_force.autoplay != before.autoplay:
            self._start_timer()

    def deal(self, seats: Sequence[Seat], settings: Settings, most_on_a_phone: int) -> None:
        """`settings` are the host's, as the players at this table allow them."""
        has_computers = any(seat.is_computer for seat in seats)
        self.require_playable(settings, len(seats), has_computers=has_computers)
        drawing = Drawing(self.words, self, seats, settings)
        choice = drawing.choose(self.level, self.themes_aside, self._rng)
        draw, self.watchers, self.offers = choice.draw, choice.watchers, choice.offers
        players = tuple(seat.id for seat in seats if seat.id not in self.watchers)
        words = tuple(map(pictures.illustrated, draw.words)) if choice.settings else draw.words
        self.game = machine.deal(players, settings, words, self._rng)
        self.hints = self._hints_for(self.game, choice) if self.game.setup.imposter else Hints()
        self.is_in_a_lesson = self.was_dealt_in_a_lesson = self.classroom.is_on
        self.refused_drafts, self.looked_up = {}, set()
        taught = zip(draw.source.entry.words, draw.source.meanings, strict=False)
        self.meanings = {word.text: meaning for word, meaning in taught if meaning}
        self.words.coverage.note_dealt(self, draw.source)
        self.shared_clues = draw.source.entry.shared_clues
        guest_words = settings.guest_words and not has_computers
        self.traits = self.words.traits(replace(settings, guest_words=guest_words))
        self.new_words_asked = False
        self._most_on_a_phone = most_on_a_phone
        self.deals += 1
        self.game_number += 1
        self.lost = "lobby"
        self.pause(False)
        self._dealt_at = self._clock()
        self._start_step()

    def apply(self, action: Action) -> Game:
        before = self.require_game()
        self.game = game = machine.apply(before, action, self._rng)
        if game.step_key != before.step_key:
            self._start_step()
        if game.winner and not before.winner:
            self.words.coverage.note_finished(self)
            seconds = self._clock() - self._dealt_at
            self.stats.record(game.winner, seconds)
            self.stats.compare(seconds, expected=length.whole_game(game.setup, self.timing))
        return game

    def discard_game(self) -> None:
        self.words.picker.release(self)
        self.words.coverage.release(self)
        self.game, self.watchers, self.offers = None, {}, ()
        self.pause(False)
        self._start_step()

    def turn_card(self, player: str, game_number: int) -> None:
        """Every role's card turns, so the answer tells nothing."""
        if game_number != self.game_number:
            raise Refused("stale")
        if self.is_between_games or not (self.traits.meanings and self.is_dealt_in(player)):
            raise Refused("not_now")
        self.looked_up.add(player)

    def ask_for_new_words(self) -> None:
        self.new_words_asked = True

    def keep_the_words(self) -> None:
        if not self.require_game().round:  # the host has not yet been told of any request
            raise Refused("not_now")
        self.new_words_asked = False

    def take_drafts(self) -> dict[str, Draft]:
        drafts, self.drafts = self.drafts, {}
        self.drafts_sent += any(draft.text for draft in drafts.values())
        return drafts

    def note_refused_draft(self, player: str, refusal: RefusedDraft) -> None:
        self.refused_drafts[player] = refusal

    def set_draft(self, player: str, draft: Draft | None) -> None:
        if draft:
            self.drafts[player] = draft
        else:
            self.drafts.pop(player, None)

    def pause(self, paused: bool) -> None:
        if self.paused and not paused:
            self._resumed_at = self._clock()
        self.paused = self.intermission = paused

    def end_the_intermission(self) -> None:
        """A host who moves on wants the game seen. The timers stay paused."""
        self.intermission = False

    def reset_stats(self) -> None:
        self.stats = Stats()

    def count_down(self, seconds: int) -> None:
        """With 0 there is no timer."""
        self.timer = Timer(seconds, seconds, self._clock()) if seconds else None

    def run_timer(self, *, held: bool) -> bool:
        """Returns whether the time is up."""
        if self.timer:
            self.timer.tick(self._clock(), paused=self.paused or held)
        return self.timer is not None and not self.timer.left

    def _hints_for(self, game: Game, choice: Choice) -> Hints:
        """The collection's title is the category of its words."""
        source, category = choice.draw.source, self.words.collection.title or None
        if settings := choice.settings:
            theme = self.words.theme_of(source, settings)
            category = category_of(source.entry, theme, self.words.themes, settings.language)
        return hints_for(game.civilian_word, source.entry, category, self._rng)

    def _start_step(self) -> None:
        self.step += 1
        self._step_began_at = self._clock()
        self.drafts = {}
        self.talk = Talk(self._clock)
        self._start_timer()

    def _start_timer(self) -> None:
        game = self.game
        self.count_down(seconds_allowed(game, self.in_force, self._most_on_a_phone) if game else 0)
