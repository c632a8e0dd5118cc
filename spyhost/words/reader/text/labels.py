"""Lines that label their words, like "Civilian: Cat, Spy: Dog" or "平民词：雨伞 卧底词：雨衣"."""

import re
from itertools import pairwise

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_remark
from spyhost.words.reader.rows import Row
from spyhost.words.reader.text.separators import unquote

_COLON = re.compile("[:：=]")
_WORD_START = re.compile(r"(?<!\w)\w")
_LONGEST_LABEL = 24
_LONGEST_LINE = 400
_AROUND_VALUES = " \t,;|/，；、｜／—–-*"


def take_records(lines: list[Row], found: Collector) -> tuple[list[Row], list[Row]]:
    """The labelled records, on one line or on consecutive ones, and the lines that are left."""
    runs: list[tuple[list[Row], dict[str, str]]] = []
    others = {line: line for line in lines}
    for line in lines:
        if not (values := _values_by_label(line.text)):
            continue
        if [*map(field_of, values)] == ["theme"]:  # Outside a record, "Theme: Pets" is a heading.
            others[line] = line.with_cells(*values.values(), is_heading=True)
        run, record = runs[-1] if runs else ([], {})
        is_next = 0 < len(run) < 10 and line.line == run[-1].line + 1
        if is_next and len(values) == 1 and values.keys().isdisjoint(record):
            runs[-1] = ([*run, line], record | values)
        else:
            runs.append(([line], values))
    complete = [x for x in runs if sum(field_of(label) in WORD_FIELDS for label in x[1]) >= 2]
    records = [run[0].with_cells(*record.values(), names=record) for run, record in complete]
    taken = {line for run, _ in complete for line in run}
    left = [others[line] for line in lines if line not in taken]
    return records, found.without(
        "title", (x for x in left if records and is_remark([x.text])), left
    )


def _values_by_label(text: str) -> dict[str, str]:
    """Empty unless the line starts with a known label."""
    labels: list[tuple[int, int]] = []  # where each starts and ends
    for colon in _COLON.finditer(text if len(text) <= _LONGEST_LINE else ""):
        end = colon.start()
        earliest = max(labels[-1][1] + 2 if labels else 0, end - _LONGEST_LABEL)
        starts = [word.start() for word in _WORD_START.finditer(text, earliest, end)]
        tried = starts[-4:] if labels else starts[:1]
        labels += [(start, end) for start in tried if field_of(text[start:end].strip(" *"))][:1]
        if not labels or text[: labels[0][0]].strip("*"):
            return {}
    return {
        text[start:colon].strip(" *"): unquote(text[colon + 1 : end].strip(_AROUND_VALUES))
        for (start, colon), (end, _) in pairwise([*labels, (len(text), 0)])
    }
