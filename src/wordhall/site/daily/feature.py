"""What a player's days add to the site."""

from wordhall.site.common import Feature
from wordhall.site.daily import routes

DAILY = Feature(routers=[routes.router])
