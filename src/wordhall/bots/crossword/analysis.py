"""The analysis of a position, or of where a line of moves from it leads."""

from dataclasses import dataclass, replace

from wordhall.bots.crossword.judging import BEST_SHOWN, Candidate, Judge, describe
from wordhall.bots.crossword.lines import Step, TakenStep, follow, record_of
from wordhall.errors import BadInput
from wordhall.games.context import GameSettings, WordStore
from wordhall.games.crossword.cgp import named_lexicon, named_tiles
from wordhall.games.crossword.lexicons import stored_as
from wordhall.games.crossword.lookahead import EndResult
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.sheet import BoardTile, RackTile, board_tile, rack_tile
from wordhall.games.crossword.view import CrosswordView
from wordhall.messages import Message, MessageData
from wordhall.search.crossword.grid import PREMIUMS
from wordhall.search.crossword.simulation.rounds import Effort
from wordhall.words.tile_sets import title_of
from wordhall.words.tiles import TileSet

EFFORTS = (
    Effort(iterations=0, steps=30_000),
    Effort(iterations=300, turns=30_000, steps=100_000, seconds=1),
    Effort(iterations=1500, turns=100_000, steps=500_000, seconds=3),
    Effort(iterations=8000, turns=300_000, steps=2_000_000, seconds=8),
)


@dataclass(frozen=True)
class Question:
    """`position` is a line of CGP. `rack` is the mover's after the `line`, if that leaves it open.

    The words are a stored list's, or a finished `game`'s. Each step of `effort` looks further.
    """

    position: str
    words: str | None = None
    game: str | None = None
    line: tuple[Step, ...] = ()
    rack: str | None = None
    effort: int = 0


@dataclass(frozen=True)
class LineEnd:
    """The `scores` that the best line ends on, the mover's first, with the tiles left counted.

    The mover is proved to gain at least `floor`, and to have this `result`. Either may be null.
    """

    scores: tuple[int, int]
    floor: int | None
    result: EndResult | None


@dataclass(frozen=True)
class CrosswordAnalysis:
    """`count` is of all the plays. Values are estimates unless `exact`.

    `position` is where the `line` has led, and `best_line` is best play by both in an end game.
    A line from the empty board has a `record`, in GCG. `lexicon` is a list that the position names
    and that was not used. If `final`, more effort would change nothing.
    """

    tiles: TileSet
    language: str
    premiums: tuple[str, ...]
    board: tuple[BoardTile, ...]
    rack: tuple[RackTile, ...]
    bag: int
    scores: tuple[int, ...]
    count: int
    warnings: tuple[Message, ...]
    messages: tuple[MessageData, ...]
    position: str
    line: tuple[TakenStep, ...]
    record: str | None
    lexicon: str | None
    over: bool
    best: tuple[Candidate, ...] = ()
    top_scores: tuple[Candidate, ...] = ()
    best_common: Candidate | None = None
    best_line: tuple[Candidate, ...] = ()
    line_end: LineEnd | None = None
    exact: bool = False
    final: bool = True


def analyse_crossword(
    asked: Question, game: CrosswordView | None, word_store: WordStore
) -> CrosswordAnalysis:
    if asked.effort not in range(len(EFFORTS)):
        raise BadInput("Choose an effort from 0 to {most}.", field="effort", most=len(EFFORTS) - 1)
    settings = _settings_for(asked, game, word_store)
    words, tiles = word_store.word_list(settings.word_list), settings.tiles
    start = CrosswordPosition.from_cgp(asked.position, words, tiles)
    if len(asked.position.split()) < 2:
        raise BadInput("The position has no rack. Give one after the board and a space.")
    followed = follow(start, asked.line, asked.rack)
    position, line, over = followed.position, followed.steps, followed.over
    squares, lexicon = position.board.squares, named_lexicon(asked.position)
    plays = position.engine.plays(squares, position.rack_codes)
    warnings = (*position.warnings, *_phonies(line))
    shown = CrosswordAnalysis(
        tiles=tiles,
        language=tiles.language,
        premiums=PREMIUMS,
        board=tuple(board_tile(at, code, tiles) for at, code in enumerate(squares) if code),
        rack=tuple(rack_tile(code, tiles) for code in position.rack_codes),
        bag=position.bag,
        scores=position.scores,
        count=len(plays),
        warnings=warnings,
        messages=tuple(each.data for each in warnings),
        position=position.cgp(),
        line=line,
        record=record_of(start, followed),
        lexicon=None if asked.words or stored_as(lexicon, word_store) else lexicon,
        over=over,
    )
    if over or not position.rack_codes:
        return shown
    judge = Judge(position, effort=EFFORTS[asked.effort], with_bounds=True)
    end = judge.endgame()
    common, can_deepen = judge.best_common(), bool(position.bag) or position.is_open_ending
    return replace(
        shown,
        best=tuple(map(judge.describe, judge.best())),
        top_scores=tuple(describe(position, play, False) for play in plays[:BEST_SHOWN]),
        best_common=judge.describe(common) if common else None,
        best_line=tuple(judge.line()),
        line_end=LineEnd(end.final_scores, end.floor, end.result) if end else None,
        exact=judge.exact,
        final=judge.exact or not can_deepen or asked.effort == len(EFFORTS) - 1,
    )


def _phonies(line: tuple[TakenStep, ...]) -> list[Message]:
    return [
        Message("{move:quoted} forms a word that is not in the list.", code="phony", move=it.move)
        for it in line
        if it.phony
    ]


def _settings_for(
    asked: Question, game: CrosswordView | None, word_store: WordStore
) -> GameSettings:
    if game and game.word_list and not asked.words:
        return GameSettings(game.tiles, game.word_list, title=game.list_title)
    words = asked.words or stored_as(named_lexicon(asked.position), word_store)
    settings = word_store.game_settings(words)
    named = named_tiles(asked.position, has_list=bool(words))
    if named is None or named.language == settings.tiles.language:
        return settings
    if (
        asked.words is None
        and (other := word_store.settings_in(named.language))
        and other.word_list
    ):
        return other
    title = title_of(named)
    raise BadInput(
        "This position is in {tiles} tiles. Choose or import a {tiles} word list.", tiles=title
    )
