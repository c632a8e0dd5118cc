"""Whether there are enough pairs for every table to be dealt a different one.

It goes by each table's themes, and never by the pair that a table holds, whose theme the answer
would give away.
"""

from collections.abc import Sequence
from functools import lru_cache

from spyhost.party.table.table import Table
from spyhost.party.word_supply import WordSupply
from spyhost.words.picker import Key

Choices = tuple[frozenset[Key], ...]  # for each table, the pairs that it could be dealt


def pairs_missing(words: WordSupply, tables: Sequence[Table], ready: Sequence[Table]) -> int:
    """How many of the `ready` tables would get no pair. Words with meanings can be shared."""
    tables = [table for table in tables if not words.meanings(table.settings)]
    ready = [table for table in ready if table in tables]
    if not ready or len(tables) == 1:
        return 0
    playing = [table for table in tables if table.play.game and table not in ready]
    # A table that has a pair for every table in the party gets one whatever the others take.
    keys = {each: words.first_keys(each, len(tables)) for each in {t.settings for t in tables}}

    def short_of_pairs(some: Sequence[Table]) -> Choices:
        choices = (keys[table.settings] for table in some)
        return tuple(each for each in choices if len(each) < len(tables))

    return _unmatched(short_of_pairs(playing), short_of_pairs(ready))


@lru_cache(maxsize=1)
def _unmatched(playing: Choices, ready: Choices) -> int:
    """By a maximum matching of tables with pairs, in which those that are playing come first."""
    choices = playing + ready
    holders: dict[Key, int] = {}

    def match_with_a_pair(table: int, tried: set[Key]) -> bool:
        for key in choices[table]:
            if key not in tried:
                tried.add(key)
                if key not in holders or match_with_a_pair(holders[key], tried):
                    holders[key] = table
                    return True
        return False

    matched = [match_with_a_pair(table, set()) for table in range(len(choices))]
    return matched[len(playing) :].count(False)
