"""What every feature's routes are written with."""

from wordhall.runtime.limits.limits import Work
from wordhall.site.http.callers import Caller, TheSite, Visitor
from wordhall.site.http.files import TAKES_A_FILE, Upload, download, gives
from wordhall.site.http.limits import ONLY_FOR_ITS_CALLER, STREAM, SearchJob, TheJob
from wordhall.site.http.progress import imports, with_progress
from wordhall.site.http.routing import Access, Router, Search
from wordhall.site.http.tokens import Token

__all__ = [
    "ONLY_FOR_ITS_CALLER",
    "STREAM",
    "TAKES_A_FILE",
    "Access",
    "Caller",
    "Router",
    "Search",
    "SearchJob",
    "TheJob",
    "TheSite",
    "Token",
    "Upload",
    "Visitor",
    "Work",
    "download",
    "gives",
    "imports",
    "with_progress",
]
