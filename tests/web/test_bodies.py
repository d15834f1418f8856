"""What a query returns is never sent as it is, so a new column stays private until it is shown."""

from typing import get_args, get_type_hints

from wordhall.web.features import FEATURES


def classes_in(shape, seen):
    for each in get_args(shape):
        classes_in(each, seen)
    if isinstance(shape, type) and shape not in seen:
        seen.add(shape)
        fields = getattr(shape, "model_fields", None)
        hints = [it.annotation for it in fields.values()] if fields else []
        for each in hints or (get_type_hints(shape).values() if is_ours(shape) else ()):
            classes_in(each, seen)
    return seen


def is_ours(shape):
    return hasattr(shape, "__dataclass_fields__")


def test_no_stored_row_is_part_of_an_answer():
    seen = set()
    for route in (it for each in FEATURES for router in each.routers for it in router.api.routes):
        classes_in(route.response_model, seen)
    homes = {each.__name__: {*each.__module__.split(".")} for each in seen}
    assert {"Member", "GameSummary", "Profile", "OwnAssignment"} <= homes.keys()
    assert [name for name in homes if homes[name] & {"db", "queries", "rows", "common"}] == []
