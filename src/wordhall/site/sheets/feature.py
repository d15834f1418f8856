"""What sheets add to the site."""

from wordhall.site.common import Feature
from wordhall.site.sheets import routes

SHEETS = Feature(routers=[routes.router])
