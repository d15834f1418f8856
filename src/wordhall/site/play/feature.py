"""What play adds to the site."""

from wordhall.site.accounts import hooks as account_hooks
from wordhall.site.common import Feature
from wordhall.site.common.bin import account_losses
from wordhall.site.play import hooks
from wordhall.site.play.actions.leaving import game_losses, resign_games
from wordhall.site.play.deals.actions import announce_result
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.queries.deals import DEALS_OWNED
from wordhall.site.play.queries.games import SEATS_OWNED
from wordhall.site.play.queries.people import BLOCKS_OWNED, announce_names, forget_aliases
from wordhall.site.play.routes import deals, games, people
from wordhall.site.play.views.history import export_games
from wordhall.site.play.views.home import games_at_home

PLAY = Feature(
    routers=[games.router, deals.router, people.router],
    owned=[SEATS_OWNED, DEALS_OWNED, BLOCKS_OWNED],
    exports={"games": export_games},
    handlers=[
        account_hooks.renamed.handled_by(announce_names),
        account_hooks.leaving.handled_by(forget_aliases),
        account_hooks.leaving.handled_by(resign_games),
        account_losses.handled_by(game_losses),
        hooks.game_ended.handled_by(announce_result),
    ],
    jobs=[lambda site: site.shared(DueWork).running()],
    home=games_at_home,
)
