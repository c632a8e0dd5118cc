"""Folders stay small, and imports run one way.

The layers are cli -> web -> party -> wire -> words -> game, with lan to one side.
"""

import ast
import re
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.tiers import ROOT

PACKAGE = ROOT / "spyhost"
MOST_FILES = 20
DATA_FOLDERS = ("spyhost/data", "spyhost/locales", "tests/data")
COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)
SCRIPT_IMPORT = re.compile(r'\b(?:from|import)\s*\(?\s*"(\.[^"]+)"')
MAY_IMPORT = {
    "cli": {"web", "party", "words", "game", "lan"},
    "web": {"party", "wire", "words", "game", "lan"},
    "party": {"wire", "words", "game"},
    "wire": {"words", "game"},
    "words": {"game", "pairs"},
    "game": set(),
    "lan": set(),
}
IMPURE = {
    *("asyncio", "datetime", "http", "io", "logging", "os", "pathlib", "secrets", "select"),
    *("selectors", "socket", "subprocess", "sys", "threading", "time", "urllib"),
}


@cache
def nodes(file):
    return list(ast.walk(ast.parse(file.read_bytes())))


def imports_of(file):
    """Each dotted name that a file imports, at any depth, even for type checking only."""
    package = ".".join(file.parent.relative_to(PACKAGE.parent).parts)
    for node in nodes(file):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def imports(layer):
    return [name for file in (PACKAGE / layer).rglob("*.py") for name in imports_of(file)]


def libraries(layer):
    return {name[0] for name in imports(layer)} - {"spyhost"}


def test_no_folder_of_source_or_tests_has_over_20_files():
    sizes = Counter(
        file.parent.relative_to(ROOT).as_posix()
        for top in ("spyhost", "tests", "download")
        for file in (ROOT / top).rglob("[!.]*")
        if {"node_modules", "__pycache__"}.isdisjoint(file.parts) and file.is_file()
    )
    crowded = [folder for folder, size in sizes.items() if size > MOST_FILES]
    assert [folder for folder in crowded if not folder.startswith(DATA_FOLDERS)] == []


def test_no_scripts_import_each_other_even_dynamically():
    def imported_by(script):
        code = COMMENT.sub("", script.read_text(encoding="utf-8"))
        return {(script.parent / path).resolve() for path in SCRIPT_IMPORT.findall(code)}

    graph = {script: imported_by(script) for script in (PACKAGE / "static").rglob("*.js")}
    assert PACKAGE / "static/shared/table.js" in set().union(*graph.values())
    TopologicalSorter(graph).prepare()  # raises at a cycle, and names it


def test_every_layer_has_a_rule():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    used = {name[1] for name in imports(layer) if name[0] == "spyhost"}
    assert used - {layer, "__version__"} <= MAY_IMPORT[layer]


def test_the_game_has_no_clock_or_socket_and_no_library_but_that_of_its_records():
    assert libraries("game") - {"msgspec"} <= sys.stdlib_module_names - IMPURE


@pytest.mark.parametrize("layer", sorted(set(MAY_IMPORT) - {"web"}))
def test_only_the_web_layer_knows_flask(layer):
    assert not libraries(layer) & {"flask", "flask_sock", "werkzeug", "waitress"}


def test_no_modules_import_each_other():
    files = {
        file.relative_to(PACKAGE.parent).with_suffix("").parts: file
        for file in PACKAGE.rglob("*.py")
    }
    graph = {
        module: {tuple(name[:end]) for name in imports_of(file) for end in (-1, None)}
        for module, file in files.items()
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index(("spyhost", "game", "settings")) < order.index(("spyhost", "party", "party"))


def test_a_table_and_its_parts_are_changed_only_by_their_own_methods():
    parts = {"table", "seating", "claims", "play", "audience"}
    writes = [
        f"{file.name}: {ast.unparse(node)}"
        for file in PACKAGE.rglob("*.py")
        for node in nodes(file)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and parts.intersection(ast.unparse(node.value).split("."))
    ]
    assert writes == []
