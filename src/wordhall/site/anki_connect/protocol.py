"""AnkiConnect's requests and answers. Each action is a transaction of its own."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic.alias_generators import to_camel

from wordhall.errors import WordhallError
from wordhall.site.anki_connect import actions
from wordhall.site.common import Player, Site
from wordhall.site.common.validation import complaint_in
from wordhall.words.decks.anki.fields import MODEL

_VERSION, _LAST_BARE_VERSION = 6, 4
_CONSTANTS = {
    "version": _VERSION,
    "requestPermission": {"permission": "granted", "requireApikey": False, "version": _VERSION},
    "modelNames": [MODEL],
}
_ACTIONS: dict[str, Callable[..., object]] = {
    to_camel(action.__name__): action
    for action in (
        actions.deck_names,
        actions.model_field_names,
        actions.store_media_file,
        actions.can_add_notes,
        actions.add_note,
        actions.find_notes,
        actions.notes_info,
        actions.update_note_fields,
        actions.add_tags,
    )
}


class _Call(BaseModel):
    action: str
    version: int = _LAST_BARE_VERSION
    params: dict[str, Any] | None = None


class _Several(BaseModel):
    actions: list[_Call] = Field(max_length=100)


def answer(site: Site, player: Player, body: bytes) -> object:
    try:
        return _answer(site, player, _Call.model_validate_json(body), may_be_several=True)
    except ValidationError as error:
        return failure(complaint_in(error.errors()))


def failure(reason: str, version: int = _VERSION) -> object:
    return {"error": reason} if version <= _LAST_BARE_VERSION else {"result": None, "error": reason}


def _answer(site: Site, player: Player, call: _Call, may_be_several: bool = False) -> object:
    result: object
    try:
        if call.action in _CONSTANTS:
            result = _CONSTANTS[call.action]
        elif action := _ACTIONS.get(call.action):
            params = _params_of(action).model_validate(call.params or {})
            result = site.run(action, player, **dict(params))
        elif call.action == "multi" and may_be_several:
            several = _Several.model_validate(call.params or {})
            result = [_answer(site, player, each) for each in several.actions]
        else:
            return failure("unsupported action", call.version)
    except ValidationError as error:
        return failure(complaint_in(error.errors(), "params"), call.version)
    except WordhallError as error:
        return failure(str(error), call.version)
    return result if call.version <= _LAST_BARE_VERSION else {"result": result, "error": None}


@cache
def _params_of(action: Callable[..., object]) -> type[BaseModel]:
    """Its parameters after the transaction and the player, under their names in camel case."""
    own = [*signature(action).parameters.values()][2:]
    fields: dict[str, Any] = {each.name: each.annotation for each in own}
    return create_model("Params", __config__=ConfigDict(alias_generator=to_camel), **fields)
