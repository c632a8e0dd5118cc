import sys
import tomllib

import pytest

from tests import run
from tests.tiers import ALL, BROWSER, QUICK, ROOT, TIERS


@pytest.mark.parametrize(
    ("line", "tier", "for_pytest"),
    [
        ("", BROWSER, ""),
        ("tests/game --all -k tie", ALL, "tests/game -k tie"),
        ("--quick -q tests/game", QUICK, "-q tests/game"),
        ("--quick tests/browser", BROWSER, "tests/browser"),
        ("tests/lan/test_mdns.py::test_it", ALL, "tests/lan/test_mdns.py::test_it"),
    ],
)
def test_the_arguments_choose_the_tier(line, tier, for_pytest):
    assert run.parse(line.split()) == (tier, for_pytest.split())


def test_every_path_and_extra_of_a_tier_exists():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert {tier.extra for tier in TIERS} <= set(project["optional-dependencies"])
    assert [path for tier in TIERS for path in tier.paths if not (ROOT / path).exists()] == []


def test_a_failed_check_fails_the_command_and_shows_why(monkeypatch, capfd):
    checks = {
        "sound": [sys.executable, "-c", "print('all is well')"],
        "broken": [sys.executable, "-c", "raise SystemExit(6 * 7 * '!')"],
    }
    monkeypatch.setattr(sys, "argv", ["run.py", "--quick"])
    monkeypatch.setattr(run, "install", lambda tier: (sys.executable, "npm"))
    monkeypatch.setattr(run, "static_checks", lambda python, npm: checks)
    monkeypatch.setattr(run, "run_tests", lambda python, tier, arguments: True)
    assert run.main() == 1
    printed = capfd.readouterr().out
    assert "!" * 42 in printed
    assert "Failed: broken." in printed
    assert "all is well" not in printed
