"""What lists and decks add to the site."""

from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses, binned
from wordhall.site.vocabulary.decks import exports as deck_exports
from wordhall.site.vocabulary.decks import routes as deck_routes
from wordhall.site.vocabulary.decks.loaded import forgetting_deleted
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.deletion import actions as deletion
from wordhall.site.vocabulary.deletion.routes import of_decks, of_lists
from wordhall.site.vocabulary.lists import routes as list_routes
from wordhall.site.vocabulary.lists import views as list_views
from wordhall.site.vocabulary.lists.queries import LISTS

VOCABULARY = Feature(
    routers=[deck_routes.router, list_routes.router, of_decks, of_lists],
    owned=[DECKS.as_owned("decks"), LISTS.as_owned("word_lists")],
    handlers=[
        binned.handled_by(deletion.binned_words),
        account_losses.handled_by(deletion.account_losses),
    ],
    jobs=[forgetting_deleted],
    exports={
        "decks": deck_exports.own_goals,
        "media": deck_exports.own_media,
        "word_lists": list_views.own_files,
    },
)
