"""What learning adds to the site."""

from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses
from wordhall.site.learning import routes, sitting, tables, transfers, views
from wordhall.site.learning.queries.progress import learners_of
from wordhall.site.vocabulary.decks import hooks as deck_hooks

LEARNING = Feature(
    routers=[routes.router],
    owned=tables.OWNED,
    exports={"study": transfers.export_notebooks},
    handlers=[
        deck_hooks.grants.handled_by(sitting.deck_grants),
        deck_hooks.learners.handled_by(learners_of),
        account_losses.handled_by(views.study_losses),
        deck_hooks.importing_history.handled_by(transfers.import_history),
        deck_hooks.histories.handled_by(transfers.export_histories),
    ],
    home=views.at_home,
)
