"""One table: its seating, its play and its audience, and the changes that touch more than one.

Anyone may read a part. Only its own methods change it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from spyhost.game.actions import Action, Vote
from spyhost.game.refusal import Refused
from spyhost.game.rules import ClueStyle
from spyhost.game.setup import Setup
from spyhost.party.audience import Audience
from spyhost.party.claims import Claim, Claims
from spyhost.party.evening import POINTS
from spyhost.party.notices import Notices
from spyhost.party.people import Device, Seat, Viewer
from spyhost.party.play import Play
from spyhost.party.queue import Queue
from spyhost.party.scores import Scores
from spyhost.party.seating import Seating
from spyhost.party.settings import Settings
from spyhost.party.timer import waits_for_people
from spyhost.party.tokens import Tokens
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.pushes import Farewell
from spyhost.words import practice


class Table:
    def __init__(self, code: str, play: Play, tokens: Tokens, clock: Callable[[], float]) -> None:
        self.code = code
        self.seating = Seating(play.settings.seats)
        self.claims = Claims()
        self.queue = Queue()
        self.play = play
        self.scores = Scores()
        self.notices = Notices()
        self.audience = Audience()
        self.clock = clock
        self._tokens = tokens
        self._active_at = clock()
        self.note_activity()

    @property
    def settings(self) -> Settings:
        """As the host chose them, but for what stand-ins or a single phone cannot do."""
        chosen = self.play.settings
        if self.seating.stand_ins:
            style: ClueStyle = "together" if chosen.clue_style == "together" else "typed"
            themes = frozenset({practice.THEME})
            return replace(chosen, clue_style=style, themes=themes, voting="secret")
        return replace(chosen, voting="hands") if self.seating.on_one_phone else chosen

    @property
    def next_setup(self) -> Setup:
        return self.play.settings.setup(len(self.seating.players))

    @property
    def is_held(self) -> bool:
        """Whether autoplay has stopped its timer until somebody is there."""
        game, people = self.play.game, self.seating.people
        if not game or not self.play.settings.autoplay:
            return False
        is_anyone_there = not people or any(seat.online for seat in people)
        return waits_for_people(game, is_anyone_there=is_anyone_there)

    @property
    def idle_seconds(self) -> float:
        return self.clock() - self._active_at

    def note_activity(self) -> None:
        self.audience.note_change()
        self._active_at = self.clock()

    # Games

    def change_settings(self, **changes: Any) -> None:
        self.adopt(self.play.words.revised(self.play.settings, changes))
        if "voting" in changes:
            self.seating.forget_the_one_phone()

    def adopt(self, settings: Settings) -> None:
        if unseated := self.seating.players[settings.seats :]:
            players = tuple(seat.id for seat in unseated)
            raise RefusedInDetail(Refusal("would_drop", players=players))
        self.play.adopt(settings)
        self.seating.resize(settings.seats)

    def deal(self) -> None:
        most_on_a_phone = max((len(device.seats) for device in self.seating.devices), default=1)
        self.play.deal([seat.id for seat in self.seating.players], self.settings, most_on_a_phone)
        self._forget_the_game()

    def return_to_lobby(self) -> None:
        self.play.require_game()
        self.play.put_game_away()
        self._forget_the_game()

    def apply(self, action: Action) -> None:
        was_over = self.play.require_game().winner
        game = self.play.apply(action)
        for seat in self.seating.listed:
            if game.has_won(seat.id) and not was_over:
                self.scores.add(seat.name, POINTS[game.cast.roles[seat.id]])

    def vote(self, seat: Seat, target: str, viewer: Viewer) -> None:
        """A ballot that was stuck in an old connection never undoes one sent on a newer."""
        sent = (self.play.step, viewer.serial)
        if sent < seat.ballot_sent:
            raise Refused("stale")
        self.apply(Vote(seat.id, target))
        seat.ballot_sent = sent

    def reset_scores(self) -> None:
        self.play.forget_the_evening()
        self.scores.reset()

    def drop_the_lapsed(self) -> None:
        for guest in self.queue.lapsed(self.clock()):
            self.retire_if_seatless(guest.device, "left")
            self.audience.note_change()
        if lapsed := self.claims.lapsed(self.clock()):
            self.deny(lapsed)
            self.audience.note_change()

    def _forget_the_game(self) -> None:
        self.seating.forget_the_game()
        self.notices.clear()

    # Seats

    def rename(self, seat: Seat, name: str) -> None:
        name = self.seating.free_name(name, for_seat=seat)
        self.scores.add(name, self.scores.take(seat.name))
        seat.name = name

    def vacate(self, seats: Sequence[Seat]) -> None:
        """Whoever was dealt in stays listed until that game is left."""
        had_the_controls = self.seating.promoted in seats
        for seat in seats:
            self.seating.vacate(seat, stays_listed=self.play.is_dealt_in(seat.id))
        if had_the_controls and not any(each.is_big_screen for each in self.audience.viewers):
            self.seating.pass_on_the_controls()
        self.deny(claim for claim in self.claims if claim.seat in seats)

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
            self.queue.withdraw(device)
            self._tokens.retire(device, reason)
