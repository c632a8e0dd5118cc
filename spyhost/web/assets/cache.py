"""Scripts, styles and text, served from memory under a path that changes when any of them does.

A browser may therefore keep them for ever, and is never stale after an upgrade.
"""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec

from spyhost import __version__
from spyhost.web.assets import locales
from spyhost.web.assets.bundling import joined, joined_sheet
from spyhost.web.assets.minify import minified_script, minified_sheet

FOLDER = Path(__file__).parents[2] / "static"
# Not from `mimetypes`: the Windows registry can make a script text/plain.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

# Each page's own, and the parts that a phone loads later. They bring the other modules along.
SCRIPTS = (
    "phone/main.js",
    "phone/menu.js",
    "phone/hosting.js",
    "phone/pictures.js",
    "phone/show.js",
    "phone/typing.js",
    "phone/variants.js",
    "screen/main.js",
    "print/main.js",
)

_BEFORE_THE_WORD = ("phone/main.js", "phone/phone.css", "text/phone/")
_TEXT = re.compile(r"text/(\w+)/([\w-]+)\.js")


@dataclass
class Asset:
    mimetype: str
    body: bytes
    is_for_every_phone: bool = False

    @cached_property
    def gzipped(self) -> bytes:
        return (
            _squeezed(self.body) if self.is_for_every_phone else gzip.compress(self.body, mtime=0)
        )


@lru_cache
def _squeezed(body: bytes) -> bytes:
    """Gzip all the same, and 4% smaller. It takes up to 0.2 s, during which other threads run."""
    from zopfli.gzip import compress

    return bytes(compress(body, numiterations=1))


class Assets:
    def __init__(self) -> None:
        paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
        self._sources = {
            path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8") for path in paths
        }
        texts = [locales.source(language) for language in locales.languages()]
        everything = msgspec.msgpack.encode([__version__, self._sources, texts, locales.BUNDLES])
        self.version = hashlib.sha256(everything).hexdigest()[:8]
        self._built: dict[str, Asset] = {}

    def get(self, name: str) -> Asset | None:
        if name not in self._built and (body := self._build(name)) is not None:
            mimetype = TYPES[posixpath.splitext(name)[1]]
            self._built[name] = Asset(mimetype, body, name.startswith(_BEFORE_THE_WORD))
        return self._built.get(name)

    def _build(self, name: str) -> bytes | None:
        text = _TEXT.fullmatch(name)
        if text and text[1] in locales.BUNDLES and text[2] in locales.languages():
            return b"export default" + msgspec.json.encode(locales.bundle(text[1], text[2]))
        if name in SCRIPTS:
            return minified_script(joined(name, self._sources)).encode()
        if name not in self._sources or name.endswith(".js"):
            return None
        if name.endswith(".css"):
            return minified_sheet(joined_sheet(name, self._sources)).encode()
        return self._sources[name].encode()
