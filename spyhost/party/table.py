"""One table: its seating, its play and its audience, and the changes that touch more than one.

Anyone may read a part. Only its own methods change it.
"""

from collections.abc import Callable, Iterable

from spyhost.game.actions import Action, Next
from spyhost.game.setup import Setup
from spyhost.party.audience import Audience
from spyhost.party.claims import Claim, Claims
from spyhost.party.evening import POINTS
from spyhost.party.people import Device, Seat
from spyhost.party.play import Play
from spyhost.party.seating import Seating
from spyhost.party.tokens import Tokens
from spyhost.wire.pushes import Farewell


class Table:
    def __init__(self, code: str, play: Play, tokens: Tokens, clock: Callable[[], float]) -> None:
        self.code = code
        self.seating = Seating()
        self.claims = Claims()
        self.play = play
        self.audience = Audience()
        self.clock = clock
        self._tokens = tokens
        self._active_at = clock()
        self.note_activity()

    @property
    def next_setup(self) -> Setup:
        return self.play.settings.setup(len(self.seating.players))

    @property
    def idle_seconds(self) -> float:
        return self.clock() - self._active_at

    def note_activity(self) -> None:
        self.audience.note_change()
        self._active_at = self.clock()

    # Games

    def deal(self) -> None:
        self.play.deal([seat.id for seat in self.seating.players])
        self.seating.forget_the_game()

    def return_to_lobby(self) -> None:
        self.play.require_game()
        self.play.put_game_away()
        self.seating.forget_the_game()

    def apply(self, action: Action) -> None:
        game = self.play.apply(action)
        roles = game.cast.roles
        self.seating.award({each: POINTS[roles[each]] for each in roles if game.has_won(each)})

    def reset_scores(self) -> None:
        self.play.forget_the_evening()
        self.seating.reset_scores()

    def tick(self) -> None:
        if self.play.run_timer():
            self.apply(Next())
            self.note_activity()

    # Devices

    def new_device(self, nonce: str | None) -> Device:
        return self._tokens.issue(self.code, nonce)

    def hand_over(self, seat: Seat, device: Device) -> None:
        previous = seat.device
        assert previous
        self.seating.hand_over(seat, device)
        self.retire_if_seatless(previous, "replaced")

    def deny(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self.claims.withdraw(claim.device)
            self.retire_if_seatless(claim.device, "denied")

    def retire_if_seatless(self, device: Device, reason: Farewell) -> None:
        if not device.seats:
            self.claims.withdraw(device)
            self._tokens.retire(device, reason)
