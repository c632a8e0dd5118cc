import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, because building and installing leave files beside it."""
    copy = tmp_path / "a party" / "spyhost"
    for name in ("spyhost", "pairs"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "run_host.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy
