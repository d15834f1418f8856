"""What analysis adds to the site."""

from wordhall.site.analysis.notes import export_notes
from wordhall.site.analysis.routes import games, records, words
from wordhall.site.analysis.tables import NOTES_OWNED
from wordhall.site.common import Feature

ANALYSIS = Feature(
    routers=[games.router, records.router, words.router],
    owned=[NOTES_OWNED],
    exports={NOTES_OWNED.exported_as: export_notes},
)
