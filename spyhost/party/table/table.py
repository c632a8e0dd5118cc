"""One table: its seating, its play and its audience, and the changes that touch more than one.

Anyone may read a part. Only its own methods change it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, get_args

from msgspec.structs import replace

from spyhost.game.actions import Action, Move, Remove
from spyhost.game.refusal import Refused
from spyhost.game.settings import ClueStyle, Settings, Wish
from spyhost.game.setup import Setup
from spyhost.party.people.claims import Claim, Claims
from spyhost.party.people.names import numbered
from spyhost.party.people.queue import Queue
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.people.roster import Roster
from spyhost.party.people.seating import Seating
from spyhost.party.people.tokens import Tokens
from spyhost.party.table.match import Match
from spyhost.party.table.notices import Notices
from spyhost.party.table.play import Play
from spyhost.party.table.scoring import Scoring
from spyhost.party.views.audience import Audience
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.pushes import Farewell
from spyhost.words import pictures, practice

CONTROLS_AWAY_SECONDS = 120  # longer than a phone that is in play stays locked
SCREEN_AWAY_SECONDS = 10  # longer than a reload


class Table:
    def __init__(
        self,
        code: str,
        play: Play,
        tokens: Tokens,
        roster: Roster,
        all_tables: Callable[[], Iterable["Table"]],
        clock: Callable[[], float],
    ) -> None:
        self.code = code
        self.seating = Seating(play.settings.seats)
        self.claims = Claims()
        self.queue = Queue()
        self.play = play
        self.scoring = Scoring(self.seating, play, self._running_matches)
        self.notices = Notices()
        self.audience = Audience()
        self.roster = roster
        self.clock = clock
        self._tokens = tokens
        self._all_tables = all_tables
        self._active_at = self._controls_seen_at = self._screen_seen_at = clock()
        self.note_activity()

    @property
    def settings(self) -> Settings:
        """As the host chose them, but for what the company at the table cannot do."""
        chosen = self.play.settings
        if self.seating.stand_ins:
            style: ClueStyle = "together" if chosen.clue_style == "together" else "typed"
            themes = frozenset({practice.THEME})
            return replace(chosen, clue_style=style, themes=themes, voting="secret")
        if self.nobody_counts_hands:
            return replace(chosen, voting="secret")
        return replace(chosen, voting="hands") if self.seating.on_one_phone else chosen

    @property
    def nobody_counts_hands(self) -> bool:
        """Under autoplay the laptop is left alone, so it takes a phone with the controls."""
        return self.play.settings.autoplay and not self.seating.promoted

    @property
    def plays_pictures(self) -> bool:
        return pictures.THEME in self.play.words.kept(self.play.settings)

    @property
    def next_setup(self) -> Setup:
        return self.play.settings.setup(len(self.seating.players))

    @property
    def is_held(self) -> bool:
        """Whether autoplay has stopped its timer until somebody is there."""
        game = self.play.game
        if not game or not self.play.settings.autoplay:
            return False
        people = self.seating.people
        is_anyone_there = not people or any(seat.online for seat in people)
        return game.step.holds_autoplay(game, is_anyone_there=is_anyone_there)

    @property
    def is_on_a_big_screen(self) -> bool:
        return any(viewer.is_big_screen for viewer in self.audience.viewers)

    @property
    def idle_seconds(self) -> float:
        return self.clock() - self._active_at

    def note_activity(self) -> None:
        self.audience.note_change()
        self._active_at = self.clock()

    def note_move(self, device: Device, step: int) -> None:
        """`step` is the one that the move answered."""
        if step == self.play.step and self.play.require_game().step.moves_change_only_the_mover:
            self.audience.note_move(device)
        else:
            self.audience.note_change()
        self._active_at = self.clock()

    # Games

    def change_settings(self, **changes: Any) -> None:
        self.adopt(self.play.words.revised(self.play.settings, changes))
        if "voting" in changes:
            self.seating.forget_the_one_phone()

    def toggle(self, setting: Literal["themes", "twists"], value: str, *, on: bool) -> None:
        """From the settings as they are now, which the sender's view may lag behind."""
        settings = self.play.settings
        now = self.play.words.kept(settings) if setting == "themes" else settings.twists
        if setting == "twists":
            if value not in get_args(Wish):
                raise Refused("bad_message")
            if on and "surprise" in (value, *now):  # which stands alone
                now = frozenset()
        self.change_settings(**{setting: frozenset({*now, value} if on else now - {value})})

    def adopt(self, settings: Settings) -> None:
        if unseated := self.seating.players[settings.seats :]:
            players = tuple(seat.id for seat in unseated)
            raise RefusedInDetail(Refusal("would_drop", players=players))
        self.play.adopt(settings)
        self.seating.resize(settings.seats)

    def deal(self) -> None:
        most_on_a_phone = max((len(device.seats) for device in self.seating.devices), default=1)
        self.play.deal([seat.id for seat in self.seating.players], self.settings, most_on_a_phone)
        self.scoring.count_a_deal()
        self._forget_the_game()

    def return_to_lobby(self) -> None:
        self.play.require_game()
        self.play.put_game_away()
        self._forget_the_game()

    def apply(self, action: Action) -> None:
        was_over = self.play.require_game().winner
        game = self.play.apply(action)
        if game.winner and not was_over:
            self.scoring.credit(game, is_on_a_big_screen=self.is_on_a_big_screen)
            self._note_change_of(seat.person for seat in self.seating.listed)

    def vote(self, seat: Seat, target: str, serial: int) -> None:
        """A ballot that was stuck in an old connection never undoes one sent on a newer."""
        sent = (self.play.step, serial)
        if sent < seat.ballot_sent:
            raise Refused("stale")
        self.apply(Move("vote", seat.id, target))
        seat.ballot_sent = sent

    def reset_scores(self) -> None:
        """Of those who are here, and of those who left from here."""
        self.play.reset_stats()
        people = [seat.person for seat in self.seating.players] + self.roster.away_from(self.code)
        for person in people:
            person.reset_scores()
        self._note_change_of(people)
        self.scoring.restart_the_match()

    def _running_matches(self) -> list[Match]:
        return [match for table in self._all_tables() if (match := table.scoring.running_match)]

    def _note_change_of(self, people: Iterable[Person]) -> None:
        """Whoever changed table during a game is listed at both."""
        changed = set(people)
        for table in self._all_tables():
            if any(seat.person in changed for seat in table.seating.listed):
                table.audience.note_change()

    def _forget_the_game(self) -> None:
        self.seating.forget_the_game()
        self.scoring.show_the_podium()
        self.notices.clear()

    # What time does

    def watch_the_controls(self) -> None:
        """A group with no big screen must not be left waiting for a phone that has gone flat."""
        seating, now = self.seating, self.clock()
        holder, heir = seating.promoted, seating.first_awake
        if not (seating.self_run and holder and not holder.online) or self.is_on_a_big_screen:
            self._controls_seen_at = now
        elif heir and now - self._controls_seen_at > CONTROLS_AWAY_SECONDS:
            seating.promote(heir)
            self.audience.note_change()

    def watch_the_podium(self) -> None:
        """Phones do not wait for a big screen that has gone."""
        match, now = self.scoring.match, self.clock()
        if not (match and match.podium_pending) or self.is_on_a_big_screen:
            self._screen_seen_at = now
        elif now - self._screen_seen_at > SCREEN_AWAY_SECONDS:
            self.scoring.show_the_podium()
            self.audience.note_change()

    def drop_the_lapsed(self) -> None:
        for entry in self.queue.lapsed(self.clock()):
            self.queue.withdraw(entry.device)
            self.retire_if_unused(entry.device, "left")
            self.audience.note_change()
        if lapsed := self.claims.lapsed(self.clock()):
            self.deny(lapsed)
            self.audience.note_change()

    # Seats

    def seat_by_name(self, name: str, device: Device) -> Seat:
        person = self.roster.person_for(name, device)
        if person.points or person.standings:  # which another seat may have shown until now
            for table in self._all_tables():
                table.audience.note_change()
        return self.seat(person, device)

    def seat(self, person: Person, device: Device) -> Seat:
        self.roster.note_arrival(person)
        person.rename(numbered(person.name, self.seating.named))
        person.note_table(self.code)
        self._note_change_of([person])
        return self.seating.add(person, device)

    def rename(self, seat: Seat, name: str, *, by_the_host: bool = False) -> None:
        seat.person.rename(self.seating.free_name(name, for_seat=seat))
        seat.person.name_is_fixed |= by_the_host
        self._note_change_of([seat.person])

    def vacate(self, seats: Sequence[Seat]) -> None:
        """Whoever was dealt in stays listed until that game is left."""
        game, had_people = self.play.game, bool(self.seating.people)
        for seat in seats:
            assert seat.device
            self.roster.note_departure(seat.person, seat.device)
            self.seating.vacate(seat, stays_listed=self.play.is_dealt_in(seat.id))
        if game and not game.winner:
            leavers = tuple(filter(game.cast.is_here, (seat.id for seat in seats)))
            if had_people and self.seating.stand_ins and not self.seating.people:
                self.return_to_lobby()  # the stand-ins would play on for nobody
            elif leavers:
                self.apply(Remove(leavers))
        self.deny(claim for claim in self.claims if claim.seat in seats)

    # Devices

    def new_device(self, nonce: str | None) -> Device:
        return self._tokens.issue(self.code, nonce)

    def hand_over(self, seat: Seat, device: Device) -> None:
        previous = seat.device
        assert previous
        self.seating.hand_over(seat, device)
        self.play.drop_draft(seat.id)  # which the new phone does not show
        self.retire_if_unused(previous, "replaced")

    def deny(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self.claims.withdraw(claim.device)
            self.retire_if_unused(claim.device, "denied")

    def retire_if_unused(self, device: Device, reason: Farewell) -> None:
        """If nobody on it has a seat, or waits for one."""
        if not device.seats and not self.queue.of(device):
            self.dismiss(device, reason)

    def dismiss(self, device: Device, reason: Farewell) -> None:
        """One that has no seat. This ends its claim or its wait, and its token."""
        self.claims.withdraw(device)
        self.queue.withdraw(device)
        self._tokens.retire(device, reason)
