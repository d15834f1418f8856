"""What seasons add to the site."""

from wordhall.site.common import Feature
from wordhall.site.seasons import routes
from wordhall.site.seasons.reviewing import reviewing

SEASONS = Feature(routers=[routes.router], jobs=[reviewing])
