"""Which points count at one table, free play's or a match's, and crediting a finished game."""

from collections.abc import Callable, Iterable

from spyhost.game.refusal import Refused
from spyhost.game.state import Game
from spyhost.party.people.seating import Seating
from spyhost.party.table.match import Match
from spyhost.party.table.play import Play


class Scoring:
    def __init__(
        self, seating: Seating, play: Play, running_matches: Callable[[], Iterable[Match]]
    ) -> None:
        self._match: Match | None = None
        self._came_with_a_guest = False  # and has not been dealt here yet
        self._seating = seating
        self._play = play
        self._running_matches = running_matches  # at any table

    @property
    def match(self) -> Match | None:
        """That of the latest deal, or one that guests have brought, for as long as they stay."""
        match = self._match
        return (
            None if match and self._came_with_a_guest and not self.has_players_in(match) else match
        )

    @property
    def running_match(self) -> Match | None:
        """One that the game being played, or else the next deal, is part of."""
        match, play = self.match, self._play
        goes_on = match and (not play.is_between_games or match.goes_on_as(play.settings.match))
        return match if goes_on else None

    @property
    def starts_a_match(self) -> bool:
        """Whether the next deal does."""
        games = self._play.settings.match
        return games > 0 and not (self.match and self.match.goes_on_as(games))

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

    def has_players_in(self, match: Match) -> bool:
        return any(seat.person.is_playing_in(match.number) for seat in self._seating.players)

    def count_a_deal(self) -> None:
        """A match starts and stops with a deal, and not with the setting, which may be a slip."""
        games, seats = self._play.settings.match, self._seating.players
        self._match, self._came_with_a_guest = self.match, False
        if self.match and self.match.goes_on_as(games):
            self.match.set_length(games)
            return
        if self.match:
            self.match.close(seats)
        self._match = None
        if games:
            people = [seat.person for seat in seats]
            self._match = Match.starting(games, people, self._running_matches())

    def credit(self, game: Game, *, is_on_a_big_screen: bool) -> None:
        """Those who have left, or moved to another table, share their side's win too."""
        match = self.match
        for seat in self._seating.listed:
            if seat.id in game.cast.roles:
                seat.person.credit(game.feats_of(seat.id), match.number if match else None)
        if match:
            match.count_a_game()
            if match.is_over:
                match.crown(self._seating.players, is_on_a_big_screen=is_on_a_big_screen)

    def end_the_match(self, *, is_on_a_big_screen: bool) -> None:
        if not (self.match and self.may_end_the_match):
            raise Refused("not_now")
        self._came_with_a_guest = False
        self.match.crown(self._seating.players, is_on_a_big_screen=is_on_a_big_screen)

    def show_the_podium(self) -> None:
        if self.match:
            self.match.show_the_podium()

    def take_part_in(self, match: Match | None) -> None:
        self._match = Match(match.games, match.number, match.played) if match else None
        self._came_with_a_guest = False

    def welcome_players_of(self, match: Match) -> None:
        """A lobby that is set for a match, and has none, goes on with that of its new guests."""
        is_free = not self._play.game and not self.match
        if is_free and match.goes_on_as(self._play.settings.match):
            self.take_part_in(match)
            self._came_with_a_guest = True

    def restart_the_match(self) -> None:
        match, is_mid_game = self.match, not self._play.is_between_games
        self._match = Match(match.games, match.number) if match and is_mid_game else None
