"""One table: its parts, and the changes of settings and of the game that touch several of them.

Anyone may read a part. Only its own methods change it. `seats/` has the changes of who sits here.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any, Literal, get_args

from msgspec.structs import replace

from spyhost.game.actions import Action, Strike
from spyhost.game.outcomes import ShownClue
from spyhost.game.refusal import Refused
from spyhost.game.settings import ClueStyle, Settings, Wish
from spyhost.game.setup import Setup
from spyhost.game.steps.readiness import Readiness
from spyhost.party.club.club import Club
from spyhost.party.commentary.jokes import Jokes
from spyhost.party.commentary.remarks import Remarks
from spyhost.party.people.controls import Controls
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.people.roster import Roster
from spyhost.party.people.seating import Seating
from spyhost.party.people.tokens import Tokens
from spyhost.party.people.waiting_lists import Claims, Queue
from spyhost.party.table.attendance import Attendance
from spyhost.party.table.ledger import Ledger
from spyhost.party.table.match import Match
from spyhost.party.table.notices import Notices
from spyhost.party.table.play import Play
from spyhost.party.table.recap_slot import RecapSlot
from spyhost.party.table.recorder import Recorder
from spyhost.party.table.scoring import Scoring
from spyhost.party.views.audience import Audience
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.view import WordProblem


class Table:
    def __init__(
        self,
        code: str,
        play: Play,
        tokens: Tokens,
        roster: Roster,
        club: Club,
        ledger: Ledger,
        all_tables: Callable[[], Iterable["Table"]],
        clock: Callable[[], float],
    ) -> None:
        self.code = code
        self.seating = Seating(play.settings.seats, play.classroom, grows=play.settings.make_room)
        self.controls = Controls(self.seating, clock())
        self.claims = Claims()
        self.queue = Queue()
        self.play = play
        self.attendance = Attendance(self.seating, play)
        self.scoring = Scoring(self.seating, play, ledger, self._running_matches, clock())
        self.notices = Notices()
        self.recap = RecapSlot()
        self.jokes = Jokes(club, play, clock)
        self.remarks = Remarks(club.remarks)
        self.audience = Audience()
        self.roster = roster
        self.club = club
        self.clock = clock
        self.tokens = tokens
        self.all_tables = all_tables
        self._recorder = Recorder(self.seating, play, club)
        self._waiting_deal: tuple[int, Collection[Seat]] | None = None  # the step, and `without`
        self.note_activity()

    @property
    def settings(self) -> Settings:
        """As the host chose them, but for what the players at this table cannot do."""
        chosen = self.play.in_force
        if self.seating.computer_players:
            style: ClueStyle = "together" if chosen.clue_style == "together" else "typed"
            return replace(chosen, clue_style=style, voting="secret")
        if self.nobody_counts_hands:
            return replace(chosen, voting="secret")
        return replace(chosen, voting="hands") if self.seating.on_one_phone else chosen

    @property
    def nobody_counts_hands(self) -> bool:
        """Under autoplay the laptop is left alone, so it takes a phone with the controls."""
        return self.play.in_force.autoplay and not self.controls.holder

    @property
    def word_problem(self) -> WordProblem | None:
        has_computers = bool(self.seating.computer_players)
        return self.play.words.problem(self.settings, for_computers=has_computers)

    @property
    def next_setup(self) -> Setup:
        return self.play.settings.setup(len(self.seating.playing))

    @property
    def unready(self) -> list[Seat]:
        """The people who have yet to see their word, while the clues wait for that."""
        game = self.play.game
        awaited = game.awaited if game and isinstance(game.step, Readiness) else ()
        return [seat for seat in self.seating.people if seat.id in awaited]

    @property
    def is_held(self) -> bool:
        """Whether autoplay has stopped its timer until somebody is there."""
        game = self.play.game
        if not game or game.winner or not self.play.in_force.autoplay:
            return False
        if self.attendance.awaits_only_the_absent and self.attendance.is_deserted:
            return True
        people = self.seating.people
        is_anyone_there = not people or any(seat.online for seat in people)
        return game.step.holds_autoplay(game, is_anyone_there=is_anyone_there)

    @property
    def phones(self) -> list[Device]:
        """Those with a seat here, or a place in the queue."""
        return list(dict.fromkeys([*self.seating.phones, *(entry.device for entry in self.queue)]))

    @property
    def is_on_a_big_screen(self) -> bool:
        return self.audience.has_a_big_screen

    @property
    def idle_seconds(self) -> float:
        return self.clock() - self._active_at

    def note_activity(self) -> None:
        self.audience.note_change()
        self._active_at = self.clock()

    def note_act(self, seat: Seat) -> None:
        """Whoever does anything is there."""
        if self.attendance.note_act(seat):
            self.audience.note_change()

    def note_move(self, device: Device, step: int) -> None:
        """`step` is the one that the move answered."""
        if step == self.play.step and self.play.require_game().step.moves_change_only_the_mover:
            self.audience.note_move(device)
        else:
            self.audience.note_change()
        self._active_at = self.clock()

    def note_talk(self, device: Device) -> None:
        self.audience.note_move(device)
        self._active_at = self.clock()

    def note_change_of(self, people: Iterable[Person]) -> None:
        """Whoever changed table during a game is listed at both."""
        changed = set(people)
        for table in self.all_tables():
            if any(seat.person in changed for seat in table.seating.listed):
                table.audience.note_change()

    def count_on_from(self, floor: int) -> None:
        """No page that knew an earlier server takes a view for old, and no resent move fits."""
        self.audience.count_on_from(floor)
        self.play.count_on_from(step=floor, game=floor)

    def follow(self, earlier: "Table") -> None:
        """It takes the place of that table, under the same code."""
        self.audience.raise_version_to(earlier.audience)
        self.play.count_on_from(step=earlier.play.step, game=earlier.play.game_number)
        self.play.bring_back("lobby", self.play.stats, earlier.play.themes_aside)

    def change_code(self, code: str) -> None:
        for device in self.tokens.devices_at(self.code):
            device.table_code = code
        for viewer in self.audience.viewers:
            viewer.table_code = code
        self.code = code

    # Settings

    def change_settings(self, **changes: Any) -> None:
        self.use_settings(self.play.words.revised(self.play.settings, changes))
        if "voting" in changes:
            self.seating.forget_the_one_phone()

    def toggle(self, setting: Literal["themes", "twists"], value: str, *, on: bool) -> None:
        """It starts from the current settings, because the sender's view may lag behind them."""
        settings = self.play.settings
        chosen = self.play.words.switched_on(settings) if setting == "themes" else settings.twists
        if setting == "twists":
            if value not in get_args(Wish):
                raise Refused("bad_message")
            if on and "surprise" in (value, *chosen):  # which allows no other twist
                chosen = frozenset()
        self.change_settings(**{setting: frozenset({*chosen, value} if on else chosen - {value})})

    def use_settings(self, settings: Settings) -> None:
        if unseated := self.seating.placed[settings.seats :]:
            players = tuple(seat.id for seat in unseated)
            raise RefusedInDetail(Refusal("would_drop", players=players))
        self.play.use_settings(settings)
        self.seating.resize(settings.seats, grows=settings.make_room)
        if not self.play.in_force.autoplay:
            self.attendance.forgive()

    def follow_the_classroom(self) -> None:
        """It has just been switched on or off."""
        self.play.follow_the_classroom()
        if self.play.classroom.is_on:
            self.controls.take_back()
            self.seating.forget_the_one_phone()
            self.seating.expect(())
            self.notices.clear()
        elif not self.play.in_force.autoplay:
            self.attendance.forgive()
        self.note_activity()

    def grow_to_fit(self) -> None:
        """With `make_room`, more people are let in than there are seats."""
        if (placed := len(self.seating.placed)) > self.seating.capacity:
            self.use_settings(replace(self.play.settings, seats=placed))

    # Games

    def deal(self, without: Collection[Seat] = ()) -> None:
        """Those whom it is dealt `without` sit out from then on."""
        seats = [seat for seat in self.seating.playing if seat not in without]
        if self.seating.computer_players and self.play.words.known_of(self.settings).unsorted:
            self.play.require_playable(self.settings, len(seats), has_computers=True)
            self._waiting_deal = self.play.step, without
            return
        is_another_game = self.play.is_between_games  # and not new words for this one
        self.play.deal(seats, self.settings, most_on_a_phone(seats))
        self.scoring.count_a_deal()
        if is_another_game:
            self.recap.clear()
        for seat in seats:
            seat.person.has_played = True
        self.attendance.leave_out(without)
        self._forget_the_game()
        for seat in without:
            self.notices.post("dealt_without", seat.id, self.clock())

    def make_the_waiting_deal(self) -> None:
        """A deal waits a moment if computer players have yet to read the host's own list."""
        waiting, self._waiting_deal = self._waiting_deal, None
        if waiting and waiting[0] == self.play.step:
            with suppress(Refused):  # The lobby says if they know none of it.
                self.deal(without=waiting[1])
            self.note_activity()

    def return_to_lobby(self) -> None:
        self.play.require_game()
        self.play.discard_game()
        self.recap.note_game_left()
        self._forget_the_game()

    def wait_for_the_host(self) -> None:
        """In the lobby, from which nobody else can deal."""
        if self.play.game:
            self.return_to_lobby()
        self.play.wait_for_the_host()
        self._waiting_deal = None
        self.note_activity()

    def interrupt(self) -> None:
        """The server is stopping, so the game is thrown away, as a kill would lose it."""
        self.return_to_lobby()
        self.play.note_interrupted()
        self.audience.note_change()

    def apply(self, action: Action) -> None:
        was_over = self.play.require_game().winner
        game = self.play.apply(action)
        self.jokes.follow_the_game()
        if game.winner and not was_over:
            self.attendance.close()
            id = self.scoring.credit(game, self.code, is_on_a_big_screen=self.is_on_a_big_screen)
            self.note_change_of(seat.person for seat in self.seating.listed)
            self._recorder.record_game(self.code, id)
            self._recorder.record_a_finished_match(self.code, self.scoring.match)
        elif was_over and isinstance(action, Strike):
            self._recorder.strike(self.code, action.clue)

    def strike_clue(self, clue: ShownClue) -> None:
        self.apply(Strike(clue))
        self.play.talk.strike_quotes(clue.player, clue.text)

    def end_the_match(self) -> None:
        self.scoring.end_the_match(is_on_a_big_screen=self.is_on_a_big_screen)
        self._recorder.record_a_finished_match(self.code, self.scoring.match)

    def count_games_of_a_copy(self, games: int) -> None:
        was_over = self.scoring.match and self.scoring.match.is_over
        self.scoring.count_games_of_a_copy(games)
        if not was_over:
            self._recorder.record_a_finished_match(self.code, self.scoring.match)

    def ask_for_the_recap(self) -> None:
        self.recap.ask(is_between_games=self.play.is_between_games)
        if self.recap.is_due:  # which names the match's winner
            self.scoring.show_the_podium()
        self.note_activity()

    def reset_scores(self) -> None:
        """Of those who are here, and of those who left from here."""
        self.play.reset_stats()
        people = [seat.person for seat in self.seating.players] + self.roster.away_from(self.code)
        for person in people:
            person.reset_scores()
        self.note_change_of(people)
        self.scoring.restart_the_match()

    def _running_matches(self) -> list[Match]:
        return [match for table in self.all_tables() if (match := table.scoring.running_match)]

    def _forget_the_game(self) -> None:
        self.attendance.close()
        self.seating.forget_the_game()
        self.scoring.show_the_podium()
        self.notices.clear()


def most_on_a_phone(seats: Collection[Seat]) -> int:
    return max(Counter(seat.device for seat in seats).values(), default=1)
