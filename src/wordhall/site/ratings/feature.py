"""What ratings add to the site."""

from wordhall.site.common import Feature
from wordhall.site.play.hooks import game_ended
from wordhall.site.ratings import actions, routes, views

RATINGS = Feature(
    routers=[routes.router],
    exports={"results": views.export_results},
    handlers=[game_ended.handled_by(actions.record_game)],
)
