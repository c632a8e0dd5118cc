"""Tells formats apart by their content, and names the ones that cannot be read."""

import html
import re

from spyhost.words.reader.notes import ListError, Note

_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_DOCUMENTS = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\x1f\x8b\x08": "gzip", b"Rar!\x1a": "RAR"}
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
OTHER_ARCHIVES = {
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.bin": "xlsb",
    "content.xml": "OpenDocument",
    "index/document.iwa": "Numbers / Pages",
}
_HTML = re.compile(r"<(?:!doctype html|html|head|meta|body|table|div|ul|ol|li|p)[\s>]", re.I)
_XML = re.compile(r"<\?xml|<[\w:]++[^<>]*+>\s*+<")

_HTML_LEFTOVER = re.compile(
    r"</?(?:b|i|u|em|strong)>|&(?:amp|nbsp|quot|apos|[lr][sd]quo|[nm]dash|#\d{2,6}|#x[\da-fA-F]{2,5}"
    r"|[A-Za-z](?:acute|grave|circ|uml|tilde|cedil));"
)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_documents(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE):
        # An xlsx with a password is wrapped in the old container.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise ListError(Note("bad_workbook"))
        raise unsupported("doc" if "WordDocument".encode("utf-16-le") in data else "xls")
    if data.startswith(_PICTURES):
        raise ListError(Note("binary"))
    for signature, name in _DOCUMENTS.items():
        if data.startswith(signature):
            raise unsupported(name)


def refuse_markup(text: str) -> None:
    start = text.lstrip()[:500]
    if _HTML.match(start):
        raise unsupported("HTML")
    if _XML.match(start):
        raise unsupported("XML")


def without_html(text: str) -> str:
    """Text copied out of a page's source keeps its emphasis tags and entities."""
    return _HTML_LEFTOVER.sub(lambda m: "" if m[0][0] == "<" else html.unescape(m[0]), text)


def unsupported(name: str) -> ListError:
    return ListError(Note("unsupported", detail=name))
