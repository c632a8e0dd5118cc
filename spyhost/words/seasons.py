"""The weeks in which a seasonal theme starts switched on."""

from datetime import date
from math import ceil

# Each has its first day and its last, as a month and a day.
_FIXED_DATES = {
    "festa_junina": ((6, 1), (7, 15)),
    "halloween": ((10, 1), (10, 31)),
    "christmas": ((12, 1), (1, 6)),
    "new_year": ((12, 26), (1, 15)),
}
_LUNAR_MONTH = 29.530589  # days on average, which finds a new moon to within a day
_A_NEW_MOON = date(2000, 1, 6).toordinal() + 0.93  # in China's time
_A_RAMADAN = date(2026, 2, 18).toordinal()

SEASONAL = frozenset({*_FIXED_DATES, "lunar_new_year", "ramadan"})


def is_in_season(theme: str, today: date) -> bool:
    """A theme that is not seasonal is always in season."""
    if theme == "lunar_new_year":
        return -14 <= (today - lunar_new_year(today.year)).days <= 15  # Lantern Festival
    if theme == "ramadan":
        since_a_week_before = (today.toordinal() - _A_RAMADAN + 7) % (12 * _LUNAR_MONTH)
        return since_a_week_before <= 7 + 30 + 7  # to a week after Eid
    if theme not in _FIXED_DATES:
        return True
    (first, last), day = _FIXED_DATES[theme], (today.month, today.day)
    return first <= day <= last if first <= last else day >= first or day <= last


def lunar_new_year(year: int) -> date:
    """The first new moon from 21 January on."""
    moons = ceil((date(year, 1, 21).toordinal() - _A_NEW_MOON) / _LUNAR_MONTH)
    return date.fromordinal(int(_A_NEW_MOON + moons * _LUNAR_MONTH))
