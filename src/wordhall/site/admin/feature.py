"""What administration adds to the site."""

from wordhall.site.admin.routes import players, settings
from wordhall.site.common import Feature

ADMIN = Feature(routers=[settings.router, players.router])
