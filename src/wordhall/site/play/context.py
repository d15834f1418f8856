"""What the rules of games may know of the site."""

from wordhall.games.context import Context, WordStore
from wordhall.site.common import Tx
from wordhall.site.vocabulary.source import SiteWordStore


def context_of(tx: Tx, word_store: WordStore | None = None) -> Context:
    return Context(
        tx.now, tx.site.chance, word_store or SiteWordStore(tx), tx.site.options.solver_steps
    )
