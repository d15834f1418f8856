"""What upkeep adds to the site."""

from wordhall.site.common import Feature
from wordhall.site.upkeep.clean_up import cleaning

UPKEEP = Feature(jobs=[cleaning])
