"""Finds the pairs in JSON of any shape: arrays, records, maps, and any nesting of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.json_syntax import Branch, parse
from spyhost.words.reader.row import Row
from spyhost.words.reader.separators import CLEAR, TIGHT_SLASH, Line
from spyhost.words.reader.tables import read_rows, read_texts
from spyhost.words.reader.vocabulary import WORD_KINDS, Kind, kind_of, level_of, names_no_theme

_NAME_KEYS = frozenset({"name", "title", "label", "nom", "titre", "nombre", "título", "名称"})
_TEXT_KEYS = _NAME_KEYS | {"text", "value"}

Member = tuple[str, Branch | str]


@dataclass(frozen=True, slots=True)
class _Context:
    """What the keys above a value say about it."""

    theme: str | None = None
    level: int | None = None

    def under(self, key: str) -> "_Context":
        if names_no_theme(key):
            return self
        return replace(self, level=level) if (level := level_of(key)) else replace(self, theme=key)


def read_json(text: str, found: Collector) -> None:
    documents = parse(text, found)
    walker = _Walker(found)
    if len(documents) > 1:
        walker.learn_field_names(documents)
    for document in documents:
        walker.visit(document, _Context(), is_item=len(documents) > 1)
    read_rows(walker.rows, found)
    read_texts(walker.texts, found)


class _Walker:
    def __init__(self, found: Collector) -> None:
        self._found = found
        self._field_names: set[str] = set()
        self._field_order: dict[str, int] = {}
        self.rows: list[Row] = []
        self.texts: list[Row] = []  # strings that hold a whole pair

    def learn_field_names(self, items: Iterable[Branch | str]) -> None:
        """So that {"x": "Cat"} among records is one with a word missing, not the pair x and Cat."""
        for item in items:
            if isinstance(item, Branch) and item.keys and len(item.keys) > 1:
                self._field_names.update(item.keys)

    def visit(self, branch: Branch, context: _Context, *, is_item: bool) -> None:
        """`is_item`: it is one of many alike, so its keys are field names and not data."""
        if not branch.values:
            return
        if branch.keys is None:
            self._array(branch, context, is_item=is_item)
            return
        members = list(zip(branch.keys, branch.values, strict=True))
        words = [value for key, value in members if kind_of(key) in WORD_KINDS]
        is_lone_field = len(members) == 1 and (words or branch.keys[0] in self._field_names)
        if sum(_word_in(value) is not None for value in words) >= 2 or (
            is_lone_field and isinstance(branch.values[0], str)
        ):
            self._record(branch.line, members, context)
        elif _are_columns(members):
            self._columns(members, context)
        elif any(_holds_more(key, value) for key, value in members):
            self._container(branch, members, context)
        elif _is_record(members, is_item=is_item):
            self._record(branch.line, members, context)
        elif all(isinstance(value, str) for value in branch.values):
            self._map(branch, members, context)
        else:
            self._container(branch, members, context)

    def _keep(self, row: Row, context: _Context, *, is_text: bool = False) -> None:
        self._found.spend(lines=1)
        row.theme, row.level = context.theme, context.level
        if row.cells:
            (self.texts if is_text else self.rows).append(row)
        else:
            self._found.skip("one_word", row.line)

    def _array(self, array: Branch, context: _Context, *, is_item: bool) -> None:
        texts = _texts(array)
        is_flat = len(texts) == len(array.values)
        if is_flat and (is_item or sum(map(_holds_a_pair, texts)) <= len(texts) / 2):
            self._keep(Row(array.line, texts), context)
        elif (words := _words_of(array)) and is_item:
            self._keep(Row(array.line, words), context)
        else:
            self.learn_field_names(array.values)
            for line, value in zip(array.lines, array.values, strict=True):
                if isinstance(value, Branch):
                    self.visit(value, context, is_item=True)
                elif is_flat or _holds_a_pair(value):
                    self._keep(Row(line, [value]), context, is_text=True)
                else:
                    self._found.skip("one_word", line)

    def _record(self, line: int, members: list[Member], context: _Context) -> None:
        fields: list[tuple[str, str]] = []
        has_array = any(
            kind_of(key) is Kind.WORD and _is_flat_array(value) for key, value in members
        )
        for key, value in members:
            kind = kind_of(key)
            if isinstance(value, str):
                fields.append(("theme" if has_array and key.lower() in _NAME_KEYS else key, value))
            elif kind in WORD_KINDS and (word := _word_in(value)) is not None:
                fields.append((key, word))
            elif kind is Kind.CLUE:
                fields += [(key, text) for text in _texts(value)]
            elif kind in (Kind.ALSO, Kind.THEME):
                fields.append((key, "|".join(_texts(value)[: None if kind is Kind.ALSO else 1])))
            elif kind in (*WORD_KINDS, Kind.PAIR) or (
                kind is Kind.UNKNOWN and _lacks_words(members)
            ):
                fields += [("word", text) for text in _texts(value)]
        # Records with the same keys in another order belong to one table.
        for key, _ in fields:
            self._field_order.setdefault(key, len(self._field_order))
        fields.sort(key=lambda field: self._field_order[field[0]])
        names = tuple(key for key, _ in fields)
        self._keep(Row(line, [text for _, text in fields], names), context)

    def _columns(self, members: list[Member], context: _Context) -> None:
        columns = {key: value for key, value in members if isinstance(value, Branch)}
        longest = max(columns.values(), key=lambda column: len(column.values))
        self._found.spend(cells=len(longest.values) * len(columns))
        for index, line in enumerate(longest.lines):
            cells = [
                str(c.values[index]) if index < len(c.values) else "" for c in columns.values()
            ]
            self._keep(Row(line, cells, tuple(columns)), context)

    def _map(self, branch: Branch, members: list[Member], context: _Context) -> None:
        holds_pairs = all(_holds_a_pair(text) for text in _texts(branch))
        if not holds_pairs:
            self._found.guess("keys")
        for line, (key, value) in zip(branch.lines, members, strict=True):
            if holds_pairs:
                self._keep(Row(line, [str(value)]), context.under(key), is_text=True)
            else:
                self._keep(Row(line, [key, str(value)]), context)

    def _container(self, branch: Branch, members: list[Member], context: _Context) -> None:
        for key, value in members:
            if isinstance(value, str) and value:
                if kind_of(key) is Kind.THEME or key.lower() in _NAME_KEYS:
                    context = replace(context, theme=value)
                elif kind_of(key) is Kind.LEVEL:
                    context = replace(context, level=level_of(value))
        children = [value for _, value in members if isinstance(value, Branch)]
        shapes = Counter(tuple(child.keys) for child in children if child.keys)
        has_main_list = any(names_no_theme(key) and _is_nested(value) for key, value in members)
        for key, value in members:
            if isinstance(value, str) or not value.values:
                continue
            is_beside_the_list = has_main_list and not names_no_theme(key)
            if (is_beside_the_list or kind_of(key) is Kind.OTHER) and not _is_nested(value):
                self._found.skip("title", value.line)
                continue
            is_item = shapes[tuple(value.keys or ())] > 1
            # The keys of records are their ids, such as "p1".
            is_id = is_item and key[-1:].isdecimal()
            self.visit(value, context if is_id else context.under(key), is_item=is_item)


def _texts(branch: Branch) -> list[str]:
    return [value for value in branch.values if isinstance(value, str)]


def _is_nested(value: Branch | str) -> bool:
    return isinstance(value, Branch) and any(isinstance(each, Branch) for each in value.values)


def _is_flat_array(value: Branch | str) -> bool:
    return isinstance(value, Branch) and value.keys is None and not _is_nested(value)


def _holds_more(key: str, value: Branch | str) -> bool:
    """True of a value that may have pairs inside it, and so is no field of a record."""
    if isinstance(value, str) or _is_flat_array(value):
        return False
    return _is_nested(value) or kind_of(key) is not Kind.OTHER


def _holds_a_pair(text: str) -> bool:
    line = Line(0, text[:200])
    return any(line.width(separator) > 1 for separator in (*CLEAR, TIGHT_SLASH))


def _word_in(value: Branch | str) -> str | None:
    """A word, given as text or as an object like {"word": "Cat", "image": "cat.png"}."""
    if isinstance(value, str):
        return value
    if value.keys is None or _is_nested(value):
        return None
    members = list(zip(value.keys, _texts(value), strict=True))
    words = [text for key, text in members if kind_of(key) in WORD_KINDS or key in _TEXT_KEYS]
    return words[0] if len(words) == 1 else None


def _words_of(array: Branch) -> list[str]:
    words = [_word_in(value) for value in array.values]
    return [word for word in words if word is not None] if None not in words else []


def _lacks_words(members: list[Member]) -> bool:
    return len(members) <= 20 and not any(
        kind_of(key) in (*WORD_KINDS, Kind.PAIR) for key, _ in members
    )


def _are_columns(members: list[Member]) -> bool:
    """Like {"civilian": ["Cat", "Tea"], "spy": ["Dog", "Coffee"]}."""
    if any(_is_nested(value) for _, value in members):
        return False
    kinds = [kind_of(key) for key, value in members if isinstance(value, Branch)]
    return sum(kind in WORD_KINDS for kind in kinds) >= 2


def _is_record(members: list[Member], *, is_item: bool) -> bool:
    arrays = [
        (k, value) for k, value in members if isinstance(value, Branch) and value.keys is None
    ]
    if any(sum(map(_holds_a_pair, _texts(array))) > len(array.values) / 2 for _, array in arrays):
        return False
    if is_item:
        return len(members) > 1 and len(arrays) < len(members)
    known = sum(kind_of(key) is not Kind.UNKNOWN or key in _NAME_KEYS for key, _ in members)
    return known >= len(members) / 2 and len(arrays) <= 1 < len(members)
