"""Which language the party starts in."""

import locale
import os
import sys

import click

from spyhost.web import locales


def starting_language(asked: str | None) -> str:
    if asked is None:
        return next(filter(None, map(locales.language_of, _laptop_tags())), locales.FALLBACK)
    if language := locales.language_of(asked):
        return language
    known = ", ".join(locales.languages())
    raise click.UsageError(f"There is no language '{asked}': --lang takes one of {known}.")


def _laptop_tags() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
