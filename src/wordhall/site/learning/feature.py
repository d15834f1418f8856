"""What learning adds to the site."""

from wordhall.site.accounts.hooks import signed_out
from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses
from wordhall.site.learning import routes, sitting, tables, transfers, views
from wordhall.site.learning.anki_connect import queries as connect_queries
from wordhall.site.learning.anki_connect import routes as connect_routes
from wordhall.site.learning.queries.progress import learners_of
from wordhall.site.vocabulary.decks import hooks as deck_hooks

LEARNING = Feature(
    routers=[routes.router, connect_routes.router],
    owned=tables.OWNED,
    exports={"study": transfers.export_notebooks},
    handlers=[
        deck_hooks.grants.handled_by(sitting.deck_grants),
        deck_hooks.learners.handled_by(learners_of),
        signed_out.handled_by(connect_queries.remove_tokens),
        account_losses.handled_by(views.study_losses),
        deck_hooks.importing_history.handled_by(transfers.import_history),
        deck_hooks.histories.handled_by(transfers.export_histories),
    ],
    home=views.at_home,
)
