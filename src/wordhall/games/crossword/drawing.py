"""A board as text for a terminal, and as SVG for a notebook."""

import unicodedata
from collections.abc import Container

from wordhall.games.crossword.board import Board
from wordhall.games.crossword.notation import COLUMNS, write_tiles
from wordhall.games.placement import Square
from wordhall.search.crossword.grid import BLANK, PREMIUMS, SIZE
from wordhall.words.tiles import TileSet

_MARKS = {"W": "=", "w": "-", "L": '"', "l": "'", ".": "."}
TEXT_KEY = "= word x3   - word x2   \" letter x3   ' letter x2"

# A terminal's 256 colours, close to those below.
_SHADES = {"W": 173, "w": 223, "L": 108, "l": 151, ".": 254}
_TILE_SHADE, _MARKED_SHADE, _INK_SHADE, _BLANK_SHADE, _LABEL_SHADE = 222, 214, 16, 124, 238

_SIDE = 32
_PAPER, _INK, _TILE, _BLANK_INK = "#faf4e8", "#33261a", "#f3cf85", "#9c2f14"
_SQUARES = {
    "W": ("#dd8666", "3W"),
    "w": ("#f0c0ab", "2W"),
    "L": ("#8db3a2", "3L"),
    "l": ("#cadccb", "2L"),
    ".": ("#ebe1cd", ""),
}


def draw_text(board: Board) -> str:
    """`=` and `-` treble and double a word; `"` and `'` a letter."""
    lines = [["", *COLUMNS]]
    for number, (codes, premiums) in enumerate(zip(board.rows(), PREMIUMS, strict=True), 1):
        squares = [
            write_tiles([code], board.tiles) if code else _MARKS[premium]
            for code, premium in zip(codes, premiums, strict=True)
        ]
        lines.append([str(number), *squares])
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        " ".join(
            " " * (room - _width(cell)) + cell for cell, room in zip(line, widths, strict=True)
        )
        for line in lines
    )


def draw_colour(board: Board, marked: Container[Square]) -> str:
    """For a colour terminal, with the `marked` tiles brighter."""
    room = max(3, *(_width(_face(code, board.tiles)) for code in board.squares))
    lines = ["   " + "".join(_centred(column, room) for column in COLUMNS)]
    for row, (codes, premiums) in enumerate(zip(board.rows(), PREMIUMS, strict=True)):
        cells = []
        for column, (code, premium) in enumerate(zip(codes, premiums, strict=True)):
            if code:
                shade = _MARKED_SHADE if (row, column) in marked else _TILE_SHADE
                ink = f"1;38;5;{_BLANK_SHADE if code & BLANK else _INK_SHADE}"
            else:
                shade, ink = _SHADES[premium], f"38;5;{_LABEL_SHADE}"
            text = _face(code, board.tiles) or _SQUARES[premium][1].lower() or "."
            cells.append(f"\x1b[0;{ink};48;5;{shade}m{_centred(text, room)}")
        lines.append(f"{row + 1:2} {''.join(cells)}\x1b[0m")
    return "\n".join(lines)


def draw_svg(board: Board, rack: bytes) -> str:
    """Coordinates take the first row and column, and the rack lies under the board."""
    parts = [f'<rect width="100%" height="100%" rx="8" fill="{_PAPER}"/>']
    for line in range(1, SIZE + 1):
        parts += [_text(0, line, COLUMNS[line - 1], 12), _text(line, 0, str(line), 12)]
    for row, (codes, premiums) in enumerate(zip(board.rows(), PREMIUMS, strict=True), 1):
        for column, (code, premium) in enumerate(zip(codes, premiums, strict=True), 1):
            if code:
                parts.append(_tile(row, column, code, board.tiles))
            else:
                colour, label = _SQUARES[premium]
                parts.append(_square(row, column, colour) + _text(row, column, label, 10))
    for place, code in enumerate(rack):
        parts.append(_tile(SIZE + 1.5, (SIZE - len(rack)) / 2 + 1 + place, code, board.tiles))
    width, height = _SIDE * (SIZE + 1.5), _SIDE * (SIZE + (3 if rack else 1.5))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle" '
        f'role="img"><title>A crossword position</title>{"".join(parts)}</svg>'
    )


def _width(text: str) -> int:
    """In a terminal's cells."""
    spacing = (char for char in text if unicodedata.category(char) != "Mn")
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


def _centred(text: str, room: int) -> str:
    return text.center(room - _width(text) + len(text))


def _face(code: int, tiles: TileSet) -> str:
    """Empty for an empty square."""
    if code in (0, BLANK):
        return "?" if code else ""
    return write_tiles([code], tiles).strip("[?]")


def _tile(row: float, column: float, code: int, tiles: TileSet) -> str:
    face = _face(code, tiles)
    size = 19 if len(face) == 1 else 26 // len(face)
    square = _square(row, column, _TILE, f' stroke="{_INK}" stroke-opacity="0.4"')
    if code & BLANK:
        return square + _text(row, column, face, size, _BLANK_INK)
    value = _text(row + 0.3, column + 0.3, str(tiles.values[code - 1]), 8)
    return square + _text(row, column - 0.05, face, size) + value


def _square(row: float, column: float, colour: str, outline: str = "") -> str:
    return (
        f'<rect x="{_SIDE * column + 1:g}" y="{_SIDE * row + 1:g}" width="{_SIDE - 2}" '
        f'height="{_SIDE - 2}" rx="4" fill="{colour}"{outline}/>'
    )


def _text(row: float, column: float, text: str, size: int, colour: str = _INK) -> str:
    # Imported here, since `html` loads a large table that no command needs.
    from html import escape

    if not text:
        return ""
    x, y = _SIDE * (column + 0.5), _SIDE * (row + 0.5) + 0.35 * size
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}">{escape(text)}</text>'
