"""Whether one table is to show the evening's recap. `party/recap/` fills it in."""

from spyhost.wire.recap import PlayersEvening, Recap


class RecapSlot:
    def __init__(self) -> None:
        self.is_due = False
        self.waits = False  # for the game to be left
        self.content: Recap | None = None
        self.private_places: tuple[PlayersEvening, ...] = ()  # each for its own phone

    def ask(self, *, is_between_games: bool) -> None:
        self.is_due, self.waits = is_between_games, not is_between_games

    def note_game_left(self) -> None:
        self.is_due, self.waits = self.is_due or self.waits, False

    def fill(self, content: Recap, private_places: tuple[PlayersEvening, ...] = ()) -> None:
        self.content, self.private_places = content, private_places

    def clear(self) -> None:
        self.is_due = self.waits = False
        self.content, self.private_places = None, ()
