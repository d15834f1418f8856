"""What a memory game shows. A face-down card is nothing but its place in the list."""

from dataclasses import dataclass
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.memory.review import MemoryReview, review
from wordhall.games.memory.state import Card, Ending, Faces, MemoryState, partner_of
from wordhall.messages import MessageData, data_of
from wordhall.words.decks.deck import Item
from wordhall.words.decks.titles import title_message

Face = Literal["preview", "up", "revealed"]


@dataclass(frozen=True)
class DownCard:
    face: Literal["down"] = "down"


@dataclass(frozen=True)
class WordCard:
    face: Face
    text: str
    language: str
    reading: str | None
    romaji: str | None
    matched: bool
    sound: str | None = None
    picture: str | None = None
    shown_as: Faces = "text"


@dataclass(frozen=True)
class EffectCard:
    face: Face
    effect: str


@dataclass(frozen=True)
class PlacedCard:
    position: int
    card: WordCard


@dataclass(frozen=True)
class MemoryView:
    """`mismatch`, `match` and `note` tell what the latest flip did. Times are epoch seconds.

    `longest_word` is the room that the cards need, in Latin letters.
    """

    deck: str
    title: str
    title_message: MessageData | None
    effect_kinds: tuple[str, ...] | None
    cards: tuple[DownCard | WordCard | EffectCard, ...]
    longest_word: int
    faces: Faces
    pairs: int
    pairs_found: int
    flips: int
    moves: int
    shuffles: int
    mismatch: tuple[PlacedCard, ...]
    match: Item | None
    note: str | None
    note_message: MessageData | None
    move_seconds: int | None
    usual_move_seconds: int | None
    longer_moves: int
    retries: int
    deadline: Instant | None
    started_at: Instant | None
    ended_at: Instant | None
    result: Ending | None
    review: MemoryReview | None


_DOWN = DownCard()


def show(state: MemoryState) -> MemoryView:
    deal, mistake, flipped = state.deal, state.mismatch, state.flipped
    is_match = flipped is not None and not deal.effect_of(flipped) and _is_matched(state, flipped)
    return MemoryView(
        deck=deal.deck,
        title=deal.title,
        title_message=title_message(deal.title),
        effect_kinds=deal.effect_kinds,
        cards=tuple(_card(state, card) for card in state.order),
        longest_word=deal.longest_word,
        faces=deal.faces,
        pairs=len(deal.items),
        pairs_found=len(state.matched),
        flips=state.flips,
        moves=state.moves,
        shuffles=state.shuffles,
        mismatch=tuple(
            PlacedCard(state.order.index(card), _word_card(state, card, "up"))
            for card in ((mistake.first, mistake.second) if mistake else ())
        ),
        match=deal.items[flipped // 2] if flipped is not None and is_match else None,
        note=state.note,
        note_message=data_of(state.note),
        move_seconds=state.move_seconds,
        usual_move_seconds=deal.move_seconds,
        longer_moves=state.limit_moves,
        retries=state.retries,
        deadline=state.deadline,
        started_at=state.started_at,
        ended_at=state.ended_at,
        result=state.result,
        review=review(state) if state.result else None,
    )


def _card(state: MemoryState, card: Card) -> DownCard | WordCard | EffectCard:
    face: Face
    if card in state.up:
        face = "up"
    elif state.result:
        face = "revealed"
    elif state.flips == 0 and card in state.deal.preview:
        face = "preview"
    else:
        return _DOWN
    effect = state.deal.effect_of(card)
    return EffectCard(face, effect) if effect else _word_card(state, card, face)


def _word_card(state: MemoryState, card: Card, face: Face) -> WordCard:
    word = state.deal.phrase_of(card)
    return WordCard(
        face,
        word.text,
        word.language,
        word.reading,
        word.romaji,
        _is_matched(state, card),
        word.sound,
        word.picture,
        state.deal.shown_as(card),
    )


def _is_matched(state: MemoryState, card: Card) -> bool:
    return card in state.up and partner_of(card) in state.up
