"""`wordhall review`."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from wordhall.bots.crossword.review import ReviewedTurn
from wordhall.cli.analysis.positions import list_for
from wordhall.cli.crossword_text import (
    accuracy_text,
    handicap_lines,
    happening,
    move_text,
    rack_text,
    scores_text,
    verdict_text,
)
from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store
from wordhall.errors import printable
from wordhall.library.records import RecordReview, read_record, review_of
from wordhall.words.tile_sets import title_of

_BASIS = (
    "An exact verdict comes from searching the game to its end. An estimate comes from playing "
    "the best moves out. Equity is the score, plus the worth of the tiles kept. "
    "A turn without its whole rack is unjudged."
)
_INDENT = " " * 5


def run(file: str, as_json: bool, encoding: str | None, **words: str | None) -> None:
    word_store = chosen_word_store(**words)
    record = read_record(file, word_store, encoding)
    if not words["words"] and (name := list_for(record.deal.lexicon)):
        word_store = chosen_word_store(**{**words, "words": name})
        record = read_record(file, word_store, encoding, name)
    review = review_of(record, word_store)
    if not review.game.word_list:
        tell(
            f"wordhall: warning: The record is in {title_of(review.game.tiles)} tiles, so no turn "
            "is judged. Give a list in that language with --words."
        )
    print(_as_json(review) if as_json else "\n".join(map(printable, _as_text(review))))


def _as_json(review: RecordReview) -> str:
    notes = [review.game.sheet[turn.line].note for turn in review.turns]
    return json.dumps(
        {
            "scores": review.scores,
            "turns": [
                asdict(turn) | {"note": note}
                for turn, note in zip(review.turns, notes, strict=True)
            ],
            "names": review.names,
            "players": [asdict(player) for player in review.players],
            "accuracy_definition": review.accuracy_definition,
        }
    )


def _as_text(review: RecordReview) -> Iterator[str]:
    game, names = review.game, review.names
    turns = {turn.line: turn for turn in review.turns}
    width = max(map(len, names))
    if game.title:
        yield from (game.title, "")
    yield from handicap_lines(names, game)
    for index, line in enumerate(game.sheet):
        name = names[line.seat].ljust(width)
        if turn := turns.get(index):
            played = f"{rack_text(turn.rack, game.tiles):7}  {move_text(turn.played):20}"
            yield f"{turn.number:3}  {name} {line.total:4}  {played}  {verdict_text(turn)}"
            yield from (f"{_INDENT}  {remark}" for remark in _remarks(turn))
        else:
            yield f"{_INDENT}{name} {line.total:4}  {happening(line)}"
        yield from (f"{_INDENT}  Note: {note}" for note in (line.note or "").splitlines())
    broke_off = " when the record breaks off" if game.ending == "record_ended" else ""
    yield from ("", f"Scores{broke_off}: {scores_text(names, review.scores)}")
    yield from map(accuracy_text, names, review.players)
    yield from ("", review.accuracy_definition, _BASIS)


def _remarks(turn: ReviewedTurn) -> Iterator[str]:
    if turn.why:
        yield turn.why
    if turn.phonies:
        yield f"Not in the list: {', '.join(turn.phonies)}"
    if turn.missed_bingo:
        yield f"Missed seven-tile play: {move_text(turn.missed_bingo)}"
    common = turn.best_common
    if common and turn.verdict != "best" and common not in (turn.best[0], turn.played):
        yield f"Best with common words: {move_text(common)}"
