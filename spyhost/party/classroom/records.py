"""The finished games of a lesson. They are kept apart from the club's, and go with the evening."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from spyhost.wire.classroom import MAX_LESSON_GAMES, LessonGame
from spyhost.wire.club import PlayerRecord


class LessonRecords:
    def __init__(self) -> None:
        self.games: tuple[LessonGame, ...] = ()  # oldest first, at all tables
        self.dropped = 0  # the oldest, past the limit
        self.names: dict[str, str] = {}  # by person, as in their latest game
        self.revision = 0

    def add(self, *games: LessonGame) -> None:
        """One that it has already stays as it is."""
        known = {each.game.id for each in self.games}
        new = {each.game.id: each for each in games if each.game.id not in known}
        self.use([*self.games, *new.values()], self.dropped)

    def use(self, games: Iterable[LessonGame], dropped: int = 0) -> None:
        """In place of all that it has."""
        in_order = sorted(games, key=lambda each: each.game.at)
        self.games = tuple(in_order[-MAX_LESSON_GAMES:])
        self.dropped = dropped + len(in_order) - len(self.games)
        players = (player for each in self.games for player in each.game.players)
        self.names = {player.member: player.name for player in players if player.member}
        self.revision += 1

    def strike(self, table_code: str, person_id: str, text: str) -> None:
        """Take that clue out of the pupil's finished games at that table."""

        def struck(player: PlayerRecord) -> PlayerRecord:
            clues = tuple(clue for clue in player.clues if clue != text)
            return replace(player, clues=clues) if player.member == person_id else player

        def revised(each: LessonGame) -> LessonGame:
            if each.game.table != table_code:
                return each
            return _with_players(each, map(struck, each.game.players))

        self.use(map(revised, self.games), self.dropped)


def with_other_ids(game: LessonGame, ids: Mapping[str, str]) -> LessonGame:
    """A pupil who joined again after a restart is another person here than in that copy."""
    players = (replace(it, member=ids.get(it.member, it.member)) for it in game.game.players)
    return _with_players(game, players)


def by_name(games: Iterable[LessonGame], names: Mapping[str, str]) -> list[LessonGame]:
    """Each pupil goes by the name that they have now, which is also their `member`.

    So a rename takes the games along, and two people who were given one name are one pupil.
    """

    def named(player: PlayerRecord) -> PlayerRecord:
        name = names.get(player.member)
        return player if name is None else replace(player, member=name, name=name)

    return [_with_players(each, map(named, each.game.players)) for each in games]


def _with_players(each: LessonGame, players: Iterable[PlayerRecord]) -> LessonGame:
    """It is the same object if nothing differs, so that it is not encoded again."""
    game = replace(each.game, players=tuple(players))
    return each if game == each.game else replace(each, game=game)
