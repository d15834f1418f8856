"""What the rules of games may know of the site."""

import time

from wordhall.games.context import Context, WordStore
from wordhall.site.common import Tx
from wordhall.site.vocabulary.source import SiteWordStore


def context_of(tx: Tx, word_store: WordStore | None = None) -> Context:
    return Context(
        tx.now, tx.site.chance, word_store or SiteWordStore(tx), tx.site.options.solver_steps
    )


def server_day(tx: Tx) -> str:
    """The server's own, so that a family's deal and puzzle change at its midnight."""
    return time.strftime("%Y-%m-%d", time.localtime(tx.now))
