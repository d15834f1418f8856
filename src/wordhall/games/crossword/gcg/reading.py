"""Reading a GCG file into a game that replays like any other."""

from contextlib import suppress
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.games.context import GameSettings, WordStore
from wordhall.games.crossword.dealing import CHALLENGE_BONUSES, ChallengeRule, CrosswordDeal
from wordhall.games.crossword.gcg.replay import replay
from wordhall.games.crossword.gcg.transcript import Transcript, read_transcript
from wordhall.games.crossword.handicaps import NO_HANDICAP
from wordhall.games.crossword.lexicons import distribution_for, stored_as
from wordhall.games.crossword.notation import split_tiles
from wordhall.games.interface import Record
from wordhall.words.files.streams import MEGABYTE, chunks
from wordhall.words.files.text import TextReader
from wordhall.words.tile_sets import TILE_SETS, tile_set_named

LARGEST_RECORD = MEGABYTE


def read_gcg(
    stream: BinaryIO, word_store: WordStore, words: str | None = None, encoding: str | None = None
) -> Record:
    """`words` names the word store's list to judge by. Damage raises `BadInput`, with its line."""
    text = _decode(b"".join(chunks(stream, LARGEST_RECORD)), encoding)
    transcript = read_transcript(text.split("\n"))
    words = words or stored_as(transcript.lexicon, word_store)
    rules = _rules_for(transcript, word_store, words)
    return record_from(transcript, rules, word_store, None if words else transcript.lexicon)


def record_from(
    transcript: Transcript, rules: GameSettings, word_store: WordStore, lexicon: str | None = None
) -> Record:
    """`lexicon` is a list that the transcript names, and that was not to be had."""
    handicaps = [transcript.handicaps.get(seat, NO_HANDICAP) for seat in sorted(transcript.players)]
    deal = CrosswordDeal(
        tiles=rules.tiles,
        word_list=rules.word_list,
        racks=((),) * len(transcript.players),
        list_title=rules.title,
        challenge=transcript.challenge or _likely_rule(transcript),
        hints=any(it.kind == "hint" and not handicaps[it.seat].hints for it in transcript.events),
        handicaps=tuple(handicaps) if transcript.handicaps else (),
        imported=True,
        title=transcript.title,
        lexicon=lexicon,
        names=tuple(player.name for _, player in sorted(transcript.players.items())),
    )
    return replay(
        transcript, deal, word_store.word_list(rules.word_list) if rules.word_list else None
    )


def _decode(content: bytes, encoding: str | None) -> str:
    """By the format's own rule, a record that is not Unicode is Latin-1."""
    reader = TextReader([content], encoding)
    text = reader.read()
    is_settled = encoding or reader.encoding.startswith("utf")
    return text if is_settled else TextReader([content], "latin-1").read()


def _rules_for(transcript: Transcript, word_store: WordStore, words: str | None) -> GameSettings:
    """The list's tiles if they spell the record, or else the first built-in set that does.

    A set that the record or its lexicon names comes first, unless the list was chosen.
    """
    own = word_store.game_settings(words)
    names = {name for line in transcript.events for name in split_tiles(line.tiles_named())}
    letters = {name.strip("[?.]").lower() for name in names} - {""}
    named = []
    with suppress(BadInput):
        distribution = transcript.tile_set or distribution_for(transcript.lexicon)
        named.append(tile_set_named(distribution or "").language)
    preferred = named if words is None else []
    for language in (*preferred, own.tiles.language, *named, *TILE_SETS):
        tiles = own.tiles if language == own.tiles.language else TILE_SETS[language]
        if letters.issubset(tiles.letters):
            return own if tiles is own.tiles else word_store.settings_in(language) or own
    # Accents may still fold into the list's tiles, and a line with any other letter is refused.
    return own


def _likely_rule(transcript: Transcript) -> ChallengeRule:
    kinds = {line.kind for line in transcript.events}
    if bonuses := {line.points for line in transcript.events if line.kind == "challenge_bonus"}:
        return "ten" if bonuses == {CHALLENGE_BONUSES["ten"]} else "five"
    return "double" if "withdrawn" in kinds else "void"
