"""One game at one moment, secrets included, and the questions that each of its steps answers.

All of it is frozen, plain data. The views in `party/views/` decide who sees what.
"""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct, field
from msgspec.structs import replace

from spyhost.game.actions import Awaits, HostMove, HostMoveName, Move, MoveName, NextStep, Phase
from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import Outcome, Removed, ShownClue
from spyhost.game.points import ClosedPoll, Tally, tally_of
from spyhost.game.settings import Settings, Twist
from spyhost.game.setup import SIDE_OF, Setup, Side
from spyhost.game.twists.base import BaseTwist
from spyhost.game.word import Word

Movers = Mapping[MoveName, Players]


class Game(Struct, frozen=True):
    settings: Settings  # as they were at the deal
    setup: Setup
    cast: Cast
    civilian_word: Word
    spy_word: Word
    step: "Step"
    twists: tuple[BaseTwist, ...] = ()
    round: int = 0
    order: Players = ()  # of the latest clues
    opener: str | None = None  # of this round, whatever the order of its run-off
    timed_out: Players = ()  # those of `order` whose turn ran out
    unready: Players = ()  # who have yet to see their word; empty once the clues have started
    mime: str | None = None  # in this round
    board: tuple[ShownClue, ...] = ()
    history: tuple[Outcome, ...] = ()
    polls: tuple[ClosedPoll, ...] = ()  # only in a match
    hunches: Mapping[str, str] = field(default_factory=dict)  # each player's last
    owed_a_guess: Players = ()
    leavers: Players = ()  # who left during a verdict, and are still in until it has been given
    winner: Side | None = None

    def at(self, step: "Step") -> "Game":
        return replace(self, step=step)

    @property
    def step_key(self) -> object:
        """Equal for two states when a move that was meant for one still fits the other."""
        return type(self.step), self.step.actor, self.history[-1:]

    @property
    def awaited(self) -> Players:
        return self.step.awaited(self)

    def moves_of(self, player: str) -> list[MoveName]:
        return [name for name, players in self.step.movers(self).items() if player in players]

    def needs(self, player: str) -> bool:
        """Whether this player is still in, or has a move to come that decides the game."""
        is_in = self.cast.is_in(player) and player not in self.leavers
        has_a_move = player in self.owed_a_guess or player == self.step.actor
        return not self.winner and (is_in or has_a_move)

    def holders(self, name: Twist) -> Players:
        return next((twist.holders for twist in self.twists if twist.name == name), ())

    def side_of(self, player: str) -> Side:
        return SIDE_OF[self.cast.roles[player]]

    def has_won(self, player: str) -> bool:
        return player in self.cast.roles and self.side_of(player) == self.winner

    def tally_of(self, player: str) -> Tally:
        """Nothing until the game is over, because points would give roles away."""
        return tally_of(player, self.cast, self.winner, self.polls) if self.winner else Tally(0)

    def dealt_to(self, player: str) -> Word | None:
        match self.cast.roles.get(player):
            case "civilian":
                return self.civilian_word
            case "spy":
                return self.spy_word
            case _:
                return None

    def word_of(self, player: str) -> str | None:
        word = self.dealt_to(player)
        return word.text if word else None


class Ended(Struct, frozen=True):
    """What a step returns when it is over. `flow.py` decides which step follows."""

    game: Game
    outcome: Outcome | None = None  # for the room to be shown
    winner: Side | None = None


class Step(Struct, frozen=True):
    """What a game is waiting for. Each kind is one file in `steps/`, which overrides what differs.

    A method that changes the game returns it if the step goes on, and `Ended` if it does not.
    """

    phase: ClassVar[Phase]
    awaits: ClassVar[Awaits]
    next_is: ClassVar[NextStep]  # what the host's button does
    # Whether a move that leaves the step going changes nothing in any view but `awaited` and the
    # mover's own parts. Only those are then built again.
    moves_change_only_the_mover: ClassVar[bool] = False
    is_paced: ClassVar[bool] = False  # whether the pages are told how long it has been on show

    # Who moves

    def movers(self, game: Game) -> Movers:
        """The players' moves in this step, and who may make each, even for a second time."""
        return {}

    def host_moves(self) -> tuple[HostMoveName, ...]:
        return ()

    @property
    def actor(self) -> str | None:
        """The one player whose turn it is."""
        return None

    def awaited(self, game: Game) -> Players:
        """Those whose move is missing. With nobody, the game waits for the host."""
        return (self.actor,) if self.actor else ()

    @property
    def candidates(self) -> Players:
        """Those who can be named."""
        return ()

    def secret_move(self, name: MoveName, player: str) -> str | None:
        """The value of a move that this player has made, and that nobody else is shown yet."""
        return None

    # What happens

    def move(self, game: Game, move: Move) -> Game | Ended:
        """It is called only for a move and a player that `movers` lists."""
        raise NotImplementedError

    def host_move(self, game: Game, move: HostMove) -> Game | Ended:
        """It is called only for a move that `host_moves` lists."""
        raise NotImplementedError

    def next(self, game: Game) -> Game | Ended:
        return Ended(game)

    def time_up(self, game: Game) -> Game | Ended:
        return self.next(game)

    def after_departure(self, game: Game) -> Game | Ended:
        """Somebody has left the table. If they were still in, they are now in `game.leavers`."""
        return Ended(game, Removed(game.round, game.leavers)) if game.leavers else game

    # How long it takes

    def timer_seconds(self, settings: Settings) -> int:
        """The time that the host has set for it, or 0."""
        return 0

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        """Its time under autoplay. `passing` is the time to hand a shared phone round once."""
        return 60

    def holds_autoplay(self, game: Game, *, is_anyone_there: bool) -> bool:
        """Whether the timer waits, because running out would only make the table spin."""
        return bool(game.awaited) and not is_anyone_there
