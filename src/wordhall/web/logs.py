"""The server's log: readable lines or JSON, with no secrets in either."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime

from wordhall.errors import printable
from wordhall.web.settings import Settings

access_log = logging.getLogger("wordhall.access")
start_log = logging.getLogger("wordhall.start")

# Nothing logs these on purpose, but a driver's message may quote one.
_SECRET = re.compile(
    r"""
      wh_[\w-]{20,}                  # a token
    | [0-9a-f]{24,}                  # an id, an invitation or a hash
    | (?<=://)[^\s/:]*:\S+(?=@)      # a URL's user and password
    | (?<=password=)\S+
    """,
    re.VERBOSE,
)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter(as_json=settings.log_format == "json"))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Other libraries stay at warnings, since below those they log statements with their values.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(settings.log_format == "json")
    for name in ("wordhall", "uvicorn.error"):
        logging.getLogger(name).setLevel(level)
    access_log.setLevel(logging.INFO if settings.access_log else logging.WARNING)
    start_log.setLevel(logging.INFO)


class LogFormatter(logging.Formatter):
    """A record's `fields`, given through `extra`, follow its message."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), _SECRET.sub("…", record.getMessage().strip())
        fields: dict[str, object] = getattr(record, "fields", {})
        error = record.exc_info[1] if record.exc_info else None
        if self._as_json:
            entry = {"time": time, "level": level, "logger": record.name, "process": record.process}
            stack = {"exception": _stack(error)} if error else {}
            return json.dumps({**entry, "message": message, **fields, **stack})
        words = [time, level, message, *(f"{name}={value}" for name, value in fields.items())]
        line = printable(" ".join(words))
        return f"{line}\n{_stack(error)}" if error else line


def _stack(error: BaseException) -> str:
    return "\n".join(_failures(traceback.TracebackException.from_exception(error), error))


def _failures(summary: traceback.TracebackException, error: BaseException) -> list[str]:
    """Causes first. An exception's message is left out, as it may quote a request."""
    inner = [(summary.__cause__, error.__cause__), (summary.__context__, error.__context__)]
    if isinstance(error, BaseExceptionGroup):
        inner += zip(summary.exceptions or (), error.exceptions, strict=False)
    before = [text for told, cause in inner if told and cause for text in _failures(told, cause)]
    frames, kind = "".join(summary.stack.format()), type(error)
    return [*before, f"Traceback (most recent call last):\n{frames}{kind.__qualname__}"]
