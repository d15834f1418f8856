"""What ratings add to the site."""

from wordhall.site.accounts.hooks import deleting_account
from wordhall.site.common import Feature
from wordhall.site.play.hooks import game_ended
from wordhall.site.ratings import actions, routes, views

RATINGS = Feature(
    routers=[routes.router],
    exports={"results": views.export_results},
    handlers=[
        game_ended.handled_by(actions.record_game),
        deleting_account.handled_by(actions.leave_unrated),
    ],
)
