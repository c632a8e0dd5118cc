from datetime import date, timedelta

import pytest

from spyhost.game.word import Word
from spyhost.words import bank
from spyhost.words.entry import Entry
from spyhost.words.seasons import SEASONAL, is_in_season, lunar_new_year
from spyhost.words.themes import OwnList, Themes

NEW_YEARS = "2023-01-22 2024-02-10 2025-01-29 2026-02-17 2027-02-06 2028-01-26 2034-02-19"


@pytest.mark.parametrize("known", [*map(date.fromisoformat, NEW_YEARS.split())])
def test_the_lunar_new_year_is_found_to_within_a_day(known):
    assert abs(lunar_new_year(known.year) - known).days <= 1


@pytest.mark.parametrize(
    ("theme", "inside", "outside"),
    [
        ("christmas", "2026-12-01 2026-12-25 2027-01-06", "2026-11-30 2027-01-07"),
        ("new_year", "2026-12-31 2027-01-03", "2026-12-24 2027-01-16"),
        ("festa_junina", "2027-06-24", "2027-05-31 2027-08-01"),
        ("lunar_new_year", "2027-01-30 2027-02-20 2028-01-20", "2027-01-15 2028-02-20"),
        ("ramadan", "2024-03-11 2024-04-10 2027-02-08 2030-12-26", "2024-02-20 2027-03-25"),
    ],
)
def test_a_theme_is_in_season_in_its_own_weeks(theme, inside, outside):
    assert all(is_in_season(theme, date.fromisoformat(day)) for day in inside.split())
    assert not any(is_in_season(theme, date.fromisoformat(day)) for day in outside.split())


@pytest.mark.parametrize("language", bank.languages())
def test_every_language_has_a_season_that_is_on_for_weeks_and_not_months(language):
    year = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    seasonal = SEASONAL.intersection(bank.themes(language))
    assert seasonal
    for theme in seasonal:
        assert 20 <= sum(theme in Themes().in_season(language, day) for day in year) <= 46


def test_a_hosts_christmas_list_keeps_its_name_and_is_what_that_name_plays():
    themes, entry = Themes(), Entry((Word("Aunt May"), Word("Uncle Bob")))
    assert themes.of_list(themes.add(OwnList.of("christmas", [entry]))) == ("christmas",)
    assert [each.entry for each in themes.playable("en", {"christmas"})] == [entry]
    assert "christmas" not in themes.in_season("en", date(2026, 12, 25))
