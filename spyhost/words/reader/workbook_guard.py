"""Measures a workbook before calamine opens it.

Calamine allocates the whole rectangle that a sheet's cells span, and a copy of a shared string for
each use. When that fails the process aborts, game and all, so it cannot be caught afterwards.
"""

import io
import re
import zipfile
from collections import Counter
from xml.parsers import expat

from spyhost.words.reader.formats import unsupported
from spyhost.words.reader.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE
from spyhost.words.reader.notes import ListError, Note

_MOST_PARTS = 2_000
_LARGEST_AREA = 2 * MAX_CELLS
_MOST_ELEMENTS = 4 * MAX_CELLS
_CELL_NAME = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_OTHER_FORMATS = {
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.bin": "xlsb",
    "content.xml": "OpenDocument",
    "index/document.iwa": "Numbers / Pages",
}
_TOO_BIG_UNPACKED = Note("too_big", detail=str(MAX_UNPACKED_BYTES // MEGABYTE))


def checked_copy(data: bytes) -> bytes:
    """The workbook with only its XML parts, so that calamine sees nothing unmeasured."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _copy(archive)
    except ListError:
        raise
    except Exception as error:  # zipfile, its codecs and expat have many kinds between them
        raise ListError(Note("bad_workbook")) from error


def _copy(archive: zipfile.ZipFile) -> bytes:
    parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
    if "xl/workbook.xml" not in parts:
        raise unsupported(next((v for k, v in _OTHER_FORMATS.items() if k in parts), "ZIP"))
    if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
        raise ListError(_TOO_BIG_UNPACKED)
    if len(parts) > _MOST_PARTS:
        raise ListError(Note("too_many_cells"))
    survey = _Survey()
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as output:
        for name, part in parts.items():
            if not name.endswith((".xml", ".rels")):
                continue
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("only these two unpack in bounded steps")
            with archive.open(part) as stream:
                content = stream.read(part.file_size)  # a declared size may be a lie
            survey.measure(content)
            output.writestr(part.filename.replace("\\", "/"), content)
    if survey.shared_characters() > MAX_UNPACKED_BYTES:
        raise ListError(_TOO_BIG_UNPACKED)
    return copy.getvalue()


class _Survey:
    def __init__(self) -> None:
        self._elements = self._area_of_earlier_parts = 0
        self._row = self._column = self._height = self._width = 0
        self._string_lengths: Counter[int] = Counter()
        self._string_uses: Counter[int] = Counter()
        self._string_index = -1
        self._reference: list[str] | None = None
        self._is_shared = False
        self._sheet_links: set[str] = set()

    def measure(self, part: bytes) -> None:
        self._area_of_earlier_parts += self._height * self._width
        self._row = self._column = self._height = self._width = 0
        self._string_index = -1
        self._sheet_links.clear()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._characters
        if part:
            parser.Parse(part, True)
        self._count_reference()

    def shared_characters(self) -> int:
        return sum(self._string_lengths[index] * uses for index, uses in self._string_uses.items())

    def _refuse_doctype(self, *_: object) -> None:
        raise ValueError("entities can expand without bound")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._count_reference()
        tag = name.rpartition(":")[2]
        if tag == "c":
            self._start_cell(attributes)
        elif tag in ("v", "is"):  # a cell that is only styled takes no room
            self._height = max(self._height, self._row)
            self._width = max(self._width, self._column)
            self._reference = [] if self._is_shared else None
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "si":
            self._string_index += 1
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > _LARGEST_AREA:
            raise ListError(Note("too_many_cells"))
        elif tag == "sheet":
            self._link_once(next((v for k, v in attributes.items() if k.endswith(":id")), ""))
        elif tag == "Relationship" and attributes.get("Type", "").endswith("/worksheet"):
            self._link_once(attributes.get("Target", ""))
        area = self._area_of_earlier_parts + self._height * self._width
        if area > _LARGEST_AREA or self._elements > _MOST_ELEMENTS:
            raise ListError(Note("too_many_cells"))

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._is_shared = attributes.get("t") == "s"
        if "r" not in attributes:
            self._column += 1
            return
        if not (match := _CELL_NAME.fullmatch(attributes["r"])):
            raise ValueError("not the name of a cell")
        self._row, self._column = int(match[2]), 0
        for letter in match[1].upper():
            self._column = 26 * self._column + ord(letter) - ord("A") + 1

    def _link_once(self, link: str) -> None:
        if link and link in self._sheet_links:
            raise ValueError("one part, measured once, would be read as many sheets")
        self._sheet_links.add(link)

    def _characters(self, text: str) -> None:
        if self._reference is not None:
            self._reference.append(text)
        elif self._string_index >= 0:
            self._string_lengths[self._string_index] += len(text)

    def _count_reference(self) -> None:
        if self._reference is not None:
            digits = "".join(self._reference).strip()
            self._string_uses[int(digits) if digits.isdecimal() else 0] += 1
            self._reference = None
