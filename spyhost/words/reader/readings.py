"""The ways to read a list whose shape does not speak for itself.

A reading answers one question, about the columns or about the first row, wherever no header has
answered it. The other question is still left to the reader.
"""

from typing import Literal

Reading = Literal["pairs", "groups", "themes", "header", "no_header"]

READINGS: dict[Reading, str] = {
    "pairs": "two words in each row, and the rest is ignored",
    "groups": "all the words in a row belong together",
    "themes": "one column names the theme",
    "header": "the first row names the columns",
    "no_header": "the first row is words to play",
}
