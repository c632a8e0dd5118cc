"""A TV's remote, which has four arrows and OK."""

from spyhost.party.tables.codes import CODE_LETTERS

COLUMNS = 7


def enter_code(code, press, evaluate):
    for letter in code:
        here = CODE_LETTERS.index(evaluate("document.activeElement.textContent"))
        (row, column), (to_row, to_column) = (
            divmod(at, COLUMNS) for at in (here, CODE_LETTERS.index(letter))
        )
        arrows = {
            "Down": to_row - row,
            "Up": row - to_row,
            "Right": to_column - column,
            "Left": column - to_column,
        }
        for arrow, times in arrows.items():
            for _ in range(times):
                press(f"Arrow{arrow}")
        press("Enter")
