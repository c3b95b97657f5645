"""A board as text, as a table for a notebook and as a picture."""

import colorsys
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native

Colour: TypeAlias = tuple[int, int, int]

_BOARD: Colour = (150, 138, 125)
_EMPTY: Colour = (204, 194, 181)
_INK: Colour = (40, 34, 28)

_CELL_PIXELS = 96
_GAP_PIXELS = 8

# Three dots wide and five high, with the rows from the top.
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "^": ".#. #.# ... ... ...",
}


def as_text(exponents: NDArray[np.uint8], score: int) -> str:
    return f"{_native.draw_board(exponents[np.newaxis])}\nscore {score}"


def as_html(exponents: NDArray[np.uint8], caption: str) -> str:
    """`caption` must already be HTML."""

    def cell(exponent: int) -> str:
        style = (
            f"background:rgb{_colour(exponent)};color:rgb{_INK};border:4px solid rgb{_BOARD};"
            "width:4em;height:4em;padding:0;text-align:center;font-weight:bold"
        )
        return f'<td style="{style}">{_label(exponent)}</td>'

    rows = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in exponents.tolist())
    return f'<table style="border-collapse:collapse"><caption>{caption}</caption>{rows}</table>'


def as_picture(exponents: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Red, green and blue for each pixel, by row and column."""
    pitch = _CELL_PIXELS + _GAP_PIXELS
    rows, columns = exponents.shape
    picture = np.full(
        (rows * pitch + _GAP_PIXELS, columns * pitch + _GAP_PIXELS, 3), _BOARD, np.uint8
    )
    for (row, column), exponent in np.ndenumerate(exponents):
        top = row * pitch + _GAP_PIXELS
        left = column * pitch + _GAP_PIXELS
        picture[top : top + _CELL_PIXELS, left : left + _CELL_PIXELS] = _tile(int(exponent))
    return picture


def _label(exponent: int) -> str:
    if exponent == 0:
        return ""
    return str(2**exponent) if 2**exponent < 1_000_000 else f"2^{exponent}"


def _colour(exponent: int) -> Colour:
    """Each doubling turns the hue on from yellow, and deepens it as far as dark numerals allow."""
    if exponent == 0:
        return _EMPTY
    hue = (0.14 - 0.055 * (exponent - 1)) % 1
    red, green, blue = colorsys.hls_to_rgb(hue, max(0.7, 0.94 - 0.04 * exponent), 0.8)
    return round(255 * red), round(255 * green), round(255 * blue)


@cache
def _tile(exponent: int) -> NDArray[np.uint8]:
    tile = np.full((_CELL_PIXELS, _CELL_PIXELS, 3), _colour(exponent), np.uint8)
    if exponent == 0:
        return tile

    glyphs = [_GLYPHS[character].split() for character in _label(exponent)]
    lines = [".".join(line) for line in zip(*glyphs, strict=True)]
    dots = np.array([[dot == "#" for dot in line] for line in lines])
    scale = min(8, (_CELL_PIXELS - _GAP_PIXELS) // dots.shape[1])
    ink = dots.repeat(scale, axis=0).repeat(scale, axis=1)

    height, width = ink.shape
    top = (_CELL_PIXELS - height) // 2
    left = (_CELL_PIXELS - width) // 2
    tile[top : top + height, left : left + width][ink] = _INK
    return tile
