"""The type checks fail on the mistakes that they are there to catch."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.installing import PAGES
from tests.tiers import ROOT

VIEW_FIELD = re.compile(r"(?<=\bview\.)(phase|players|table|you)\b")
COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode != 0, "the check passed"
    return done.stdout + done.stderr


def files_with_an_error(output, about):
    errors = re.split(r"^(?=\S)", output, flags=re.MULTILINE)
    return {error.partition("(")[0] for error in errors if about in error}


@pytest.mark.slow
def test_a_misspelt_view_field_and_a_phase_with_no_screen_fail_tsc(tmp_path):
    """Both in one copy of the pages, because a run of tsc takes seconds."""
    shutil.copytree(ROOT / "spyhost" / "static", tmp_path, dirs_exist_ok=True)
    misspelt = set()
    for script in tmp_path.rglob("*.js"):
        text = script.read_text(encoding="utf-8")
        if VIEW_FIELD.search(COMMENT.sub("", text)):
            script.write_text(VIEW_FIELD.sub(r"\1Misspelt", text), encoding="utf-8")
            misspelt.add(script.relative_to(tmp_path).as_posix())
    types = tmp_path / "shared" / "wire.d.ts"
    text = types.read_text(encoding="utf-8").replace("type Phase =", 'type Phase = "encore" |')
    types.write_text(text, encoding="utf-8")
    project = {"extends": str(PAGES / "tsconfig.json"), "include": ["**/*"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project), encoding="utf-8")

    tsc = PAGES / "node_modules" / "typescript" / "bin" / "tsc"
    output = output_of("node", tsc, "--pretty", "false", cwd=tmp_path)

    assert {"phone", "screen"} <= {name.partition("/")[0] for name in misspelt}
    assert files_with_an_error(output, about="Misspelt") == misspelt
    with_no_screen = files_with_an_error(output, about="encore")
    assert {"phone", "screen"} <= {name.partition("/")[0] for name in with_no_screen}


@pytest.mark.slow
def test_a_message_with_no_handler_fails_mypy(tmp_path):
    requests, changed = "spyhost/wire/requests.py", tmp_path / "requests.py"
    text = (ROOT / requests).read_text(encoding="utf-8")
    added = 'class Dance(Message, tag="dance"):\n    pass\n\n\nFromHost = Dance | '
    changed.write_text(text.replace("FromHost = ", added), encoding="utf-8")
    output = output_of(
        *(sys.executable, "-m", "mypy", "--cache-dir", ".mypy_cache/no-handler"),
        *("--shadow-file", requests, changed, "spyhost/web/connections/routing.py"),
        cwd=ROOT,
    )
    assert re.search(r'routing\.py.*"assert_never" has incompatible type "Dance"', output)
