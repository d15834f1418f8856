"""What AnkiConnect adds to the site."""

from wordhall.site.accounts.hooks import signed_out
from wordhall.site.anki_connect import queries, routes, tables
from wordhall.site.common import Feature

ANKI_CONNECT = Feature(
    routers=[routes.router],
    owned=tables.OWNED,
    handlers=[signed_out.handled_by(queries.remove_tokens)],
)
