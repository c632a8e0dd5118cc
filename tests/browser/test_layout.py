from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from spyhost.web import locales
from tests.browser.tour import Tour

FAULTS = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8")
PROJECTORS = [(1024, 768), (1280, 720), (1920, 1080)]
PHONES = [(320, 568), (568, 320), (412, 915)]
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Preloading copies style sheets into inline styles, which the pages' policy forbids.
AXE_OPTIONS = {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}


@pytest.mark.parametrize("language", locales.languages())
def test_the_longest_names_and_words_fit_in_every_phase(server, devices, language):
    faults = []
    for moment in Tour(server, devices, language, longest=True):
        for width, height in PHONES if moment.is_phone else PROJECTORS:
            moment.page.set_viewport_size({"width": width, "height": height})
            found = moment.page.evaluate(FAULTS, moment.is_phone)
            faults += [f"{moment.name} at {width}x{height}: {fault}" for fault in found[:4]]
    assert not faults, "\n".join(faults)


def test_the_layout_check_finds_each_kind_of_fault(devices):
    page = devices.laptop()
    page.set_content(
        "<main style='height:2000px'><p style='font-size:9px'>tiny</p><button>narrow</button>"
        "<p>under</p><p style='margin-top:-35px'>over</p>"
        "<li style='width:9px;white-space:nowrap'>far too wide</li></main>"
    )
    assert {
        "scrolls",
        "“tiny” is too small",
        "“narrow” is under 44 px",
        "“under” overlaps “over”",
        "“far too wide” sticks out of <li >",
    } <= set(page.evaluate(FAULTS, False))


def test_axe_finds_nothing_in_any_phase(server, devices):
    axe, violations = Axe(), []
    for moment in Tour(server, devices):
        results = axe.run(moment.page, options=AXE_OPTIONS)
        violations += [
            f"{moment.name}: {violation['id']}: {node['html'][:120]}"
            for violation in results.response["violations"]
            for node in violation["nodes"][:2]
        ]
    assert not violations, "\n".join(violations)
