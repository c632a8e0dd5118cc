"""What every format is turned into."""

from dataclasses import dataclass


@dataclass(slots=True)
class Row:
    line: int
    cells: list[str]  # trimmed, and without empty ones at the end
    names: tuple[str, ...] = ()  # for a record, the key or label of each cell
    theme: str | None = None
    level: int | None = None
    is_heading: bool = False  # marked as one, like "## Animals" or "Animals:"

    def __post_init__(self) -> None:
        while self.cells and not self.cells[-1]:
            self.cells.pop()

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]
