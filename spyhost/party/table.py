"""One table: who sits at it, and the game after game that they play."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from spyhost.game import machine
from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS, SIDE_OF, Setup
from spyhost.game.state import Game
from spyhost.party.evening import POINTS, Evening
from spyhost.party.people import Claim, Device, Seat, Viewer
from spyhost.party.settings import Settings
from spyhost.party.shelf import Shelf
from spyhost.party.text import checked_name, name_key
from spyhost.party.timer import Timer


@dataclass(eq=False, slots=True)
class Table:
    code: str
    settings: Settings
    shelf: Shelf
    rng: Random
    clock: Callable[[], float]

    seats: list[Seat] = field(default_factory=list)
    seats_made: int = 0
    promoted: Seat | None = None
    self_run: bool = False  # no big screen of its own, so some player always has the controls
    locked: bool = False
    claims: list[Claim] = field(default_factory=list)
    reclaimed: list[str] = field(default_factory=list)  # seats that changed phone in this game
    one_phone_names: list[str] = field(default_factory=list)  # for the next phone that joins
    turned_away_at: float | None = None

    game: Game | None = None
    shared_clues: tuple[str, ...] = ()
    deals: int = 0
    dealt_at: float = 0.0
    timer: Timer | None = None
    paused: bool = False
    evening: Evening = field(default_factory=Evening)

    viewers: list[Viewer] = field(default_factory=list)
    version: int = 0
    step: int = 0
    changed: bool = False  # since the viewers were last sent a view
    moved_at: float = 0.0

    # Seats

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.device]

    @property
    def room(self) -> int:
        return MAX_PLAYERS - len(self.players)

    @property
    def takes_guests(self) -> bool:
        """Whether a guest from a full table may be sent here."""
        return self.room > 0 and not self.locked and not self.one_phone_names

    def player(self, player_id: str) -> Seat:
        for seat in self.players:
            if seat.id == player_id:
                return seat
        raise Refused("bad_target")

    def named(self, name: str) -> Seat | None:
        key = name_key(name)
        return next((seat for seat in self.seats if name_key(seat.name) == key), None)

    def free_name(self, name: str, *, for_seat: Seat | None = None) -> str:
        name = checked_name(name)
        if self.named(name) not in (None, for_seat):
            raise Refused("name_taken")
        return name

    def add_seat(self, name: str, device: Device) -> Seat:
        self.seats_made += 1
        seat = Seat(f"p{self.seats_made}", name, self._free_badge(), device)
        self.seats.append(seat)
        device.seats.append(seat)
        self.settle_controls()
        return seat

    def vacate(self, seat: Seat) -> None:
        """Take a seat from its device. If dealt in, it stays listed until the game is left."""
        device, seat.device = seat.device, None
        assert device
        device.seats.remove(seat)
        if not self.game or seat.id not in self.game.roles:
            self.seats.remove(seat)
            self.reclaimed = [player for player in self.reclaimed if player != seat.id]
        if self.promoted is seat:
            self.promoted = next(iter(device.seats), None)
        self.settle_controls()

    def settle_controls(self) -> None:
        if self.self_run and not self.promoted:
            self.promoted = next(iter(self.players), None)

    def _free_badge(self) -> int:
        in_use = {seat.badge for seat in self.players}
        listed = {seat.badge for seat in self.seats}
        return min(set(range(MAX_PLAYERS)) - in_use, key=lambda badge: (badge in listed, badge))

    # Games

    @property
    def phase(self) -> str:
        return self.game.phase if self.game else "lobby"

    @property
    def next_setup(self) -> Setup:
        return self.settings.setup(len(self.players))

    def note_move(self) -> None:
        self.changed = True
        self.moved_at = self.clock()

    def deal(self) -> None:
        setup = self.next_setup
        if setup.problem:
            raise Refused("bad_setup")
        cards = self.shelf.cards(self.settings)
        draw = self.shelf.deck.draw(self, cards, self.evening.level(self.settings.level))
        self._leave_game()
        players = [seat.id for seat in self.seats]
        self.game = machine.deal(players, setup, draw.pair, self.settings.voting, self.rng)
        self.shared_clues = draw.card.entry.clues
        self.deals += 1
        self.dealt_at = self.clock()
        self._next_step()

    def return_to_lobby(self) -> None:
        if not self.game:
            raise Refused("not_now")
        self.shelf.deck.release(self)
        self._leave_game()
        self._next_step()

    def play(self, action: machine.Action) -> None:
        before = self.game
        if not before:
            raise Refused("not_now")
        self.game = game = machine.apply(before, action, self.rng)
        if (game.phase, game.speaker) != (before.phase, before.speaker):
            self._next_step()
        if game.winner:
            self.evening.record(game.winner, self.clock() - self.dealt_at)
            for seat in self.seats:
                role = game.roles.get(seat.id)
                if role and SIDE_OF[role] == game.winner:
                    seat.score += POINTS[role]

    def reset_scores(self) -> None:
        self.evening = Evening()
        for seat in self.seats:
            seat.score = 0

    def tick(self) -> None:
        if self.timer:
            self.timer.tick(self.clock(), paused=self.paused)
            if not self.timer.left:
                self.play(machine.Next())
                self.note_move()

    def _leave_game(self) -> None:
        self.game = None
        self.seats = self.players
        self.reclaimed = []
        self.paused = False

    def _next_step(self) -> None:
        self.step += 1
        game, seconds = self.game, 0
        if game and game.speaker:
            seconds = self.settings.clue_seconds
        elif game and game.phase == "vote" and game.voting == "secret":
            seconds = self.settings.vote_seconds
        self.timer = Timer(seconds, seconds, self.clock()) if seconds else None
