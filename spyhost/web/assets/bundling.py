"""Joins a page's ES modules into a few files, since a request for each would cost a phone too much.

A page has one bundle for its `main.js`, and one for each part: a module that it imports
dynamically. Every top-level variable gets a short name that is unique in the page, so modules can
share a scope, and an import is only that name. They run in the order of their imports.

That is what a browser does too, as long as no export is assigned to again and no imports go round
in a circle. Any other form of import or export is an error, here or in the linter.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import chain

from spyhost.web.assets.minify import minified_module, minified_sheet, short_names

_IMPORT = re.compile(r'^import (?:(?:\{([^}]*)\}|\* as (\w+)) from )?"(\.[^"]+)";', re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r'((?:=>|await)\s+)import\("(\.[^"]+)"\)(?!\.[A-Z])')  # not a type
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)
# Only a top-level statement starts at the margin.
_DECLARATION = re.compile(
    r"^(?:export )?(?:const|let|function\*?|async function) (\w+|[\[{][\w\s,]*[\]}])", re.MULTILINE
)
_UNSUPPORTED = re.compile(
    r"^(?:import|export|class|var|(?:const|let)(?= [\[{](?![\w\s,]*[\]}]))) .*", re.MULTILINE
)
_SHEET_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


class Bundler:
    """The bundles of one page. `sources` has every file, by its path."""

    def __init__(self, main: str, sources: Mapping[str, str]) -> None:
        self.main, self._sources = main, sources
        self.modules = {main: self._in_order(main)}
        """Each bundle's modules. A part leaves out those that `main` has."""
        entries = [main]
        for entry in entries:
            for part in self._imported_dynamically(self.modules[entry]):
                if part not in entries:
                    entries.append(part)
                    needed = self._in_order(part)
                    self.modules[part] = [each for each in needed if each not in self.modules[main]]
        names = short_names()
        self._variables = {
            module: dict(zip(_declared_in(sources[module]), names, strict=False))
            for module in dict.fromkeys(chain(*self.modules.values()))
        }
        self.exports = {
            module: {name: variables[name] for _, name in _EXPORT.findall(sources[module])}
            for module, variables in self._variables.items()
        }
        """The short name of each module's exports."""

    def script(self, entry: str) -> str:
        modules, of_main = self.modules[entry], self._shared_by_main()
        if entry == self.main:
            code = "".join(self._code(each, entry) for each in modules)
            return f"export const modules={{}};{code}export{{{','.join(of_main)}}}"
        code = "".join(self._run_once(each, entry) for each in modules)
        exports = ",".join(f"{short} as {name}" for name, short in self.exports[entry].items())
        used = set(re.findall(r"\w+", f"{code} {exports}"))
        imports = ",".join(["modules", *(name for name in of_main if name in used)])
        return f'import{{{imports}}}from"{_relative(self.main, entry)}";{code}export{{{exports}}}'

    def sheet(self, part: str) -> str:
        """The style sheets that lie beside a part's modules, under the same names."""
        beside = (each.removesuffix(".js") + ".css" for each in self.modules[part])
        return joined_sheets([each for each in beside if each in self._sources], self._sources)

    def _shared_by_main(self) -> list[str]:
        """The short names that the main bundle exports: only those which a part imports."""
        of_main = self.modules[self.main]
        wanted: set[str] = set()
        for module in self.exports.keys() - of_main:
            wanted.update(self._imports(module).values())
            for _, namespace, path in _IMPORT.findall(self._sources[module]):
                wanted.update(self.exports[_resolved(module, path)].values() if namespace else ())
        return [name for each in of_main for name in self.exports[each].values() if name in wanted]

    def _run_once(self, module: str, entry: str) -> str:
        """Two parts may each bring the same module."""
        exports = "{" + ",".join(self.exports[module].values()) + "}"
        code = self._code(module, entry)
        return f'const{exports}=modules["{module}"]??=(()=>{{{code}return{exports}}})();'

    def _code(self, module: str, entry: str) -> str:
        def namespace(found: re.Match[str]) -> str:
            if not found[2]:
                return ""
            exports = self.exports[_resolved(module, found[3])].items()
            return f"const {found[2]} = {{{', '.join(f'{name}: {to}' for name, to in exports)}}};"

        def from_the_bundle(found: re.Match[str]) -> str:
            return f'{found[1]}import("{_relative(_resolved(module, found[2]), entry)}")'

        code = _EXPORT.sub(r"\1", _IMPORT.sub(namespace, self._sources[module]))
        if unsupported := _UNSUPPORTED.search(code):
            raise ValueError(f"{module} cannot be joined because of: {unsupported[0]}")
        code = _DYNAMIC_IMPORT.sub(from_the_bundle, code)
        return minified_module(code, self._imports(module) | self._variables[module])

    def _imports(self, module: str) -> dict[str, str]:
        """The short name of everything that a module imports, by the name that it has there."""
        return {
            alias or name: self.exports[_resolved(module, path)][name]
            for names, _, path in _IMPORT.findall(self._sources[module])
            for name, alias in re.findall(r"(\w+)(?: as (\w+))?", names)
        }

    def _in_order(self, entry: str) -> list[str]:
        graph: dict[str, list[str]] = {}
        waiting = [entry]
        for each in waiting:
            found = _IMPORT.findall(self._sources[each])
            graph[each] = [_resolved(each, path) for _, _, path in found]
            waiting += [imported for imported in graph[each] if imported not in waiting]
        return list(TopologicalSorter(graph).static_order())

    def _imported_dynamically(self, modules: Iterable[str]) -> Iterator[str]:
        for module in modules:
            for _, path in _DYNAMIC_IMPORT.findall(self._sources[module]):
                yield _resolved(module, path)


def joined_sheets(names: Iterable[str], sources: Mapping[str, str]) -> str:
    """Style sheets with all that they import, each once."""
    seen = set()

    def joined(name: str) -> str:
        if name in seen:
            return ""
        seen.add(name)
        return _SHEET_IMPORT.sub(lambda found: joined(_resolved(name, found[1])), sources[name])

    return minified_sheet("".join(map(joined, names)))


def _declared_in(source: str) -> list[str]:
    namespaces = [name for _, name, _ in _IMPORT.findall(source)]
    return re.findall(r"\w+", " ".join([*namespaces, *_DECLARATION.findall(source)]))


def _resolved(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _relative(name: str, importer: str) -> str:
    return "./" + posixpath.relpath(f"/{name}", f"/{posixpath.dirname(importer)}")
