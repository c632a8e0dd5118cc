"""The pages' type check fails on the mistakes that it is there to catch."""

import json
import re
import shutil
import subprocess

import pytest

from tests.installing import PAGES
from tests.tiers import ROOT

VIEW_FIELD = re.compile(r"(?<=\bview\.)(phase|players|table|you)\b")
COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)


def files_with_an_error(output, about):
    errors = re.split(r"^(?=\S)", output, flags=re.MULTILINE)
    return {error.partition("(")[0] for error in errors if about in error}


@pytest.mark.slow
def test_a_misspelt_view_field_and_a_step_with_no_scene_fail_tsc(tmp_path):
    """Both in one copy of the pages, because a run of tsc takes seconds."""
    shutil.copytree(ROOT / "spyhost" / "static", tmp_path, dirs_exist_ok=True)
    misspelt = set()
    for script in tmp_path.rglob("*.js"):
        text = script.read_text(encoding="utf-8")
        if VIEW_FIELD.search(COMMENT.sub("", text)):
            script.write_text(VIEW_FIELD.sub(r"\1Misspelt", text), encoding="utf-8")
            misspelt.add(script.relative_to(tmp_path).as_posix())
    types = tmp_path / "shared" / "wire.d.ts"
    text = types.read_text(encoding="utf-8").replace("type Awaits =", 'type Awaits = "encore" |')
    types.write_text(text, encoding="utf-8")
    project = {"extends": str(PAGES / "tsconfig.json"), "include": ["**/*"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project), encoding="utf-8")

    tsc = PAGES / "node_modules" / "typescript" / "bin" / "tsc"
    command = ["node", tsc, "--pretty", "false"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout

    assert {"phone", "screen"} <= {name.partition("/")[0] for name in misspelt}
    assert files_with_an_error(output, about="Misspelt") == misspelt
    with_no_scene = files_with_an_error(output, about="encore")
    assert {"phone", "screen"} <= {name.partition("/")[0] for name in with_no_scene}
