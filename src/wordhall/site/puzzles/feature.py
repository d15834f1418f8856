"""What puzzles add to the site."""

from wordhall.site.common import Feature
from wordhall.site.puzzles import routes, tables

PUZZLES = Feature(routers=[routes.router], owned=tables.OWNED)
