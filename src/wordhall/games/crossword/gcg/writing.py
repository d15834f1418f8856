"""Writing a game as GCG."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import category, normalize

from wordhall.games.crossword.gcg.lines import LABELS, OWN_PRAGMAS, RULE_PRAGMA
from wordhall.games.crossword.notation import (
    read_start,
    split_tiles,
    square_of,
    write_tiles,
)
from wordhall.games.crossword.sheet import SheetLine, Suggestion, code_shown
from wordhall.games.crossword.view import CrosswordView
from wordhall.words.tile_sets import TILE_SETS, title_of

_LABEL_OF = {kind: label for label, kind in LABELS.items()}
_PRAGMA_OF = {kind: pragma for pragma, kind in OWN_PRAGMAS.items()}


def write_gcg(view: CrosswordView, names: Sequence[str]) -> str:
    """`view` is in hindsight, and `names` has one for each seat. Save the text as UTF-8."""
    nicknames = _nicknames(names)
    lines = [*_header(view, names, nicknames)]
    remark = "description"  # a note may not come before the first event
    for line in view.sheet:
        if line.kind in _PRAGMA_OF:
            own = _spaced(
                _PRAGMA_OF[line.kind], nicknames[line.seat], line.rack, _advice(line.hint)
            )
            lines += _remarks(remark, own)
        else:
            lines.append(_event(line, nicknames[line.seat]))
            remark = "note"
        lines += _remarks(remark, line.note)
    racks = [
        f"rack{number} {write_tiles([code_shown(t, view.tiles) for t in seat.rack], view.tiles)}"
        for number, seat in enumerate(view.seats, 1)
        if seat.rack
    ]
    # MAGPIE refuses a record that states more than one rack.
    lines += [f"#{remark} wordhall-{rack}" for rack in racks[:-1]] + [f"#{r}" for r in racks[-1:]]
    return "\n".join(lines) + "\n"


def _header(view: CrosswordView, names: Sequence[str], nicknames: list[str]) -> Iterator[str]:
    yield "#character-encoding UTF-8"
    for seat, (nickname, name) in enumerate(zip(nicknames, names, strict=True)):
        full = "" if name in names[:seat] else _one_line(name)  # MAGPIE refuses namesakes
        yield f"#player{seat + 1} {nickname} {full or nickname}"
    yield from _remarks("title", _one_line(view.title or ""))
    yield from _remarks("description", view.note)
    yield from _remarks("lexicon", _one_line(view.list_title or ""))
    if (built_in := TILE_SETS.get(view.language)) and built_in.letters == view.tiles.letters:
        yield f"#tile-distribution {title_of(built_in).lower()}"
    yield f"#description {RULE_PRAGMA} {view.challenge}"


def _event(line: SheetLine, nickname: str) -> str:
    rack = line.tiles if line.kind == "rack_left" else line.rack
    # Other programs' readers expect the space after an empty rack too.
    return f">{nickname}: {rack or ''} {_middle(line)} {line.points:+} {line.total}"


def _middle(line: SheetLine) -> str:
    match line.kind:
        case "play":
            return f"{line.at} {_with_dots(line)}"
        case "exchange":
            return f"-{line.exchanged or line.count}"
        case "pass" | "lost_turn":
            return "-"
        case "withdrawn":
            return "--"
        case _:
            return f"({_LABEL_OF.get(line.kind) or line.tiles or ''})"


def _with_dots(line: SheetLine) -> str:
    """The main word, with a dot for each tile played through."""
    row, column = square_of(read_start(line.at or ""))
    new = {tile.row - row + tile.column - column for tile in line.squares}
    return "".join(name if n in new else "." for n, name in enumerate(split_tiles(line.word or "")))


def _advice(hint: Suggestion | None) -> str | None:
    if hint is None:
        return None
    return f"{hint.at} {hint.word}" if hint.kind == "play" else f"-{hint.tiles}"


def _remarks(pragma: str, text: str | None) -> list[str]:
    """A pragma for each line, so that none can pass for an event."""
    return [f"#{pragma} {_one_line(line)}" for line in (text or "").split("\n") if line]


def _nicknames(names: Sequence[str]) -> list[str]:
    nicknames: list[str] = []
    for number, name in enumerate(names, 1):
        nickname = "_".join(re.findall(r"\w+", normalize("NFC", name))) or f"player{number}"
        while nickname in nicknames:
            nickname += f"_{number}"
        nicknames.append(nickname)
    return nicknames


def _one_line(text: str) -> str:
    return " ".join("".join(" " if category(c) in ("Cc", "Cs") else c for c in text).split())


def _spaced(*fields: str | None) -> str:
    return " ".join(filter(None, fields))
