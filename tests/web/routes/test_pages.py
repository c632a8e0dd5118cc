"""How the pages' assets are served."""

import gzip
import mimetypes
import re
import shutil

import pytest

from spyhost.web.assets import cache
from tests.support.raw_clients import (
    fetch,
)

TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "woff2": "font/woff2"}


def links(server, page="/"):
    html = fetch(server, page).body.decode()
    return ["/" + link for link in re.findall(r'(?:src|href)="(static/[^"]+)"', html)]


def script(server):
    return next(link for link in links(server) if link.endswith("main.js"))


def test_types_do_not_depend_on_the_systems_table(server, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    folder = script(server).removesuffix("phone/main.js")
    files = [
        path for path in cache.FOLDER.rglob("*.*") if path.suffix in (".css", ".svg", ".woff2")
    ]
    names = [path.relative_to(cache.FOLDER).as_posix() for path in files]
    for name in [*names, "phone/main.js", "phone/controls.js", "text/phone/en.js"]:
        headers = fetch(server, folder + name).headers
        assert headers.get_content_type() == TYPES[name.rpartition(".")[2]], name


def test_assets_are_kept_for_ever_pages_are_checked_and_the_rest_is_not_kept(server):
    def caching(*request):
        return fetch(server, *request).headers["Cache-Control"]

    assert "immutable" in caching(script(server))
    assert caching("/") == "no-cache"
    assert {caching("/poll", {}), caching("/lists"), caching("/static/0/a.js")} == {"no-store"}


def test_gzip_goes_only_to_those_who_ask(server):
    path = script(server)
    packed = fetch(server, path, headers={"Accept-Encoding": "gzip, deflate"})
    assert gzip.decompress(packed.body) == fetch(server, path).body
    assert packed.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("name", ["../__init__.py", "%2e%2e/locales/en.json", "text/phone/xx.js"])
def test_nothing_but_assets_is_served(server, name):
    assert fetch(server, script(server).replace("phone/main.js", name)).status == 404


def test_an_upgrade_moves_every_asset(server, tmp_path, monkeypatch):
    old = cache.Assets().version
    monkeypatch.setattr(cache, "FOLDER", shutil.copytree(cache.FOLDER, tmp_path / "static"))
    with (cache.FOLDER / "phone" / "main.js").open("ab") as file:
        file.write(b"\n")
    assert {link.split("/")[2] for link in links(server)} == {old}
    assert fetch(server, script(server).replace(old, cache.Assets().version)).status == 404
