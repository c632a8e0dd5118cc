"""Stable names, such as `<table 1>`, for the values that differ from one run to the next."""

import re
from collections import Counter

ALIAS = re.compile(r"<[a-z]+(?: \d+)?>")
TABLE_CODE = re.compile(r"[B-DF-HJ-NP-TV-XZ]{4}")


class Aliases:
    def __init__(self, server):
        self._port = str(server.port)
        self._values = {"<key>": server.key, "<lowercase>": server.code.lower()}
        self._names = {}
        self._made = Counter()
        self._name("table", server.code)

    def reveal(self, value):
        """A recorded request, with this run's values."""
        match value:
            case dict():
                return {key: self.reveal(each) for key, each in value.items()}
            case str() if value in self._values:
                return self._values[value]
            case str():
                return ALIAS.sub(lambda alias: self._values[alias[0]], value)
        return value

    def hide(self, value, path=()):
        """What the server said, as it is recorded. A value of the wrong shape stays as it is.

        Fields are known by their path, so that an added one of the same name takes no alias.
        """
        match path, value:
            case _, dict():
                return {key: self.hide(each, (*path, key)) for key, each in value.items()}
            case ["you", "controls", "languages" | "themes"], [_, *_]:
                return self._by_name(value)
            case ["you", "controls", "settings", "themes"], [_, *_]:
                return self._by_name(value)
            case _, [dict(), *_]:
                return {f"[{index}]": self.hide(each, path) for index, each in enumerate(value)}
            case ["table" | "other"] | ["tables", "code"], str() if TABLE_CODE.fullmatch(value):
                return self._name("table", value)
            case ["token"] | ["body", "connection"], str():
                return self._name(path[-1], value)
            case ["you", "claim", "number"] | ["you", "controls", "claims", "number"], int():
                return self._name("claim", value)
            case ["system"], "linux" | "macos" | "windows":
                return "<system>"
            case ["wifi", "path"], str():
                return "<drawing>"
            case _, str():
                return value.replace(f":{self._port}", ":<port>")
        return value

    def forget_claims_but(self, shown):
        """A claim's number is short, so a later claim may draw it again."""
        for (kind, number), name in list(self._names.items()):
            if kind == "claim" and name not in shown:
                del self._names[kind, number]

    def _name(self, kind, value):
        if (kind, value) not in self._names:
            self._made[kind] += 1
            name = f"<{kind} {self._made[kind]}>"
            self._names[kind, value], self._values[name] = name, value
        return self._names[kind, value]

    def _by_name(self, items):
        """The bank may grow: as fields, a new language or theme counts as an addition."""
        named = {}
        for item in items:
            if isinstance(item, str):
                named[item] = True
            elif item["own"]:
                named[item["name"]] = item
            else:
                named[item["name"]] = item | {n: type(item[n]).__name__ for n in ("pairs", "fresh")}
        return named
