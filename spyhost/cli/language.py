"""Which language the party starts in."""

import locale
import os
import sys
from pathlib import Path

import click

from spyhost.web.assets import locales


def starting_language(asked: str | None) -> str:
    if asked is None:
        return next(filter(None, map(locales.language_of, _laptop_tags())), locales.FALLBACK)
    if language := locales.language_of(asked):
        return language
    known = ", ".join(locales.languages())
    raise click.UsageError(f"There is no language '{asked}': --lang takes one of {known}.")


def _laptop_tags() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        value = os.environ.get(variable, "")
        # A Mac's Terminal sets nothing, or this, when its language and region make no locale.
        if value and not (sys.platform == "darwin" and value in ("C.UTF-8", "UTF-8")):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_tags() if sys.platform == "darwin" else []


def _mac_tags() -> list[str]:
    import plistlib

    try:
        settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return [str(tag) for tag in plistlib.loads(settings.read_bytes())["AppleLanguages"]]
    except Exception:  # plistlib has many ways to fail, and none may stop the start
        return []
