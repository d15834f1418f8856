"""The words of a site that need not be running, for the command line."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.refusals import NotFound
from wordhall.site.common import Site
from wordhall.site.vocabulary.decks.actions.whole import split_old_decks
from wordhall.site.vocabulary.lists.source import as_edited, as_imported, saved_list
from wordhall.words.word_list import WordList


@contextmanager
def open_words(database: str) -> Iterator[Site]:
    with closing(Site(database)) as site:
        split_old_decks(site)
        yield site


def stored_list(name: str, database: str) -> WordList:
    """With its tiles as the site plays them."""
    with suppress(NotFound), open_words(database) as site:
        words = as_imported(site.reader, saved_list(site.reader, name))
        return replace(words, tiles=as_edited(site.reader, words.tiles))
    raise BadInput("There is no such file or stored list: {name:quoted}.", name=name)
