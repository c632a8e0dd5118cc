"""Scripts, styles, fonts and text, served from memory under a path that changes when any does.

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
from spyhost.web.assets.bundling import Bundler, joined_sheets

FOLDER = Path(__file__).parents[2] / "static"
# Not from `mimetypes`: the Windows registry can make a script text/plain.
TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
TYPES = TEXT_TYPES | {".woff2": "font/woff2"}

_FOR_EVERY_PHONE = re.compile(
    r"phone/(main|phone|after-the-word)\.\w+|text/phone/(after-the-word/)?[^/]+"
)
_TEXT = re.compile(r"text/(.+)/([\w-]+)\.js")


@dataclass
class Asset:
    mimetype: str
    body: bytes
    is_for_every_phone: bool = False

    @cached_property
    def gzipped(self) -> bytes:
        return _zopfli(self.body) if self.is_for_every_phone else gzip.compress(self.body, mtime=0)


@lru_cache
def _zopfli(body: bytes) -> bytes:
    """Gzip that is 4% smaller. It takes up to 0.2 s, during which other threads run."""
    from zopfli.gzip import compress

    return bytes(compress(body, numiterations=10))


class Assets:
    def __init__(self) -> None:
        files = {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*"))}
        self._sources = {
            name: path.read_text(encoding="utf-8")
            for name, path in files.items()
            if path.suffix in TEXT_TYPES
        }
        self._fonts = {
            name: path.read_bytes() for name, path in files.items() if path.suffix == ".woff2"
        }
        texts = [locales.source(language) for language in locales.languages()]
        everything = msgspec.msgpack.encode([__version__, self._sources, self._fonts, texts])
        self.version = hashlib.sha256(everything).hexdigest()[:8]
        self._built: dict[str, Asset] = {}
        self._bundlers: dict[str, Bundler] = {}

    def get(self, name: str) -> Asset | None:
        if name not in self._built and (body := self._build(name)) is not None:
            mimetype = TYPES[posixpath.splitext(name)[1]]
            self._built[name] = Asset(mimetype, body, bool(_FOR_EVERY_PHONE.fullmatch(name)))
        return self._built.get(name)

    def bundler(self, name: str) -> Bundler | None:
        """That of the page in whose folder the file is."""
        main = name.partition("/")[0] + "/main.js"
        if main not in self._bundlers and main in self._sources:
            self._bundlers[main] = Bundler(main, self._sources)
        return self._bundlers.get(main)

    def _build(self, name: str) -> bytes | None:
        if name in self._fonts:
            return self._fonts[name]
        if text := _TEXT.fullmatch(name):
            return self._text(*text.groups())
        stem, suffix = posixpath.splitext(name)
        bundler = self.bundler(name)
        if bundler and f"{stem}.js" in bundler.modules and suffix in (".js", ".css"):
            build = bundler.script if suffix == ".js" else bundler.sheet
            return build(f"{stem}.js").encode()
        if name not in self._sources or suffix == ".js":
            return None
        source = joined_sheets([name], self._sources) if suffix == ".css" else self._sources[name]
        return source.encode()

    def _text(self, name: str, language: str) -> bytes | None:
        """The sentences of a page, such as `phone`, or of a part, such as `phone/controls`.

        A phone starts with what its first script names of two sections. A part brings the rest
        of what it or that script names, and any section that has the part's name: that is the
        place for a sentence whose key comes from the server.
        """
        page, _, part = name.partition("/")
        main = self.get(f"{page}/main.js")
        script = self.get(f"{name}.js") if main and part else main
        if not main or not script or language not in locales.languages():
            return None
        texts = locales.texts(language)
        if page == "phone":  # The other pages are not short of bytes.
            keys = locales.keys_named_in(main.body.decode()) & locales.keys_in("common", "phone")
            if part:
                named = locales.keys_named_in((main.body + script.body).decode())
                # Every part names all the errors, but only a classroom has these.
                named -= {key for key in locales.keys_in("pupil", "filter") if "error." in key}
                keys = (named | locales.keys_in(posixpath.basename(part))) - keys
            texts = {key: text for key, text in texts.items() if key in keys}
        return b"export default" + msgspec.json.encode(texts)
