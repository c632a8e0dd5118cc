"""Everything that the source lets a client use is on the page that promises it."""

import re
from pathlib import Path

from msgspec import inspect

from spyhost.cli.command import _spyhost
from spyhost.cli.pairs import pairs
from spyhost.web import messages

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
QUOTED = set(re.findall(r"`([^`\n]+)`", PAGE))
SOURCE = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "spyhost").rglob("*.py"))


def test_messages_and_their_fields():
    shapes = [inspect.type_info(kind) for kind in messages.kinds()]
    assert [shape.tag for shape in shapes if f"\n| `{shape.tag}`" not in PAGE] == ["ping", "peek"]
    names = {name for shape in shapes for name in (shape.tag, *(f.name for f in shape.fields))}
    assert names - QUOTED == set()


def test_what_the_server_sends():
    kinds = set(re.findall(r'\.tell\(\s*"(\w+)"', SOURCE))
    assert {"welcome", "bye"} <= kinds
    assert kinds - QUOTED == set()


def test_error_codes():
    codes = set(re.findall(r'(?:Refused|_refuse|_checked)\([^"\n]*"(\w+)"', SOURCE))
    assert {"stale", "bad_name", "server_error"} <= codes
    assert codes - QUOTED == set()


def test_routes(server):
    documented = {re.sub(r"^[A-Z]+ |[?#…].*", "", text).rstrip("/") for text in QUOTED}
    for rule in server.web._server._app.url_map.iter_rules():
        # A mistyped code gets the page that asks for one, with status 404.
        path = re.sub(r"<code:\w+>|<_mistyped>", "<CODE>", rule.rule).partition("<version>")[0]
        assert path.rstrip("/") in documented


def test_flags_and_commands():
    words = {word for text in QUOTED for word in text.split()}
    assert {flag for option in _spyhost.params for flag in option.opts} - words == set()
    assert [name for name in pairs.commands if f"`spyhost pairs {name}" not in PAGE] == []
