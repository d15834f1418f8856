"""What learning adds to the site."""

from wordhall.site.common.site import Feature
from wordhall.site.learning import routes, tables, views
from wordhall.site.learning.sitting import deck_grants
from wordhall.site.learning.transfers import export_histories, export_notebooks, import_history
from wordhall.site.vocabulary.decks import hooks as deck_hooks

LEARNING = Feature(
    routers=[routes.router],
    owned=tables.OWNED,
    exports={"study": export_notebooks},
    handlers=[
        deck_hooks.grants.handled_by(deck_grants),
        deck_hooks.importing_history.handled_by(import_history),
        deck_hooks.histories.handled_by(export_histories),
    ],
    home=views.at_home,
)
