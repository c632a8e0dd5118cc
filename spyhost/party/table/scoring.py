"""Which points count at one table, free play's or a match's, and crediting a finished game."""

import math
import secrets
from collections.abc import Callable, Iterable

from msgspec.structs import astuple

from spyhost.game.points import Tally
from spyhost.game.refusal import Refused
from spyhost.game.state import Game
from spyhost.party.people.seating import Seating
from spyhost.party.table.ledger import Ledger
from spyhost.party.table.match import Match
from spyhost.party.table.play import Play
from spyhost.wire.evening import Credit, ScoredGame

SCREEN_AWAY_SECONDS = 10  # longer than a reload


class Scoring:
    def __init__(
        self,
        seating: Seating,
        play: Play,
        ledger: Ledger,
        running: Callable[[], Iterable[Match]],
        now: float,
    ) -> None:
        self._match: Match | None = None
        self.came_with_a_guest = False  # and has not been dealt here yet
        self._seating = seating
        self._play = play
        self._ledger = ledger
        self._running_matches = running  # at any table
        self._screen_seen_at = now

    @property
    def match(self) -> Match | None:
        """That of the latest deal, or one that guests have brought, for as long as they stay."""
        match = self._match
        if match and self.came_with_a_guest:
            people = (seat.person for seat in self._seating.players)
            return match if any(each.is_playing_in(match.number) for each in people) else None
        return match

    @property
    def running_match(self) -> Match | None:
        """One that the game being played, or else the next deal, is part of."""
        match, play = self.match, self._play
        goes_on = match and (not play.is_between_games or match.goes_on_with(play.settings.match))
        return match if goes_on else None

    @property
    def starts_a_match(self) -> bool:
        """Whether the next deal does."""
        games = self._play.settings.match
        return games > 0 and not (self.match and self.match.goes_on_with(games))

    @property
    def may_end_the_match(self) -> bool:
        match = self.match
        return self._play.is_between_games and match is not None and 0 < match.played < match.games

    @property
    def match_on_show(self) -> int | None:
        """The number of the match whose points the table sees, or None for those of free play."""
        match, play = self.match, self._play
        if match and (play.game or self.running_match or (match.is_over and play.settings.match)):
            return match.number
        return None

    def count_a_deal(self) -> None:
        """A match starts and stops with a deal, and not with the setting, which may be a slip."""
        games, seats = self._play.settings.match, self._seating.players
        self._match, self.came_with_a_guest = self.match, False
        if self.match and self.match.goes_on_with(games):
            self.match.games = games
            return
        if self.match:
            self.match.close(seats)
        self._match = None
        if games:
            people = [seat.person for seat in seats]
            new_number = self._ledger.new_match_number
            self._match = Match.starting(games, people, self._running_matches(), new_number)

    def tally_of(self, player: str, game: Game) -> Tally | None:
        """In a match, a watcher gets the game's average, so offering words costs them no place."""
        if player in game.cast.roles:
            return game.tally_of(player)
        if not (self.match and player in self._play.watchers):
            return None
        points = [game.tally_of(each).points for each in game.cast.roles]
        return Tally(win=math.floor(sum(points) / len(points) + 0.5))

    def credit(self, game: Game, table_code: str, *, is_on_a_big_screen: bool) -> str:
        """Returns the game's id. Those who have left or moved share their side's win too."""
        match, credits = self.match, []
        number = match.number if match else None
        for seat in self._seating.listed:
            if tally := self.tally_of(seat.id, game):
                seat.person.credit(tally, number)
                credits.append(Credit(seat.person.id, *astuple(tally)))
        assert game.winner
        id, seconds = secrets.token_urlsafe(6), self._play.stats.lengths[-1]
        self._ledger.add(ScoredGame(id, table_code, game.winner, seconds, tuple(credits), number))
        if match:
            match.played += 1
            if match.is_over:
                match.finish(self._seating.players, is_on_a_big_screen=is_on_a_big_screen)
        return id

    def end_the_match(self, *, is_on_a_big_screen: bool) -> None:
        if not (self.match and self.may_end_the_match):
            raise Refused("not_now")
        self.came_with_a_guest = False
        self.match.finish(self._seating.players, is_on_a_big_screen=is_on_a_big_screen)

    def show_the_podium(self) -> None:
        if self.match:
            self.match.podium_pending = False

    def show_an_overdue_podium(self, now: float, *, is_on_a_big_screen: bool) -> bool:
        """Phones do not wait for a big screen that has gone. Returns whether it was shown."""
        if not (self.match and self.match.podium_pending) or is_on_a_big_screen:
            self._screen_seen_at = now
        elif now - self._screen_seen_at > SCREEN_AWAY_SECONDS:
            self.show_the_podium()
            return True
        return False

    def take_part_in(self, match: Match | None) -> None:
        self._match = Match(match.games, match.number, match.played) if match else None
        self.came_with_a_guest = False

    def continue_for_guests(self, match: Match) -> None:
        """A lobby that is set for a match, and has none, goes on with that of its new guests."""
        is_free = not self._play.game and not self.match
        if is_free and match.goes_on_with(self._play.settings.match):
            self.take_part_in(match)
            self.came_with_a_guest = True

    def restart_the_match(self) -> None:
        match, is_mid_game = self.match, not self._play.is_between_games
        self._match = Match(match.games, match.number) if match and is_mid_game else None

    def bring_back(self, match: Match, *, came_with_a_guest: bool) -> None:
        self._match, self.came_with_a_guest = match, came_with_a_guest

    def count_games_of_a_copy(self, games: int) -> None:
        """They were played before a restart. A game that is being played still belongs to it."""
        if match := self.match:
            match.played += games
            match.games = max(match.games, match.played + (not self._play.is_between_games))
            if match.is_over:
                match.finish(self._seating.players, is_on_a_big_screen=False)
