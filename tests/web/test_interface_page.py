"""The page that promises the interface says all that the wire has, and nothing else."""

import json
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from spyhost.cli.command import _spyhost
from spyhost.cli.pairs import pairs
from spyhost.wire.view import View
from tests.support.messages import TAGS
from tests.support.waiting import PATIENCE
from tests.wire.typescript import everything, records

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
QUOTED = set(re.findall(r"`([^`\n]+)`", PAGE))
DOCUMENTED = {word for text in QUOTED for word in re.findall(r"\w+", text)}


def names_on_the_wire():
    shapes = records().values()
    fields = {field.name for shape in shapes for field in shape.fields}
    tagged = [shape for shape in shapes if getattr(shape, "tag", None)]
    tags = {name for shape in tagged for name in (shape.tag_field, shape.tag)}
    choices = [shape.values for shape in everything() if isinstance(shape, inspect.LiteralType)]
    return fields.union(tags, *choices) - {2}  # the memory's version


def test_every_message_has_a_row():
    assert [tag for tag in TAGS if f"\n| `{tag}`" not in PAGE] == []


def test_every_name_and_value_on_the_wire_is_documented():
    assert names_on_the_wire() - DOCUMENTED == set()


def test_every_name_that_the_page_gives_for_a_message_is_on_the_wire():
    messages = PAGE[PAGE.index("## Messages") : PAGE.index("## Limits")]
    named = set(re.findall(r"`(?:\w+(?:\[])?\.)*([a-z_]+)(?:\[])?`", messages))
    # Not fields: JSON's own words, and the name of a theme.
    assert named - names_on_the_wire() - {"null", "true", "false", "pictures"} == set()


def test_the_example_is_a_view():
    [example] = re.findall("```json(.+?)```", PAGE, re.DOTALL)
    view = msgspec.json.decode(example, type=View)
    assert json.loads(msgspec.json.encode(view)) == json.loads(example)


@pytest.mark.parametrize("clue_style", ["spoken", "typed"])
def test_four_of_the_pages_bot_play_a_game(server, room, tmp_path, clue_style):
    [source] = re.findall("```python(.+?)```", PAGE, re.DOTALL)
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    command, host = [sys.executable, tmp_path / "bot.py", f"{server.url}/{server.code}"], room.host
    bots = [subprocess.Popen([*command, name], stdout=subprocess.PIPE) for name in "WXYZ"]
    try:
        host.do("settings", preset="undercover", clue_style=clue_style)
        host.wait(lambda: len(host.view["players"]) == 4)
        room.deal()
        while not room.view["winner"]:
            host.wait(lambda: "awaited" not in host.view)
            if not host.view["winner"]:
                host.move("next")
        printed = {bot.communicate(timeout=PATIENCE)[0].decode().strip() for bot in bots}
        assert printed == {f"The winner: {room.view['winner']}"}
    finally:
        for bot in bots:
            bot.kill()


def test_routes(server):
    documented = {re.sub(r"^[A-Z]+ |[?#…].*", "", text).rstrip("/") for text in QUOTED}
    for rule in server.web.app.url_map.iter_rules():
        # A mistyped code gets the page that asks for one, with status 404.
        path = re.sub(r"<code:\w+>|<_mistyped>", "<CODE>", rule.rule).partition("<version>")[0]
        assert re.sub("(?i)/tv", "/tv", path).rstrip("/") in documented


def test_flags_and_commands():
    words = {word for text in QUOTED for word in text.split()}
    assert {flag for option in _spyhost.params for flag in option.opts} - words == set()
    assert [name for name in pairs.commands if f"`spyhost pairs {name}" not in PAGE] == []
