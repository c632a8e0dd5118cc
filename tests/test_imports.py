"""Imports run one way: cli -> web -> party -> words -> game, with lan to one side."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "spyhost"
MAY_IMPORT = {
    "cli": {"web", "party", "words", "game", "lan"},
    "web": {"party", "words", "game", "lan"},
    "party": {"words", "game"},
    "words": {"game", "pairs"},
    "game": set(),
    "lan": set(),
}
IMPURE = {
    *("asyncio", "datetime", "http", "io", "logging", "os", "pathlib", "secrets", "select"),
    *("selectors", "socket", "subprocess", "sys", "threading", "time", "urllib"),
}


def imports(layer):
    """Each dotted name that a layer imports, at any depth of any of its files."""
    for file in (PACKAGE / layer).rglob("*.py"):
        package = ".".join(file.parent.relative_to(PACKAGE.parent).parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ([*module.split("."), alias.name] for alias in node.names)


def libraries(layer):
    return {name[0] for name in imports(layer)} - {"spyhost"}


def test_every_layer_has_a_rule():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    used = {name[1] for name in imports(layer) if name[0] == "spyhost"}
    assert used - {layer, "__version__"} <= MAY_IMPORT[layer]


def test_the_game_has_no_clock_socket_or_library():
    assert libraries("game") <= sys.stdlib_module_names - IMPURE


@pytest.mark.parametrize("layer", sorted(set(MAY_IMPORT) - {"web"}))
def test_only_the_web_layer_knows_flask(layer):
    assert not libraries(layer) & {"flask", "flask_sock", "werkzeug", "waitress"}
