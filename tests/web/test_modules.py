"""Joined modules do what a browser would have done with the files one by one."""

import subprocess
from graphlib import CycleError

import pytest

from spyhost.web.assets.bundling import joined

SOURCES = {
    "shared/log.js": 'export const said = ["log"];\nexport function say(word) { said.push(word); }',
    "shared/effect.js": 'import { say } from "./log.js";\nconst word = "effect";\nsay(word);',
    "shared/extra.js": 'import { say } from "./log.js";\nsay("extra");',
    "page/one.js": 'import "../shared/extra.js";\nexport const word = "one";',
    "page/two.js": 'import "../shared/extra.js";\nexport const word = "two";',
    "page/main.js": """
import * as log from "../shared/log.js";
import {
  say as tell,
} from "../shared/log.js";
import "../shared/effect.js";
const word = "main";
tell(word);
setTimeout(async () => {
  tell((await import("./one.js")).word);
  tell((await import("./two.js")).word);
  console.log(log.said.join(" "));
});""",
}


def output(folder, files):
    for name, source in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    command = ["node", folder / "page" / "main.js"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_each_module_runs_once_in_order_and_in_a_scope_of_its_own(tmp_path):
    served = {name: joined(name, SOURCES) for name in SOURCES if name.startswith("page/")}
    expected = "log effect main extra one two\n"
    assert output(tmp_path / "apart", SOURCES) == expected
    assert output(tmp_path / "joined", served) == expected


def test_a_later_part_leaves_out_what_the_page_has():
    assert "said.push" not in joined("page/one.js", SOURCES)


@pytest.mark.parametrize(
    "line",
    [
        "export let n = 0;",
        "export default 1;",
        'export * from "./b.js";',
        'import b from "./b.js";',
    ],
)
def test_what_could_behave_differently_is_refused(line):
    with pytest.raises(ValueError, match=r"a\.js cannot be joined"):
        joined("main.js", {"main.js": 'import "./a.js";', "a.js": line})


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CycleError):
        joined("main.js", {"main.js": 'import "./a.js";', "a.js": 'import "./main.js";'})
