"""What a reader is shown of their texts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.reading.dictionaries.views import brought_for
from wordhall.site.reading.queries import TEXTS, SavedText, Volume
from wordhall.site.reading.texts.knowledge import Knowledge
from wordhall.site.vocabulary.access import owns
from wordhall.words.dictionaries.built_in import shelf_for
from wordhall.words.texts.layout import Run, laid_out
from wordhall.words.texts.ruby import in_brackets
from wordhall.words.texts.vocabulary import State


@dataclass(frozen=True)
class ShownText:
    """It is open at `page`, counted from 1."""

    id: str
    title: str
    language: str
    page: int
    pages: int

    @classmethod
    def of(cls, saved: SavedText) -> Self:
        return cls(saved.name, saved.title, saved.language, saved.page, saved.size)


@dataclass(frozen=True)
class PageWord:
    """`word` is the dictionary form of `text`. Its reader may have `marked` it as known."""

    text: str
    word: str
    state: State
    marked: bool


@dataclass(frozen=True)
class PagePiece:
    """If it is a word, `word` is its index among the page's `words`."""

    runs: tuple[Run, ...]
    word: int | None


@dataclass(frozen=True)
class TextPage(ShownText):
    """`known_share` is of this page's `words`. A paragraph is sentences, and a sentence pieces."""

    known_share: float
    words: list[PageWord]
    paragraphs: list[list[list[PagePiece]]]
    has_dictionary: bool


def listing(tx: Tx, player: Player) -> list[ShownText]:
    """The latest read first."""
    own = sorted(TEXTS.owned(tx, player.id), key=lambda saved: -saved.saved_at)
    return [*map(ShownText.of, own)]


def own_text(tx: Tx, player: Player, text_id: str) -> SavedText:
    """To anyone but its owner, a text does not exist."""
    if (saved := TEXTS.find(tx, text_id)) is None or not owns(player, saved):
        raise NotFound("There is no such text. It may have been deleted.")
    return saved


def checked_page(saved: SavedText, page: int) -> int:
    if not 0 < page <= saved.size:
        raise NotFound("The text's pages go from 1 to {last:,}.", field="page", last=saved.size)
    return page


def text_page(tx: Tx, player: Player, text_id: str, page: int | None = None) -> TextPage:
    saved = own_text(tx, player, text_id)
    page = checked_page(saved, saved.page if page is None else page)
    shelf = shelf_for(saved.language, brought_for(tx, player))
    paragraphs = laid_out(Volume(tx.database, saved.volume).content(page - 1).decode(), shelf)
    pieces = (piece for paragraph in paragraphs for sentence in paragraph for piece in sentence)
    tokens = [(piece.token, piece.text) for piece in pieces if piece.token]
    known = Knowledge(tx, player, shelf.language, (token for token, _ in tokens))
    words = [
        PageWord(text, it.word, known.state_of(it, text), known.is_marked(it))
        for it, text in tokens
    ]
    indexes = count()
    return TextPage(
        **vars(replace(ShownText.of(saved), page=page)),
        known_share=sum(word.state == "known" for word in words) / (len(words) or 1),
        words=words,
        paragraphs=[
            [
                [PagePiece(it.runs, next(indexes) if it.token else None) for it in each]
                for each in of
            ]
            for of in paragraphs
        ],
        has_dictionary=shelf.has_dictionary,
    )


def own_texts(tx: Tx, player: Player) -> Iterator[dict[str, object]]:
    for saved in TEXTS.owned(tx, player.id):
        pages = map(Volume(tx.database, saved.volume).content, range(saved.size))
        yield vars(ShownText.of(saved)) | {"text": in_brackets(b"\n".join(pages).decode())}
