"""What notifications add to the site."""

from wordhall.site.accounts.hooks import signed_out
from wordhall.site.common import Feature
from wordhall.site.notifications import jobs, queries, routes, tables

NOTIFICATIONS = Feature(
    routers=[routes.router],
    owned=tables.OWNED,
    handlers=[signed_out.handled_by(queries.remove_subscriptions)],
    jobs=[jobs.pushing],
)
