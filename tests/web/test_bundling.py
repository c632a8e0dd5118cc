"""Joined modules do what a browser would have done with the files one by one."""

import json
import subprocess
from graphlib import CycleError

import pytest

from spyhost.web.assets import locales
from spyhost.web.assets.bundling import Bundler
from spyhost.web.assets.cache import Assets

SOURCES = {
    "shared/log.js": 'export const said = ["log"];\nexport function say(word) { said.push(word); }',
    "shared/effect.js": 'import { say } from "./log.js";\nconst word = "effect";\nsay(word);',
    "shared/extra.js": 'import { say } from "./log.js";\nsay("extra");',
    "page/one.js": 'import "../shared/extra.js";\nexport const word = "one";',
    "page/deep/load.js": 'export const load = () => import("./two.js");',
    "page/deep/two.js": 'import "../../shared/extra.js";\nexport const word = "two";',
    "page/main.js": """
import * as log from "../shared/log.js";
import {
  say as tell,
} from "../shared/log.js";
import "../shared/effect.js";
import { load } from "./deep/load.js";
const word = "main";
tell(word);
setTimeout(async () => {
  tell((await import("./one.js")).word);
  tell((await load()).word);
  console.log(log.said.join(" "));
});""",
    "page/one.css": '@import "../shared/extra.css";\nb { top: 1px; }',
    "shared/extra.css": "a { top: 0; }",
}
BUNDLER = Bundler("page/main.js", SOURCES)


def output(folder, files):
    for name, source in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return subprocess.check_output(["node", folder / "page" / "main.js"], encoding="utf-8")


def test_each_module_runs_once_in_order_and_with_variables_of_its_own(tmp_path):
    served = {name: BUNDLER.script(name) for name in BUNDLER.modules}
    expected = "log effect main extra one two\n"
    assert output(tmp_path / "apart", SOURCES) == output(tmp_path / "joined", served) == expected


def test_a_part_leaves_out_what_the_page_has_and_brings_the_styles_beside_its_modules():
    assert "push" not in BUNDLER.script("page/one.js")
    assert BUNDLER.sheet("page/one.js") == "a{top:0}b{top:1px}"


def test_a_page_exports_only_what_its_parts_import():
    say = BUNDLER.exports["shared/log.js"]["say"]
    assert BUNDLER.script("page/main.js").endswith(f"export{{{say}}}")
    sources = {**SOURCES, "page/one.js": 'import * as log from "../shared/log.js";'}
    bundler = Bundler("page/main.js", sources)
    whole = ",".join(bundler.exports["shared/log.js"].values())
    assert bundler.script("page/main.js").endswith(f"export{{{whole}}}")


@pytest.mark.parametrize(
    "line",
    ["export let n = 0;", 'export * from "./b.js";', 'import b from "./b.js";', "class A {}"],
)
def test_what_could_behave_differently_is_refused(line):
    with pytest.raises(ValueError, match=r"main\.js cannot be joined"):
        Bundler("main.js", {"main.js": line}).script("main.js")


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CycleError):
        Bundler("main.js", {"main.js": 'import "./a.js";', "a.js": 'import "./main.js";'})


def test_a_script_names_keys_by_strings_and_templates():
    keys = locales.keys_named_in('t("join"),t(`bye.${a}`),b="vote",t(`${b}_for`),t("role.white")')
    assert {"join", "bye.left", "vote_for", "role.white@imposter"} <= keys
    assert not {"hunch_for", "cancel"} & keys


def test_every_sentence_that_is_meant_for_a_phone_comes_at_once_or_with_a_part():
    """One whose key is put together in a way that the server cannot see would never be sent."""
    assets = Assets()
    _, *parts = assets.bundler("phone").modules
    first, *later = (
        json.loads(assets.get(f"text/{name}/fr.js").body.removeprefix(b"export default")).keys()
        for name in ["phone", *(part.removesuffix(".js") for part in parts)]
    )
    for_others = locales.keys_in("shell", "screen", "print", "filter", "teacher")
    meant = locales.texts("en").keys() - for_others
    # These sections have the big screen's sentences too.
    of_the_screen = locales.keys_named_in(assets.get("screen/main.js").body.decode())
    meant -= locales.keys_in("restart", "club", "recap", "report", "vocabulary") & of_the_screen
    assert meant.difference(first, *later) == set()
    assert "join" in first
    assert first.isdisjoint(set().union(*later))


@pytest.mark.parametrize("name", ["phone/blocks", "shared/dom", "text/" * 2000 + "phone"], ids=len)
def test_only_a_page_or_a_part_has_text(name):
    assert Assets().get(f"text/{name}/en.js") is None
