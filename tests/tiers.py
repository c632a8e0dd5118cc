"""Which tests each tier runs, and what it needs. Standard library only, for `tests/run.py`."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Tier:
    """What it adds to the tier before it."""

    name: str
    extra: str  # in pyproject.toml
    paths: tuple[str, ...]
    modules: tuple[str, ...] = ()  # from that extra, which no earlier tier may import
    debian: tuple[str, ...] = ()

    def with_earlier(self) -> tuple["Tier", ...]:
        return TIERS[: TIERS.index(self) + 1]

    def later(self) -> tuple["Tier", ...]:
        return TIERS[TIERS.index(self) + 1 :]


QUICK = Tier("quick", "test", paths=("tests",))
BROWSER = Tier(
    "browser",
    "test-browser",
    paths=("tests/browser", "tests/pages"),
    modules=("axe_playwright_python", "playwright", "pypdf"),
    debian=(
        "chromium-headless-shell",
        "fonts-liberation",
        "fonts-noto-cjk",
        "fonts-noto-color-emoji",
    ),
)
# Also every test that is marked `slow`.
ALL = Tier(
    "all",
    "test-slow",
    paths=(
        "tests/browser/engines/test_other_engines.py",
        "tests/browser/connection/test_proxy.py",
        "tests/cli/test_installing.py",
        "tests/downloads",
        "tests/lan/test_mdns.py",
        "tests/lan/test_namespaces.py",
    ),
    modules=("build", "selenium"),
    debian=(
        "bind9-dnsutils",
        "binutils",
        "firefox-esr",
        "gnumeric",
        "iproute2",
        "nginx-light",
        "openssl",
        "python3-pyqt5.qtwebengine",
        "webkit2gtk-driver",
        "wine",
        "wine64",
        "xauth",
        "xvfb",
    ),
)
TIERS = (QUICK, BROWSER, ALL)
BY_NAME = {tier.name: tier for tier in TIERS}


def highest(*tiers: Tier) -> Tier:
    return max(tiers, key=TIERS.index)


def tier_of(path: Path) -> Tier:
    """The first tier that runs this file or folder."""
    holding = [tier for tier in TIERS if any(path.is_relative_to(ROOT / p) for p in tier.paths)]
    return highest(QUICK, *holding)
