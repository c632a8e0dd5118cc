"""Numbers that are greater on a later server, although the earlier one could save nothing.

A stamp is the time of day in ticks. A restored table's `version`, `step` and `game` start from one,
and no table changes as often as the clock ticks, so the next server's stamp is above them all.
"""

TICKS_PER_SECOND = 100_000
DAY = 24 * 60 * 60 * TICKS_PER_SECOND


def stamp_at(now: float) -> int:
    return max(0, int(now * TICKS_PER_SECOND))


def stamp_after(earlier: int, now: float) -> int:
    """If the clock is behind, it adds whole days, so that it still grows as time passes."""
    stamp = stamp_at(now)
    return stamp if stamp > earlier else earlier + DAY + (stamp - earlier) % DAY
