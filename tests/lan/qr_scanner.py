"""Reading QR codes back, as a phone would."""

import re

import zxingcpp
from PIL import Image, ImageDraw, ImageOps

BAR = r"M(\d+) (\d+)h(\d+)v1h-\3z"


def draw_path(side, path):
    assert re.sub(BAR, "", path) == ""
    image = Image.new("L", (side, side), "white")
    for bar in re.findall(BAR, path):
        x, y, width = map(int, bar)
        ImageDraw.Draw(image).line((x, y, x + width - 1, y), "black")
    return image


def scan(image):
    [code] = zxingcpp.read_barcodes(ImageOps.scale(image, 5, Image.NEAREST), try_invert=False)
    return code.text
