"""What Discord would refuse in a request, or show wrongly. Both simulations check it."""

import re

_UPDATE_MESSAGE, _MODAL = 7, 9


def problems(method, path, body):
    """Yields (the field's path, what is wrong)."""
    if not isinstance(body, dict):
        return
    is_callback = path.endswith("/callback")
    message = (body.get("data") or {}) if is_callback else body
    is_edit = body.get("type") == _UPDATE_MESSAGE if is_callback else method == "PATCH"
    if is_edit and "allowed_mentions" not in message:
        yield "allowed_mentions", "an edit without it pings everyone whom it names"
    if len(message.get("custom_id", "")) > 100:
        yield "custom_id", "BASE_TYPE_MAX_LENGTH"
    for part in parts(message):
        if part.get("min_values") == 0 and part.get("required", True):
            yield "components.min_values", "SELECT_COMPONENT_REQUIRED_ZERO_MIN_VALUES"
    pings = (message.get("allowed_mentions") or {}).get("users")
    if (
        method == "POST"
        and re.fullmatch(r"/channels/\d+/messages", path)
        and pings
        and message.get("components")
    ):
        yield "content", "a phone shows no text for this mention"


def form_id(path, body):
    """The id of the form that a request opens, if it opens one."""
    is_form = path.endswith("/callback") and body["type"] == _MODAL
    return body["data"]["custom_id"] if is_form else None


def parts(node):
    inner = [node[key] for key in ("component", "accessory") if key in node]
    for part in [*(node.get("components") or ()), *inner]:
        yield part
        yield from parts(part)
