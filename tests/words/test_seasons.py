from datetime import date, timedelta

from spyhost.words import bank
from spyhost.words.seasons import SEASONAL, is_in_season, lunar_new_year
from spyhost.words.themes import Themes

NEW_YEARS = "2023-01-22 2024-02-10 2025-01-29 2026-02-17 2027-02-06 2028-01-26 2034-02-19"
# Each theme has days inside its season, and days outside it.
DAYS = {
    "christmas": ("2026-12-01 2026-12-25 2027-01-06", "2026-11-30 2027-01-07"),
    "new_year": ("2026-12-31 2027-01-03", "2026-12-24 2027-01-16"),
    "festa_junina": ("2027-06-24", "2027-05-31 2027-08-01"),
    "lunar_new_year": ("2027-01-30 2027-02-20 2028-01-20", "2027-01-15 2028-02-20"),
    "ramadan": ("2024-03-11 2024-04-10 2027-02-08 2030-12-26", "2024-02-20 2027-03-25"),
}


def dates(text):
    return [date.fromisoformat(day) for day in text.split()]


def test_the_lunar_new_year_is_found_to_within_a_day():
    assert [day for day in dates(NEW_YEARS) if abs(lunar_new_year(day.year) - day).days > 1] == []


def test_a_theme_is_in_season_in_its_own_weeks():
    for theme, (inside, outside) in DAYS.items():
        days = dates(inside) + dates(outside)
        assert [day for day in days if is_in_season(theme, day)] == dates(inside), theme


def test_every_language_has_a_season_that_is_on_for_weeks_and_not_months():
    year = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    for language in bank.languages():
        seasonal = SEASONAL.intersection(bank.themes(language))
        assert seasonal, language
        for theme in seasonal:
            assert 20 <= sum(theme in Themes().in_season(language, day) for day in year) <= 46
