"""Takes off a line what is not its words: bullets, numbers, brackets, chat marks and labels."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_remark
from spyhost.words.reader.rows import DATE, UNSPACED, Row, mostly
from spyhost.words.reader.text.separators import SPACE, TIGHT_SLASH, masked, separator_of, unquote

# The last dot is Word's, from the Symbol font.
_BULLET = r"(?:(?:[-*+>–—][ \t]|[•◦▪▫■□●○◆◇►▶➤‣⁃·・☐☑✓✔★☆\uf0b7])[ \t]*+|\[[ xX]\] ){1,3}+"
_NUMBER = (
    r"(?:[(（\[【]\d{1,5}[)）\]】][.、]?|\d{1,5}(?:\.?[)）]|\.-|[.．](?!\d))|#\d{1,5}[.:)](?=[ \t])"
    r"|[①-⒛]|\d\ufe0f?\u20e3|[a-z]\)|第[\d一二三四五六七八九十百]{1,5}[组对轮题組][:：、.]?"
    r"|(?i:pair|round|paire|manche|pareja|ronda) ?#?\d{1,5} ?(?:[:.)]|[-–] ))[ \t]*+(?![,;|])"
)
_MARKED = re.compile(rf"(?s)(?:{_BULLET}(?=.))?(?:(?>{_NUMBER})(?=.))?(?:\*\*([^*]+)\*\*|(.*))")
_CHINESE_NUMBER = re.compile(r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})、 ?(.+)")
_NUMBERED = re.compile(rf"(?:{_NUMBER}|\d{{1,3}}、 ?)(.+)")
_NEXT_NUMBER = re.compile(rf"(?<=[ \t;；,，。{UNSPACED}])(?=\d{{1,5}}(?:[、)）]|[.．](?!\d)))")
# "2001: A Space Odyssey" and "7 Up" start like this too, so these need the lines to count up.
_LOOSE_NUMBER = re.compile(r"^#?(\d{1,5})(?: ?[:：、.]| [-–—] |-| (?! *[,;|\t]))[ \t]*+")
_LETTER = re.compile(r"^([a-zA-Z])[.)] ")
_HEADING = re.compile(
    r"#{1,6} (.+?)[ #]*|\[([^][,]+)\]|【([^【】]+)】[:：]?|\*\*([^*]+)\*\*:?"
    r"|[=*~-]{2,}+ ?(\w.*?) ?[=*~-]{2,}|([^:：]++)[:：]"
)
PLAIN_LINE = re.compile(r"[^\W_]++(?:(?:, ?|;| - | )[^\W_]++)*+")  # It has nothing to take off.
COMMENT = re.compile(r"#(?![,;|\t]| *\||\d{1,5}[.:)]?[ \t])|//|/\*|<!--")
# "Here they are:", or "Name: ______"
_PROMPT = re.compile(r".*+(?<=[:：])|[^:：]{1,30}+[:：] ?_{3}")
# "[24/12, 18:01] Ana: ", or "24/12/2026, 18:01 - Ana: ". The app's own lines have no sender.
_CHAT = re.compile(
    r"(?:\[[\d/., :APM-]{10,26}\] |\d{1,4}[./-]\d\d?[./-]\d{1,4},? [^\s\d]{0,2} ?\d\d?[:.]\d\d"
    r"(?i: ?[ap]\.? ?m\.?)? - )(?P<sender>[^:]{1,40}: )?"
)
_EDITED = re.compile(r" \u200e?<[^<>]{1,60}>$")  # "<This message was edited>"
# What the app leaves in place of a picture or a deleted message
_NO_MESSAGE = re.compile(
    r"(?i)[<\u200e]|(?=.*(?:messag|nachricht|mensa[jg]e|pesan|[消訊]息|メッセージ|메시지|رسالة))"
    r".*(?:deleted|gelöscht|supprimé|elimin|apag|hapus|[删刪削]除|삭제|حذف)"
)
_WORD_START = re.compile(r"(?<!\w)\w")
_LONGEST_LABEL = 24
_LONGEST_LINE = 400
_AROUND_VALUES = " \t,;|/，；、｜／—–-*"


def heading_in(text: str) -> str | None:
    match = _HEADING.fullmatch(text) if len(text) <= 80 else None
    return match[match.lastindex or 0].strip() if match else None


def without_marker(text: str) -> str:
    """`text` without a bullet, bold marks, or a number that cannot be part of a word."""
    match = _MARKED.fullmatch(text)
    if not match or match[2] == text or DATE.fullmatch(re.split("[,;\t]", text)[0]):  # "11. Jul"
        return text
    return match[2] or match[1].strip() or text


def bare_lines(lines: list[Row], found: Collector) -> list[Row]:
    """The headings, and the other lines with nothing but their words."""
    lines = list(_headings_and_items(lines, found))
    items = [line for line in lines if not line.is_heading]
    texts = _without_numbering([item.text for item in items])
    if mostly((text.endswith(".") for text in texts), fewest=3):
        texts = [text.removesuffix(".") for text in texts]
    unwrapped = [_unwrapped(text) if text[:1] in '"[({（【' else text for text in texts]
    is_wrapped = sum(map(str.__ne__, texts, unwrapped)) > len(texts) / 2
    for item, text in zip(items, unwrapped if is_wrapped else texts, strict=True):
        item.cells = [text]
    return lines


def _headings_and_items(lines: list[Row], found: Collector) -> Iterator[Row]:
    is_a_chat = False
    for line in lines:
        if PLAIN_LINE.fullmatch(text := line.text):
            yield line
            continue
        if chat := _CHAT.match(text):
            text, is_a_chat = text[chat.end() :], True
        text = _EDITED.sub("", text) if is_a_chat else text
        is_from_the_app = chat and (not chat["sender"] or _NO_MESSAGE.match(text))
        if not is_from_the_app and (heading := heading_in(text)) and not separator_of(heading):
            yield line.with_cells(heading, is_heading=True)
        elif is_from_the_app or COMMENT.match(text) or _PROMPT.match(text):
            found.skip("title", line.line)
        else:
            for item in _items(text):
                # A leading tab is an empty cell, unless a bullet follows it or it is the only tab.
                bare = item.strip("\t ")
                is_a_cell = "\t" in bare and without_marker(bare) == bare
                yield line.with_cells(item if is_a_cell else bare)


def _items(text: str) -> list[str]:
    """The line without a comment at its end, or its parts if numbered pairs were run together."""
    text = text if text.startswith(("|", '"')) else text.partition(" # ")[0]
    parts = _NEXT_NUMBER.split(text) if text[:1].isdecimal() else []
    pairs = [_pair_after(_NUMBERED, part.strip(" \t;；,，。")) for part in parts if parts[1:]]
    return pairs if pairs and all(pairs) else [text]


def _pair_after(number: re.Pattern[str], text: str) -> str:
    match = number.match(text)
    return match[1] if match and separator_of(match[1], TIGHT_SLASH, SPACE) else ""


def _without_numbering(texts: list[str]) -> list[str]:
    marked = [(text, without_marker(text)) for text in texts]
    for marker in (_LOOSE_NUMBER, _LETTER):
        labels = [match[1] for match in map(marker.match, texts) if match]
        values = [int(label) if label.isdecimal() else ord(label) for label in labels]
        steps = sum(after == before + 1 for before, after in pairwise(values))
        if steps >= max(1, (len(values) - 1) / 2) and len(values) >= len(texts) / 2:
            # Only one number goes, so "1. 7 Up" keeps its 7.
            return [marker.sub("", text) if text == bare else bare for text, bare in marked]
    return [_pair_after(_CHINESE_NUMBER, bare) or bare for _, bare in marked]


def _unwrapped(text: str) -> str:
    """The line without the brackets or quotes around the whole of it."""
    core = text.rstrip(",;")
    if core[:1] + core[-1:] in ("[]", "()", "{}", "（）", "【】") and core[0] not in core[1:-1]:
        return core[1:-1].strip()
    is_quoted = core.startswith('"') and not masked(core).strip("\0")
    return unquote(core) if is_quoted and separator_of(unquote(core)) else text


def take_records(lines: list[Row], found: Collector) -> tuple[list[Row], list[Row]]:
    """Records like "Civilian: Cat, Spy: Dog", on one line or several, and the other lines."""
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
    remarks = (line for line in left if records and is_remark([line.text]))
    return records, found.without("title", remarks, left)


def _values_by_label(text: str) -> dict[str, str]:
    """Empty unless the line starts with a known label."""
    labels: list[tuple[int, int]] = []  # where each starts and ends
    for colon in re.finditer("[:：=]", text if len(text) <= _LONGEST_LINE else ""):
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
