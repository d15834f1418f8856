"""What chat adds to the site."""

from wordhall.site.chat import routes, tables
from wordhall.site.common import Feature

CHAT = Feature(routers=[routes.router], owned=tables.OWNED)
