"""A short soak of kills has no findings, and a fault planted in the big screen is one."""

import pytest

from tests.soak.kills.run import run
from tests.support.checkout import copy_checkout

SECONDS = 600


def test_every_result_that_was_shown_survives_a_kill(devices):
    outcome = run(devices, kills=6, seed=1, seconds=SECONDS)
    assert (outcome.findings, outcome.figures["kills"]) == ([], 6)


@pytest.mark.slow
def test_a_big_screen_that_shows_before_it_saves_is_found(devices, tmp_path):
    script = copy_checkout(tmp_path) / "spyhost/static/screen/memory/results.js"
    source = script.read_text(encoding="utf-8")
    script.write_text(source.replace("mustWait = isNew", "mustWait = false"), encoding="utf-8")
    outcome = run(devices, kills=20, seed=1, seconds=SECONDS, aims=["held save"], cwd=tmp_path)
    [finding] = outcome.findings
    assert "results.csv" in finding
