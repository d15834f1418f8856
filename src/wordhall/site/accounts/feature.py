"""What accounts add to the site."""

from wordhall.site.accounts import routes, tables, views
from wordhall.site.common import Feature

ACCOUNTS = Feature(
    routers=[routes.router], owned=tables.OWNED, exports={"api_tokens": views.api_tokens}
)
