"""Finds the rows in JSON or YAML of any shape: arrays, records, maps, and any nesting of them."""

from collections import Counter
from dataclasses import replace
from itertools import zip_longest

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.tables import read_rows, read_texts
from spyhost.words.reader.formats.syntax import Node
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_a_container, is_title, level_of
from spyhost.words.reader.rows import Row
from spyhost.words.reader.text.separators import TIGHT_SLASH, separator_of


def read_trees(documents: list[Node], found: Collector) -> None:
    walker = _Walker(found)
    walker.visit(documents[0] if len(documents) == 1 else Node(1, "", documents), Row(1, []))
    read_rows(walker.rows, found)
    read_texts(walker.texts, found)


class _Walker:
    """The row called `above` has the theme and the level that the keys above a node give it."""

    def __init__(self, found: Collector) -> None:
        self.rows: list[Row] = []
        self.texts: list[Row] = []  # strings that hold a whole pair
        self._found = found
        self._record_keys: set[str] = set()
        self._key_order: dict[str, int] = {}

    def visit(self, node: Node, above: Row, *, is_item: bool = False) -> None:
        """An item is one of many alike, so its keys are the names of fields and not data."""
        if not node.is_object or not node.children:
            self._array(node, above, is_item=is_item)
            return
        words = [child for child in node.children if field_of(child.key) in WORD_FIELDS]
        has_words = len(_words_in(words)) > 1
        # Among records, {"x": "Cat"} is one with a word missing, and not the pair x and Cat.
        is_field = words or node.children[0].key in self._record_keys
        is_lone_field = is_field and len(node.children) == node.depth == 1
        if not has_words and node.depth == 2 and sum(each.depth for each in words) > 1:
            self._columns([child for child in node.children if child.depth], above)
        elif has_words or is_lone_field or _is_record(node, is_item=is_item):
            self._record(node, above)
        elif node.depth > 1:
            self._container(node, above)
        elif _share_of_pairs(node.children) == 1:
            for child in node.children:
                self._keep(self.texts, child, _under(child.key, above), [child.text])
        else:
            self._found.guess("keys")
            for child in node.children:
                self._keep(self.rows, child, above, [child.key, child.text])

    def _keep(self, rows: list[Row], node: Node, above: Row, cells: list[str], *names: str) -> None:
        if any(cells):
            rows.append(Row(node.line, cells, above.theme, above.level, names=names))
        else:
            self._found.skip("one_word", node.line)

    def _array(self, array: Node, above: Row, *, is_item: bool) -> None:
        words = _words_in(array.children)
        is_one_row = is_item or (array.depth == 1 and _share_of_pairs(array.children) <= 0.5)
        if is_one_row and 0 < len(words) == len(array.children):
            self._keep(self.rows, array, above, words)
            return
        records = (child.children for child in array.children if len(child.children) > 1)
        self._record_keys.update(member.key for record in records for member in record)
        for child in array.children:
            if child.depth:
                self.visit(child, above, is_item=True)
            else:
                is_text = array.depth == 1 or separator_of(child.text, TIGHT_SLASH)
                self._keep(self.texts, child, above, [child.text] if is_text else [])

    def _record(self, record: Node, above: Row) -> None:
        members = [(member, field_of(member.key)) for member in record.children]
        has_array = any(f == "word" and m.depth == 1 and not m.is_object for m, f in members)
        has_words = any(field in (*WORD_FIELDS, "pair") for _, field in members)
        cells: list[tuple[str, str]] = []
        for member, field in members:
            key, texts = member.key, [each.text for each in member.children if not each.depth]
            if not member.depth:
                cells.append(("theme" if has_array and is_title(key) else key, member.text))
            elif field in WORD_FIELDS and (words := _words_in([member])):
                cells.append((key, words[0]))
            elif field in ("clue", "meaning"):
                cells += [(key, text) for text in texts]
            elif field in ("also", "theme"):
                cells.append((key, "|".join(texts if field == "also" else texts[:1])))
            elif field in (*WORD_FIELDS, "pair") or not (field or has_words):
                cells += [("word", text) for text in texts]
        # Records with the same keys in another order belong to one table.
        cells.sort(key=lambda cell: self._key_order.setdefault(cell[0], len(self._key_order)))
        self._keep(self.rows, record, above, [x[1] for x in cells], *(x[0] for x in cells))

    def _columns(self, columns: list[Node], above: Row) -> None:
        """Like {"civilian": ["Cat", "Tea"], "spy": ["Dog", "Coffee"]}."""
        for nodes in zip_longest(*(column.children for column in columns)):
            first, cells = next(filter(None, nodes)), [node.text if node else "" for node in nodes]
            self._keep(self.rows, first, above, cells, *(column.key for column in columns))

    def _container(self, node: Node, above: Row) -> None:
        for child in (child for child in node.children if child.text):
            if field_of(child.key) == "theme" or is_title(child.key):
                above = replace(above, theme=child.text)
            elif field_of(child.key) == "level":
                above = replace(above, level=level_of(child.text) or above.level)
            else:
                self._found.skip("title", child.line)
        children = {x: tuple(member.key for member in x.children) for x in node.children if x.depth}
        shapes = Counter(keys for child, keys in children.items() if child.is_object)
        has_main_list = any(is_a_container(child.key) and child.depth > 1 for child in children)
        for child, keys in children.items():
            is_beside_the_list = has_main_list and not is_a_container(child.key)
            is_item = shapes[keys] > 1
            if child.depth == 1 and (is_beside_the_list or field_of(child.key) == "other"):
                self._found.skip("title", child.line)
            elif is_item and child.key[-1:].isdecimal():  # The key is an id, such as "p1".
                self.visit(child, above, is_item=True)
            else:
                self.visit(child, _under(child.key, above), is_item=is_item)


def _under(key: str, above: Row) -> Row:
    if is_a_container(key):
        return above
    return replace(above, level=level) if (level := level_of(key)) else replace(above, theme=key)


def _share_of_pairs(nodes: list[Node]) -> float:
    """How many of the nodes are a text that holds a whole pair, from 0 to 1."""
    return sum(bool(separator_of(node.text, TIGHT_SLASH)) for node in nodes) / (len(nodes) or 1)


def _words_in(nodes: list[Node]) -> list[str]:
    """Those that are a word, as text or as an object like {"word": "Cat", "image": "cat.png"}."""
    words = []
    for node in nodes:
        members = node.children if node.depth == 1 else []
        named = [x.text for x in members if is_title(x.key) or field_of(x.key) in WORD_FIELDS]
        named += [x.text for x in members if x.key in ("text", "value")]
        words += [node.text] if not node.depth else named if len(named) == 1 else []
    return words


def _is_record(node: Node, *, is_item: bool) -> bool:
    """Its keys are fields, and nothing in it may hold pairs of its own."""
    members = node.children
    arrays = [each for each in members if each.depth and not each.is_object]
    has_objects = any(x.is_object and x.children and field_of(x.key) != "other" for x in members)
    has_pairs = any(_share_of_pairs(array.children) > 0.5 for array in arrays)
    if len(members) < 2 or node.depth > 2 or has_objects or has_pairs:
        return False
    known = sum(bool(field_of(each.key)) or is_title(each.key) for each in members)
    return len(arrays) < len(members) if is_item else known >= len(members) / 2 and len(arrays) < 2
