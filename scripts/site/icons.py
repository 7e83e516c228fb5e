"""Draws the home screen's icons: the favicon's die, rolling on the night sky of the first screen."""

import io

from PIL import Image, ImageDraw
from scripts.site.tools import Files

NIGHT = "#0a1233"
_GLOW, _GOLD, _EDGE, _PIP = "#22357f", "#f3c862", "#b9862c", "#101c4d"
_CANVAS = 1024
_TILT = 12
# Android may crop an icon to a circle of 80% of its width, and the die's corners stay inside that.
_DIE = 580


def icons() -> Files:
    """Square and opaque, as iOS and Android's masks need; and with round corners, for where nothing crops them."""
    square = _picture()
    rounded = square.copy()
    corners = Image.new("L", square.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, _CANVAS, _CANVAS), _CANVAS * 0.22, fill=255)
    rounded.putalpha(corners)
    return {
        "apple-180.png": _png(square, 180),
        "maskable-512.png": _png(square, 512),
        "any-192.png": _png(rounded, 192),
        "any-512.png": _png(rounded, 512),
    }


def _picture() -> Image.Image:
    size = (_CANVAS, _CANVAS)
    outward = Image.radial_gradient("L").resize(size)
    picture = Image.composite(Image.new("RGB", size, NIGHT), Image.new("RGB", size, _GLOW), outward)
    thickness = _DIE // 16
    edge, face = _die(_EDGE), _die(_GOLD)
    picture.paste(edge, (0, thickness // 2), edge)
    picture.paste(face, (0, -thickness // 2), face)
    return picture


def _die(colour: str) -> Image.Image:
    layer = Image.new("RGBA", (_CANVAS, _CANVAS))
    draw = ImageDraw.Draw(layer)
    middle, half = _CANVAS / 2, _DIE / 2
    draw.rounded_rectangle((middle - half, middle - half, middle + half, middle + half), _DIE / 4, fill=colour)
    for step in (-1, 0, 1):
        centre = middle + step * _DIE * 0.23
        draw.circle((centre, centre), _DIE * 0.1, fill=_PIP)
    return layer.rotate(_TILT, Image.Resampling.BICUBIC)


def _png(picture: Image.Image, size: int) -> bytes:
    file = io.BytesIO()
    picture = picture.resize((size, size), Image.Resampling.LANCZOS)
    if picture.mode == "RGB":  # a palette is far smaller, but Pillow's for a transparent picture shows bands
        picture = picture.quantize()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()
