"""The weeks in which a seasonal theme starts switched on."""

from datetime import date
from math import ceil

# The first day and the last, as month and day.
_BY_THE_SUN = {
    "festa_junina": ((6, 1), (7, 15)),
    "halloween": ((10, 1), (10, 31)),
    "christmas": ((12, 1), (1, 6)),
    "new_year": ((12, 26), (1, 15)),
}
_MOON_DAYS = 29.530589  # on average, which puts a new moon within a day of the true one
_A_NEW_MOON = date(2000, 1, 6).toordinal() + 0.93  # in China's time
_A_RAMADAN = date(2026, 2, 18).toordinal()

SEASONAL = frozenset({*_BY_THE_SUN, "lunar_new_year", "ramadan"})


def is_in_season(theme: str, today: date) -> bool:
    """Any other theme always is."""
    if theme == "lunar_new_year":
        return -14 <= (today - lunar_new_year(today.year)).days <= 15  # to the lanterns
    if theme == "ramadan":
        since_a_week_before = (today.toordinal() - _A_RAMADAN + 7) % (12 * _MOON_DAYS)
        return since_a_week_before <= 7 + 30 + 7  # to a week after Eid
    if theme not in _BY_THE_SUN:
        return True
    (first, last), day = _BY_THE_SUN[theme], (today.month, today.day)
    return first <= day <= last if first <= last else day >= first or day <= last


def lunar_new_year(year: int) -> date:
    """The first new moon from 21 January on."""
    moons = ceil((date(year, 1, 21).toordinal() - _A_NEW_MOON) / _MOON_DAYS)
    return date.fromordinal(int(_A_NEW_MOON + moons * _MOON_DAYS))
