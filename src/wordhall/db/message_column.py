"""A column for a message, which keeps its code and values beside the English."""

from sqlalchemy import Dialect, Text, TypeDecorator

from wordhall.messages import Message


class MessageText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value.stored() if isinstance(value, Message) else value

    def process_result_value(self, value: str | None, dialect: Dialect) -> Message | None:
        return None if value is None else Message.from_stored(value)
