"""The site's features. Adding one takes a line here."""

import time
from collections.abc import Callable
from random import Random

from wordhall.games.context import Instant, LocalWordStore
from wordhall.site.accounts.feature import ACCOUNTS
from wordhall.site.admin.actions.default_list import apply_start_options
from wordhall.site.admin.feature import ADMIN
from wordhall.site.analysis.feature import ANALYSIS
from wordhall.site.anki_connect.feature import ANKI_CONNECT
from wordhall.site.bin.feature import BIN
from wordhall.site.chat.feature import CHAT
from wordhall.site.classes.feature import CLASSES
from wordhall.site.classes.marks.games import record_earlier_games
from wordhall.site.clubs.feature import CLUBS
from wordhall.site.common import Site
from wordhall.site.common.options import SiteOptions
from wordhall.site.daily.feature import DAILY
from wordhall.site.home.routes import home_of
from wordhall.site.learning.feature import LEARNING
from wordhall.site.notifications.feature import NOTIFICATIONS
from wordhall.site.play.actions.leaving import resign_games
from wordhall.site.play.feature import PLAY
from wordhall.site.puzzles.feature import PUZZLES
from wordhall.site.ratings.feature import RATINGS
from wordhall.site.reading.feature import READING
from wordhall.site.seasons.feature import SEASONS
from wordhall.site.sheets.feature import SHEETS
from wordhall.site.sign_on.feature import SIGN_ON
from wordhall.site.upkeep.feature import UPKEEP
from wordhall.site.vocabulary.decks.actions.whole import split_old_decks
from wordhall.site.vocabulary.feature import VOCABULARY
from wordhall.site.vocabulary.lists.source import default_list

_PARTS = (
    ACCOUNTS,
    SIGN_ON,
    VOCABULARY,
    SHEETS,
    LEARNING,
    READING,
    ANKI_CONNECT,
    PLAY,
    NOTIFICATIONS,
    ANALYSIS,
    PUZZLES,
    RATINGS,
    CHAT,
    SEASONS,
    DAILY,
    CLUBS,
    CLASSES,
    BIN,
    ADMIN,
    UPKEEP,
)
FEATURES = (*_PARTS, home_of(_PARTS))


def open_site(
    database: str,
    words: LocalWordStore,
    options: SiteOptions | None = None,
    clock: Callable[[], Instant] = time.time,
    chance: Random | None = None,
) -> Site:
    """With every feature, and ready for players. `words` are the default list and its tiles."""
    site = Site(database, FEATURES, options, clock, chance)
    site.run(apply_start_options, words)
    site.run(default_list)  # so that the first player does not wait for it to load
    # What a migration cannot do, as it needs the readers or the rules of games.
    split_old_decks(site)
    record_earlier_games(site)
    site.run(resign_games)
    return site
