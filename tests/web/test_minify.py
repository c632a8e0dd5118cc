"""What is served parses to the same program, or the same rules, as its source."""

import json
import subprocess

import pytest

from spyhost.web.assets import cache
from spyhost.web.assets.bundling import joined, joined_sheet
from spyhost.web.assets.minify import minified_script, minified_sheet
from tests.tiers import ROOT

_NAMES_THAT_DIFFER = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import * as css from "css-tree";
const program = (source) => JSON.stringify(
    parse(source, { ecmaVersion: 2021, sourceType: "module" }),
    (key, value) => (["start", "end"].includes(key) ? undefined : value));
const rules = (source) => css.generate(css.parse(source, { parseCustomProperty: true }))
    .replaceAll(/([,(]) /g, "$1"); // the fallback of a var() is not parsed
for (const [name, both] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
    const [before, after] = both.map(name.endsWith(".js") ? program : rules);
    if (before !== after) console.log(name);
}
"""


def test_minifying_changes_no_script_and_no_style_sheet():
    served = cache.Assets()
    sheets = [name for name in served._sources if name.endswith(".css")]
    files = {
        name: [join(name, served._sources), served.get(name).body.decode()]
        for join, names in [(joined, cache.SCRIPTS), (joined_sheet, sheets)]
        for name in names
    }
    planted = {"planted.js": ["x = `a b`;", "x=`ab`"], "planted.css": ["a :hover {}", "a:hover{}"]}
    differing = subprocess.check_output(
        ["node", "--input-type=module", "--eval", _NAMES_THAT_DIFFER],
        input=json.dumps(files | planted),
        cwd=ROOT / "tests" / "pages",
        encoding="utf-8",
    )
    assert differing.split() == list(planted)


@pytest.mark.parametrize(
    ("source", "served"),
    [
        ("const a = 1; // it's one\n/** @type {B} */\nlet b;", "const a=1;let b;"),
        ('f("http://a", \'/* "b" */\');', 'f("http://a",\'/* "b" */\');'),
        ("x = `a ${y ? `b + c` : 0} d`;", "x=`a ${y ? `b + c` : 0} d`;"),
        ('x = /[/"] \\//g.test(a / b / c);', 'x=/[/"] \\//g.test(a/b/c);'),
        ("x = a + +b - -c + -d;", "x=a+ +b- -c+-d;"),
        ("const [, a, ,] = f(\n  b,\n);", "const[,a,,]=f(b);"),
        ("f((a) => {\n  g(async (b) => b);\n});", "f(a=>{g(async(b)=>b)});"),
    ],
)
def test_a_script_loses_only_what_means_nothing(source, served):
    assert minified_script(source) == served


def test_a_style_sheet_keeps_the_spaces_that_mean_something():
    source = '/* a */\na :hover > b,\nc {\n  top: calc(1px + 2px);\n  content: "; }";\n}\n'
    assert minified_sheet(source) == 'a :hover>b,c{top:calc(1px + 2px);content:"; }"}'
