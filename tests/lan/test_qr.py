import subprocess
import sys

import pytest
from PIL import Image, ImageOps

from spyhost.lan.qr import BLACK_ON_WHITE, RESET, qr_path, terminal_qr, wifi_text
from tests.lan.qr_scanner import draw_path, scan

URL = "http://192.168.1.20:8765/KQZM"
TEXTS = [URL, "https://party.example.org/" + "long/" * 30, wifi_text("Café 咖啡", 'a;b:"c"\\')]


def draw_terminal(printed):
    lines = [line.removeprefix(BLACK_ON_WHITE).removesuffix(RESET) for line in printed.split("\n")]
    assert printed == "\n".join(f"{BLACK_ON_WHITE}{line}{RESET}" for line in lines)
    image = Image.new("L", (len(lines[0]), 2 * len(lines)), "white")
    for y, line in enumerate(lines):
        for x, character in enumerate(line):
            image.putpixel((x, 2 * y), 0 if character in "▀█" else 255)
            image.putpixel((x, 2 * y + 1), 0 if character in "▄█" else 255)
    return image


@pytest.mark.parametrize("text", TEXTS, ids=["url", "long", "wifi"])
def test_both_drawings_scan_and_have_a_margin_of_four_modules(text):
    side, path = qr_path(text)
    for image in (draw_path(side, path), draw_terminal(terminal_qr(text, "cp437"))):
        assert scan(image) == text
        assert ImageOps.invert(image).getbbox() == (4, 4, side - 4, side - 4)


@pytest.mark.parametrize("encoding", ["cp1252", "gbk", "ascii", "no-such-encoding", None])
def test_no_terminal_code_where_blocks_cannot_be_printed(encoding):
    assert terminal_qr(URL, encoding) is None


@pytest.mark.parametrize(
    ("name", "password", "text"),
    [
        ("Home", "secret", "WIFI:T:WPA;S:Home;P:secret;;"),
        ("Cafe", "", "WIFI:T:nopass;S:Cafe;;"),
        ("ABCD", "12345678", "WIFI:T:WPA;S:ABCD;P:12345678;;"),
        ("a;b,c", '\\:"', r"WIFI:T:WPA;S:a\;b\,c;P:\\\:\";;"),
    ],
)
def test_wifi_text(name, password, text):
    assert wifi_text(name, password) == text


def test_a_network_of_wpa3_alone_is_named_as_androids_name_it():
    assert wifi_text("Home", "secret", wpa3_only=True) == "WIFI:T:SAE;S:Home;P:secret;;"
    assert wifi_text("Cafe", "", wpa3_only=True) == "WIFI:T:nopass;S:Cafe;;"


def test_slow_libraries_load_only_when_needed_and_pillow_never():
    script = """
import sys
from spyhost.lan import awake, listener, network, qr
assert not {"qrcode", "wakepy", "zeroconf"} & set(sys.modules)
qr.qr_path("x")
assert "PIL" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
