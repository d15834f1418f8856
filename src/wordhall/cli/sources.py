"""The options that choose words: a file, or the name of something stored."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordhall.errors import BadInput, WordhallError, quote
from wordhall.games.context import LocalWordStore
from wordhall.library.sources import may_be_stored, word_store_of

# Spelled out, since `solve` must start without loading the store.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordhall.site.common.site import Site
    from wordhall.words.decks.deck import Deck


def chosen_word_store(
    words: str | None = None,
    values: str | None = None,
    tiles: str | None = None,
    encoding: str | None = None,
) -> LocalWordStore:
    if words is None or not may_be_stored(words):
        return word_store_of(words, values, tiles, encoding)
    from wordhall.site.vocabulary.offline import stored_list
    from wordhall.web.settings import read_settings

    return word_store_of(stored_list(words, read_settings().database), values, tiles)


def stored_list_name(title: str) -> str | None:
    """The name of the stored list with this title, if there is one. It makes no database."""
    from wordhall.db.location import database_url, file_of
    from wordhall.site.vocabulary.lists.queries import LISTS
    from wordhall.web.settings import read_settings

    file = file_of(database_url(read_settings().database))
    if file is None or file.exists():
        with stored_words(None) as site:
            if saved := site.run(LISTS.find, title):
                return saved.name
    return None


def chosen_deck(deck: str) -> "str | Deck":
    """A file, a built-in deck, or else one that was imported."""
    from wordhall.words.decks.built_in import built_in_decks

    if deck in built_in_decks() or not may_be_stored(deck):
        return deck
    from wordhall.site.vocabulary.decks.source import whole_deck

    with suppress(WordhallError), stored_words(None) as site:
        return site.run(whole_deck, deck)
    raise BadInput(f"There is no file or deck {quote(deck)}. See wordhall decks list.")


@contextmanager
def stored_words(database: str | None) -> Iterator["Site"]:
    from wordhall.refusals import Conflict
    from wordhall.site.vocabulary.offline import open_words
    from wordhall.web.settings import read_settings

    with open_words(read_settings(database=database).database) as site:
        try:
            yield site
        except Conflict as taken:
            raise BadInput(f"{taken} Give another --name, or --replace it.") from None
