"""A crossword game and its review, in words."""

from collections.abc import Iterable, Sequence

from wordhall.bots.crossword.judging import Candidate
from wordhall.bots.crossword.review import ReviewedPlayer, ReviewedTurn
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.sheet import RackTile, SheetLine, Suggestion, code_shown
from wordhall.games.crossword.view import CrosswordView
from wordhall.words.tiles import TileSet

# In the past tense, which reads the same after "You" as after a name.
_HAPPENINGS = {
    "pass": "passed",
    "lost_turn": "lost the turn",
    "failed_challenge": "challenged, but the play stands",
    "hint": "took a hint",
    "resigned": "resigned",
    "timed_out": "ran out of time",
    "challenge_bonus": "{points:+} for the failed challenge",
    "went_out": "went out, {points:+} for {tiles}",
    "rack_left": "{points:+} for keeping {tiles}",
    "overtime": "{points:+} for overtime",
    "adjustment": "{points:+} as an adjustment",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def rack_text(rack: Iterable[RackTile], tiles: TileSet) -> str:
    return write_tiles([code_shown(tile, tiles) for tile in rack], tiles)


def happening(line: SheetLine) -> str:
    """A line of the score sheet, to follow its player's name."""
    if line.kind == "play":
        return f"{line.at} {line.word} for {line.points}"
    if line.kind == "exchange":
        return f"exchanged {counted(line.count or 0, 'tile')}"
    if line.kind == "withdrawn":
        lacking = f" (not in the list: {', '.join(line.phonies)})" if line.phonies else ""
        return f"{line.word} was challenged off, {line.points:+}{lacking}"
    return _HAPPENINGS[line.kind].format(points=line.points, tiles=line.tiles or "no tiles")


def move_text(move: Candidate | Suggestion) -> str:
    if move.kind == "play":
        return f"{move.at} {move.word} {move.score if isinstance(move, Candidate) else move.points}"
    return f"{move.kind} {move.tiles}".strip()


def verdict_text(turn: ReviewedTurn) -> str:
    """The verdict and how sure it is, with the best move if that was another."""
    if turn.loss is None:
        return turn.verdict
    basis = "exact" if turn.exact else "estimate"
    if turn.verdict == "best":
        return f"best ({basis})"
    losses = [turn.loss and f"{turn.loss:g}", turn.win_loss and f"{turn.win_loss:.1%} to win"]
    lost = " and ".join(each for each in losses if each)
    verdict = f"{turn.verdict}, lost {lost}" if lost else turn.verdict
    return f"{verdict} ({basis}); best was {move_text(turn.best[0])}"


def accuracy_text(name: str, player: ReviewedPlayer) -> str:
    if player.accuracy is None:
        return f"{name}: no turn could be judged"
    return (
        f"{name}: accuracy {player.accuracy:g}% over {counted(player.turns_judged, 'turn')}, "
        f"{player.equity_lost:g} equity lost, "
        f"{counted(player.missed_bingos, 'seven-tile play')} missed"
    )


def handicap_lines(names: Sequence[str], view: CrosswordView) -> list[str]:
    terms = (str(seat.handicap) for seat in view.seats)
    return [f"{name}: {each}" for name, each in zip(names, terms, strict=True) if each]


def scores_text(names: Sequence[str], scores: Iterable[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))
