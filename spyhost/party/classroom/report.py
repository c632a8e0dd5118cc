"""The report of a lesson. What it needs is copied under the lock, and added up without it."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from spyhost.game.word import fold
from spyhost.party.classroom.records import by_name
from spyhost.party.party import Party
from spyhost.wire.classroom import LessonGame
from spyhost.wire.club import GameRecord
from spyhost.wire.report import LessonReport, PupilsGame, ReportedPupil, ReportedWord
from spyhost.words.themes import Theme

MAX_UNPLAYED = 500


class Lesson(NamedTuple):
    games: Sequence[LessonGame]
    dropped: int
    names: Mapping[str, str]  # by person
    in_the_class: Sequence[str]  # the names of those who get a line, even with no game
    full_names: Mapping[str, str]
    lists: Sequence[Theme] | None  # None while any game is being played


def lesson_of(party: Party) -> Lesson:
    classroom, tables = party.classroom, party.tables.values()
    register, earlier = classroom.register, classroom.earlier_register
    seated = [seat.name for table in tables if classroom.is_on for seat in table.seating.people]
    # The words in play would be among those that never came up, or be the ones missing from them.
    is_playing = not all(table.play.is_between_games for table in tables)
    return Lesson(
        games=classroom.records.games,
        dropped=classroom.records.dropped,
        names=party.names_of_pupils(),
        in_the_class=[*(register or earlier).pupils, *sorted(seated, key=_alphabetical)],
        full_names=earlier.pupils | register.pupils,
        lists=None if is_playing else _lists_of_the_lesson(party),
    )


def report(lesson: Lesson) -> LessonReport:
    games = by_name(lesson.games, lesson.names)
    words = _words_played(games)
    unplayed = _words_in(lesson.lists or (), but={each.word for each in words})
    return LessonReport(
        at=games[0].game.at if games else None,
        games=len(games),
        games_dropped=lesson.dropped,
        pupils=tuple(_pupils(lesson, games)),
        words=tuple(words),
        unplayed=None if lesson.lists is None else tuple(unplayed[:MAX_UNPLAYED]),
        more_unplayed=len(unplayed[MAX_UNPLAYED:]),
    )


def in_order_of_time(of_the_party: Sequence[GameRecord], lesson: Lesson) -> list[GameRecord]:
    """Of two that ended in one second, a lesson's game knows how many of the party's came first."""
    theirs = (((game.at, number), game) for number, game in enumerate(of_the_party))
    ours = (((it.game.at, it.after), it.game) for it in by_name(lesson.games, lesson.names))
    return [game for _, game in heapq.merge(ours, theirs, key=lambda each: each[0])]


def _lists_of_the_lesson(party: Party) -> list[Theme]:
    """A list that was kept from the guests' words still has their secrets."""
    words = party.words
    chosen = {theme for game in party.classroom.records.games for theme in game.themes}
    for table in party.tables.values() if party.classroom.is_on else ():
        chosen |= words.switched_on(table.play.settings)
    lists = (it for name, it in words.themes.lists.items() if name not in words.collection.lists)
    return [theme for each in lists for name, theme in each.themes.items() if name in chosen]


def _pupils(lesson: Lesson, games: Sequence[LessonGame]) -> Iterator[ReportedPupil]:
    played: dict[str, list[PupilsGame]] = defaultdict(list)
    for number, each in enumerate(games, start=1):
        for place, it in enumerate(each.game.players):
            if it.member:
                turned = place in each.looked_up
                game = PupilsGame(number, it.role, it.word, it.won, it.points, it.clues, turned)
                played[it.name].append(game)
    for name in dict.fromkeys([*lesson.in_the_class, *sorted(played, key=_alphabetical)]):
        own = tuple(played.get(name, ()))
        points, wins = sum(game.points for game in own), sum(game.won for game in own)
        yield ReportedPupil(name, lesson.full_names.get(name, name), points, wins, own)


def _words_played(games: Sequence[LessonGame]) -> list[ReportedWord]:
    """Those that were looked up the most come first."""
    played: Counter[str] = Counter()
    looked_up: Counter[str] = Counter()
    meanings: dict[str, list[str]] = defaultdict(list)
    for each in games:
        held = {place: it.word for place, it in enumerate(each.game.players) if it.word}
        played.update(set(held.values()))
        looked_up.update(word for place, word in held.items() if place in each.looked_up)
        for word, meaning in each.meanings.items():
            meanings[word].append(meaning)
    in_order = sorted(played, key=lambda word: (-looked_up[word], *_alphabetical(word)))
    return [ReportedWord(it, _joined(meanings[it]), played[it], looked_up[it]) for it in in_order]


def _words_in(themes: Iterable[Theme], *, but: set[str]) -> list[ReportedWord]:
    """In the order of the lists."""
    meanings: dict[str, list[str]] = defaultdict(list)
    for entry in (each.entry for theme in themes for each in theme):
        for word in entry.words:
            if word.text not in but:
                meanings[word.text].append(entry.meaning)
    return [ReportedWord(word, _joined(each)) for word, each in meanings.items()]


def _joined(meanings: Iterable[str]) -> str:
    """A list may have one word twice, with two meanings."""
    return "; ".join(dict.fromkeys(filter(None, meanings)))


def _alphabetical(text: str) -> tuple[str, str]:
    return fold(text), text
