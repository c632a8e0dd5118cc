"""What is served parses to the same program, or the same rules, as its source."""

import json
import subprocess

import pytest

from spyhost.web.assets import bundling
from spyhost.web.assets.cache import Assets
from spyhost.web.assets.minify import minified_module, minified_script, minified_sheet
from tests.tiers import ROOT

# A variable is compared by where it is declared, and a global or a property by its name.
_NAMES_THAT_DIFFER = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import * as css from "css-tree";
import { analyze } from "eslint-scope";
function program(source) {
    const options = { ecmaVersion: 2021, sourceType: "module", ranges: true };
    const tree = JSON.parse(JSON.stringify(parse(source, options))); // unshares a shorthand's nodes
    const variables = analyze(tree, options).scopes.flatMap((scope) => scope.variables);
    variables.forEach(({ identifiers, references }, number) => {
        for (const each of [...identifiers, ...references.map((use) => use.identifier)])
            each.name = number;
    });
    const layout = ["start", "end", "range", "shorthand"];
    // One declaration of several variables is as good as one for each, of either kind.
    const apart = (body) => body.flatMap((statement) => statement.declarations ?? statement);
    return JSON.stringify(tree, (key, value) => {
        if (key === "body" && Array.isArray(value)) return apart(value);
        if (key === "kind" && value === "const") return "let";
        return layout.includes(key) ? undefined : value;
    });
}
const rules = (source) => css.generate(css.parse(source, { parseCustomProperty: true }))
    .replaceAll(/([,(]) /g, "$1"); // the fallback of a var() is not parsed
for (const [name, ...both] of JSON.parse(readFileSync(0, "utf8"))) {
    const [before, after] = both.map(name.endsWith(".css") ? rules : program);
    if (before !== after) console.log(JSON.stringify(name));
}
"""
PLANTED = [
    ["a space", "x = `a b`;", "x=`ab`"],
    ["a renamed global", "f((event) => event);\nevent;", "f(a=>a);a"],
    ["a renamed key", "f((word) => ({ word }));", "f(a=>({a}))"],
    ["a.css", "a :hover {}", "a:hover{}"],
]


def test_minifying_changes_no_script_and_no_style_sheet(monkeypatch):
    assets, pairs = Assets(), {}

    def noted(source, new_names):
        minified = minified_module(source, new_names)
        # Its imports have to be declared somewhere.
        before = "".join(f"let {name};" for name in new_names) + f"{{{source}}}"
        after = "".join(f"let {name};" for name in new_names.values()) + f"{{{minified}}}"
        pairs[source] = [source[:100], before, after]
        return minified

    monkeypatch.setattr(bundling, "minified_module", noted)
    for page in ("phone", "screen", "print"):
        for name in assets.bundler(page).modules:
            assets.get(name)
    sheets = [
        [name, source, minified_sheet(source)]
        for name, source in assets._sources.items()
        if name.endswith(".css")
    ]
    differing = subprocess.check_output(
        ["node", "--input-type=module", "--eval", _NAMES_THAT_DIFFER],
        input=json.dumps([*pairs.values(), *sheets, *PLANTED]),
        cwd=ROOT / "tests" / "pages",
        encoding="utf-8",
    )
    assert len(pairs) > 50
    assert list(map(json.loads, differing.splitlines())) == [name for name, *_ in PLANTED]


@pytest.mark.parametrize(
    ("source", "served"),
    [
        ("const a = 1; // it's one\n/** @type {B} */\nlet b;", "const a=1;let b;"),
        ('f("http://old", \'/* "b" */\');', 'f("http://old",\'/* "b" */\');'),
        ("x = `old ${y ? `b ${old}` : f({ old })} d`;", "x=`old ${y?`b ${N}`:f({old:N})} d`;"),
        ('x = /[/"] \\//g.test(a / b / c);', 'x=/[/"] \\//g.test(a/b/c);'),
        ("x = a + +b - -c + -d;", "x=a+ +b- -c+-d;"),
        ("const [, a, ,] = f(\n  b,\n);", "const[,a,,]=f(b);"),
        ("f((a) => {\n  g(async (b) => b);\n});", "f(a=>{g(async(b)=>b)});"),
        ("f({ old: old.old, ...old, async old() {} });", "f({old:N.old,...N,async old(){}});"),
        ("if (a) {\n  old = 1;\n}\nconst { old = 1 } = a;", "if(a){N=1}const{old:N=1}=a;"),
    ],
)
def test_a_script_loses_only_what_means_nothing(source, served):
    assert minified_script(source, {"old": "N"}) == served


def test_neighbouring_declarations_of_a_module_become_one():
    source = "const one = 1;\nlet [two] = f();\nf(one);\nconst three = 3;\n"
    names = {"one": "A", "two": "B", "three": "C"}
    assert minified_module(source, names) == "let A=1,[B]=f();f(A);let C=3;"


def test_a_style_sheet_keeps_the_spaces_that_mean_something():
    source = '/* a */\na :hover > b,\nc {\n  top: calc(1px + 2px);\n  content: "; }";\n}\n'
    assert minified_sheet(source) == 'a :hover>b,c{top:calc(1px + 2px);content:"; }"}'
