"""How many minutes of play lie ahead at a table, and how a crowd could play more quickly."""

from msgspec.structs import replace

from spyhost.game import length
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.party.table.table import Table, most_on_a_phone
from spyhost.party.table.timer import seconds_to_pass
from spyhost.wire.view import QuickerWay

A_CROWD = 9
A_LONG_GAME = 8  # minutes
WORTH_OFFERING = 0.85  # of the length, or less


def of_the_next_game(table: Table) -> int:
    """0 where it cannot be dealt."""
    return _of_a_game(table, table.settings, table.next_setup.players)


def of_the_rest(table: Table, still_in: Setup) -> int:
    """`still_in` must count only the roles that have been shown."""
    play, game = table.play, table.play.require_game()
    return _minutes(table, length.rest_of_game(still_in, play.timing, game.step.awaits))


def quicker_ways(table: Table) -> tuple[QuickerWay, ...]:
    settings, players = table.settings, table.next_setup.players
    if table.play.game or players < A_CROWD or (now := of_the_next_game(table)) < A_LONG_GAME:
        return ()
    imposter = replace(settings, preset="imposter")
    ways = [QuickerWay("imposter", _of_a_game(table, imposter, players))]
    if len(table.seating.devices) > 1:
        together = replace(settings, clue_style="together", clue_seconds=0)
        ways.insert(0, QuickerWay("together", _of_a_game(table, together, players)))
        # The smaller half is the first that a number of spies may not fit.
        if not settings.setup(players // 2).problem:
            ways.append(QuickerWay("split", _of_a_game(table, settings, players - players // 2)))
    return tuple(way for way in ways if way.minutes <= WORTH_OFFERING * now)


def _of_a_game(table: Table, settings: Settings, players: int) -> int:
    setup = settings.setup(players)
    if setup.problem:
        return 0
    timing = length.Timing.of(settings, seconds_to_pass(most_on_a_phone(table.seating.playing)))
    return _minutes(table, length.whole_game(setup, timing))


def _minutes(table: Table, seconds: float) -> int:
    return max(1, round(seconds * table.play.stats.slowness / 60))
