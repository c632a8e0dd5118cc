import plistlib
import sys
from pathlib import Path

import pytest

from spyhost.cli import language
from spyhost.web.assets import locales

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR@euro"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "zh_CN.GBK"}, "zh"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "tlh:zh_CN:fr"}, "zh"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": ""}, "fr"),
        ({"LANG": "tlh"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_laptops_language_is_the_default(monkeypatch, variables, expected):
    monkeypatch.setattr(locales, "languages", lambda: dict.fromkeys(["en", "fr", "zh"]))
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.starting_language(None) == expected
    assert language.starting_language("en") == "en"


@pytest.mark.parametrize(("settings", "starts_in"), [(["sv-SE", "fr-CA"], "fr"), (None, "en")])
def test_a_mac_with_no_lang_starts_in_the_systems_language(
    monkeypatch, tmp_path, settings, starts_in
):
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": settings}, fmt=plistlib.FMT_BINARY) if settings else b"?"
    )
    assert language.starting_language(None) == starts_in
