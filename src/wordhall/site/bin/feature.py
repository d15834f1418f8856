"""What the bin adds to the site."""

from wordhall.site.bin import routes
from wordhall.site.common import Feature

BIN = Feature(routers=[routes.router])
