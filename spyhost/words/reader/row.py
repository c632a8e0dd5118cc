"""The rows that every format is turned into, and the tree that JSON and YAML become first."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from spyhost.words.reader import MAX_CELLS, MAX_LINES, ListError, Note


@dataclass(slots=True, eq=False)
class Row:
    """A line of text is a row with one cell, until it is split."""

    line: int
    cells: list[str]  # without empty ones at the end
    theme: str | None = None
    level: int | None = None
    prefix: str = ""  # one that is no theme, like the name in "Max: Cat, Dog"
    names: tuple[str, ...] = ()  # for a record, the key or label of each cell
    is_heading: bool = False  # marked as one, like "## Animals" or "Animals:"
    own_separator: str | None = None  # if it is not that of the other lines

    def __post_init__(self) -> None:
        while self.cells and not self.cells[-1]:
            self.cells.pop()

    @property
    def text(self) -> str:
        """The first cell with something in it."""
        return next(filter(None, self.cells), "")

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def with_cells(self, *cells: str, names: Iterable[str] = (), is_heading: bool = False) -> "Row":
        return Row(self.line, [*cells], self.theme, self.level, self.prefix, (*names,), is_heading)


class Node:
    """A scalar, an array or an object. A number is text as it was written, and null is empty."""

    def __init__(self, line: int, key: str, value: "str | list[Node]", *, is_object: bool = False):
        self.line, self.key, self.is_object = line, key.strip(), is_object
        self.text, self.children = (value.strip(), []) if isinstance(value, str) else ("", value)
        # A scalar has depth 0, and an array or object of scalars has depth 1.
        below = max((child.depth for child in self.children), default=0)
        self.depth: int = 0 if isinstance(value, str) else below + 1

    def texts(self) -> list[str]:
        return [child.text for child in self.children if not child.depth]


def within_limits(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty. Refuses the list before it has taken too many."""
    kept = list(islice((row for row in rows if row.cells), MAX_LINES + 1))
    if len(kept) > MAX_LINES or sum(len(row.cells) for row in kept) > MAX_CELLS:
        raise ListError(Note("too_many_cells"))
    return kept
