"""Writing a game as GCG."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from unicodedata import normalize

from wordhall.games.crossword.board import as_on_rack
from wordhall.games.crossword.gcg.lines import (
    FINISHED_PRAGMA,
    HANDICAP_PRAGMA,
    LABELS,
    LIST_PRAGMA,
    OWN_FACTS,
    OWN_PRAGMAS,
    RULE_PRAGMA,
    one_line,
)
from wordhall.games.crossword.handicaps import NO_HANDICAP
from wordhall.games.crossword.lexicons import distribution_for, distribution_of
from wordhall.games.crossword.notation import (
    read_start,
    split_tiles,
    square_of,
    write_tiles,
)
from wordhall.games.crossword.sheet import SheetLine, Suggestion, code_shown
from wordhall.games.crossword.view import CrosswordView
from wordhall.words.tiles import TileSet

_LABEL_OF = {kind: label for label, kind in LABELS.items()}
_PRAGMA_OF = {kind: pragma for pragma, kind in OWN_PRAGMAS.items()}


def write_gcg(view: CrosswordView, names: Sequence[str]) -> str:
    """`view` is in hindsight, and `names` has one for each seat. Save the text as UTF-8."""
    frame, spent = Frame(view, names), ""
    events: list[str] = []
    notes = defaultdict[int, list[str]](list)
    for line in view.sheet:
        nickname = frame.nicknames[line.seat]
        if line.kind in _PRAGMA_OF:
            notes[len(events)].append(
                _spaced(_PRAGMA_OF[line.kind], nickname, line.rack, _advice(line.hint))
            )
        else:
            # Other programs refuse a turn with no rack, but take the part of one that it spent.
            spent = spent if line.kind == "withdrawn" else _spent(line, view.tiles)
            rack = line.tiles if line.kind == "rack_left" else line.rack or spent
            # They check each total, and know of no head start.
            total = line.total - view.seats[line.seat].handicap.points
            events.append(event_line(nickname, rack or "", _middle(line), line.points, total))
        notes[len(events)] += filter(None, map(_remark, (line.note or "").split("\n")))
    racks = [[code_shown(tile, view.tiles) for tile in seat.rack or ()] for seat in view.seats]
    return frame.around(events, notes, [write_tiles(rack, view.tiles) for rack in racks])


class Frame:
    """What a record says besides its events: who played, with what, and by which rules."""

    def __init__(self, view: CrosswordView, names: Sequence[str]) -> None:
        self.nicknames = _nicknames(names)
        list_name = one_line(view.lexicon or view.list_title or "")
        # Other programs stop at a lexicon that they cannot load.
        lexicon = _as_published(list_name) if distribution_for(list_name) else None
        self._players = ["#character-encoding UTF-8", *_players(names, self.nicknames)]
        self._facts = _facts(view, lexicon)
        self._terms = [f"{RULE_PRAGMA} {view.challenge}"] + [
            f"{HANDICAP_PRAGMA} {nickname} {seat.handicap}"
            for nickname, seat in zip(self.nicknames, view.seats, strict=True)
            if seat.handicap != NO_HANDICAP
        ]
        if view.ending == "agreed":
            self._terms.append(FINISHED_PRAGMA)
        if list_name and not lexicon:
            self._terms.append(f"{LIST_PRAGMA} {list_name}")

    def around(self, events: list[str], notes: Mapping[int, list[str]], racks: list[str]) -> str:
        """`notes` go by the number of events before them. `racks` are the last, by seat."""
        held = [f"rack{number} {rack}" for number, rack in enumerate(racks, 1) if rack]
        # MAGPIE refuses a record that states more than one rack.
        last = [*notes.get(len(events), ()), *self._terms, *(f"wordhall-{it}" for it in held[:-1])]
        notes = {**notes, len(events): last}
        # A note may not come before the first event.
        early = (f"#description {text}" for text in notes.get(0, ()))
        lines = [*self._players, *early, *self._facts]
        for number, event in enumerate(events, 1):
            lines.append(event)
            if number in notes:
                lines += _note(notes[number])
        return "\n".join([*lines, *(f"#{rack}" for rack in held[-1:])]) + "\n"


def event_line(nickname: str, rack: str, move: str, points: int, total: int) -> str:
    # Other programs' readers expect the space after an empty rack too.
    return f">{nickname}: {rack} {move} {points:+} {total}"


def _players(names: Sequence[str], nicknames: list[str]) -> Iterator[str]:
    for seat, (nickname, name) in enumerate(zip(nicknames, names, strict=True)):
        full = "" if name in names[:seat] else one_line(name)  # MAGPIE refuses namesakes
        yield f"#player{seat + 1} {nickname} {full or nickname}"


def _facts(view: CrosswordView, lexicon: str | None) -> list[str]:
    """Each is one line: of several descriptions, Macondo keeps only the last."""
    facts = {
        "title": view.title,
        "description": _remark(view.note or ""),
        "lexicon": lexicon,
        "tile-distribution": distribution_of(view.tiles),
    }
    return [f"#{name} {text}" for name, it in facts.items() if (text := one_line(it or ""))]


def _as_published(lexicon: str) -> str:
    """Other programs find it by its file's name."""
    return lexicon.upper() if lexicon.islower() else lexicon


def _spent(line: SheetLine, tiles: TileSet) -> str:
    played = as_on_rack(code_shown(tile, tiles) for tile in line.squares)
    return line.exchanged or write_tiles(sorted(played), tiles)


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


def _remark(text: str) -> str:
    """A person's words must not be read back as one of Wordhall's own facts."""
    line = one_line(text)
    return f'"{line}"' if line.partition(" ")[0] in OWN_FACTS else line


def _note(lines: list[str]) -> list[str]:
    """Macondo runs an event's notes together, so only a line that could be misread is marked."""
    return [
        f"#note {line}" if not number or re.search(r"[#>]|^\S+: ", line) else line
        for number, line in enumerate(lines)
    ]


def _nicknames(names: Sequence[str]) -> list[str]:
    nicknames: list[str] = []
    for number, name in enumerate(names, 1):
        nickname = "_".join(re.findall(r"\w+", normalize("NFC", name))) or f"player{number}"
        while nickname in nicknames:
            nickname += f"_{number}"
        nicknames.append(nickname)
    return nicknames


def _spaced(*fields: str | None) -> str:
    return " ".join(filter(None, fields))
