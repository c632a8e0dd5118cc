"""Joins ES modules into one file, which a phone gets in one request and a third fewer bytes.

Each module becomes a function, which runs after those that it imports and returns what it exports.
That is what a browser does too, as long as no export is assigned to again and no imports go round
in a circle. Any other form of import or export is an error, here or in the linter.

Style sheets are joined too.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_SHEET_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


def joined_sheet(name: str, sources: Mapping[str, str]) -> str:
    return _SHEET_IMPORT.sub(
        lambda found: joined_sheet(_resolved(name, found[1]), sources), sources[name]
    )


def joined(name: str, sources: Mapping[str, str]) -> str:
    """A page's `main.js` with all that it imports, or a part that it loads later with the rest.

    Both can be imported as the module itself. `modules` has every module's exports, by its path.
    """
    main = posixpath.join(posixpath.dirname(name), "main.js")
    if name == main:
        opening, loaded = "export const modules = {};", []
    else:
        opening, loaded = 'import { modules } from "./main.js";', _in_order(main, sources)
    needed = [each for each in _in_order(name, sources) if each not in {*loaded, name}]
    functions = [_as_function(each, sources[each]) for each in needed]
    return "\n".join([opening, *functions, _with_imports_looked_up(name, sources[name])])


def _in_order(name: str, sources: Mapping[str, str]) -> list[str]:
    graph: dict[str, list[str]] = {}
    waiting = [name]
    for each in waiting:
        graph[each] = list(_imported_by(each, sources[each]))
        waiting += [imported for imported in graph[each] if imported not in waiting]
    return list(TopologicalSorter(graph).static_order())


def _imported_by(name: str, source: str) -> Iterator[str]:
    return (_resolved(name, found[2]) for found in _IMPORT.finditer(source))


def _resolved(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _with_imports_looked_up(name: str, source: str) -> str:
    def look_up(found: re.Match[str]) -> str:
        if not found[1]:
            return ""  # imported for its effects, which it has had
        names = found[1].removeprefix("* as ").replace(" as ", ": ")
        return f'const {names} = modules["{_resolved(name, found[2])}"];'

    return _IMPORT.sub(look_up, source)


def _as_function(name: str, source: str) -> str:
    exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _with_imports_looked_up(name, source))
    if other := _ANY_OTHER.search(body):
        raise ValueError(f"{name} cannot be joined because of: {other[0]}")
    # Two parts may each bring the same module, which must run only once.
    return f'modules["{name}"] ??= (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'
