"""What a school's sign-on adds to the site."""

from wordhall.site.common import Feature
from wordhall.site.sign_on import routes

SIGN_ON = Feature(routers=[routes.router])
