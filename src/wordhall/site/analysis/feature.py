"""What analysis adds to the site."""

from wordhall.site.analysis.routes import games, words
from wordhall.site.common import Feature

ANALYSIS = Feature(routers=[games.router, words.router])
