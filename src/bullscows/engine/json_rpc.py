"""JSON-RPC 2.0, with one message on each line."""

import inspect
import json
import math
from typing import Any

from ..model.documents import read_float
from ..support.errors import BullsCowsError, ContradictionError, quote
from .methods import METHODS, Json
from .reports import contradiction_fields

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR, REFUSED = -32602, -32603, -32000
LONGEST_LINE = 1 << 23
LARGEST_BATCH = 1000
_LONGEST_MESSAGE = 200


class _Failure(Exception):
    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        self.error = {"code": code, "message": message} | ({"data": data} if data else {})


def respond(line: bytes) -> str | None:
    """None if the line is blank, or holds only notifications."""
    if len(line) <= LONGEST_LINE and not line.strip():
        return None
    try:
        message = _parse(line)
    except _Failure as failure:
        return _to_text(_reply(None, error=failure.error))
    if isinstance(message, list) and message:
        replies = [reply for each in message if (reply := _handle(each))]
        return _to_text(replies) if replies else None
    reply = _handle(message)
    return _to_text(reply) if reply else None


def _not_json(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


_DECODER = json.JSONDecoder(parse_float=read_float, parse_constant=_not_json)
_to_text = json.JSONEncoder(separators=(",", ":")).encode


def _parse(line: bytes) -> Any:
    if len(line) > LONGEST_LINE:
        raise _Failure(PARSE_ERROR, f"a line may have at most {LONGEST_LINE:,} bytes")
    try:
        message = _DECODER.decode(line.decode().lstrip("\ufeff"))
    except RecursionError:
        raise _Failure(PARSE_ERROR, "the line is nested too deeply") from None
    except ValueError as error:
        raise _Failure(PARSE_ERROR, f"the line is not JSON in UTF-8: {error}") from None
    if isinstance(message, list) and len(message) > LARGEST_BATCH:
        raise _Failure(INVALID_REQUEST, f"a batch may have at most {LARGEST_BATCH:,} requests")
    return message


def _reply(number: object, **content: object) -> Json:
    return {"jsonrpc": "2.0", "id": number, **content}


def _is_id(value: object) -> bool:
    return type(value) in (str, int, type(None)) or (type(value) is float and math.isfinite(value))


def _handle(request: Any) -> Json | None:
    fields = request if isinstance(request, dict) else {}
    number, name, params = fields.get("id"), fields.get("method"), fields.get("params")
    is_call = fields.get("jsonrpc") == "2.0" and isinstance(params, dict | list | None)
    if not (is_call and _is_id(number) and isinstance(name, str)):
        message = 'a request has "jsonrpc": "2.0" and a "method", and may have "params" and an "id"'
        error = _Failure(INVALID_REQUEST, message).error
        return _reply(number if _is_id(number) else None, error=error)
    try:
        reply = _reply(number, result=_call(name, params or {}))
    except _Failure as failure:
        reply = _reply(number, error=failure.error)
    return reply if "id" in fields else None


def _call(name: str, params: Json | list[Any]) -> Json:
    if name not in METHODS:
        raise _Failure(NO_SUCH_METHOD, f"{quote(name)} is none of {', '.join(METHODS)}")
    if isinstance(params, list):
        raise _Failure(INVALID_PARAMS, "parameters go by name")
    try:  # C# sends null for an option that is not set
        return METHODS[name](**{key: value for key, value in params.items() if value is not None})
    except BullsCowsError as error:
        data: Json = {"class": type(error).__name__}
        data |= contradiction_fields(error) if isinstance(error, ContradictionError) else {}
        data |= {"line": error.line, "cause": error.cause} if error.line else {}
        raise _Failure(REFUSED, str(error), data) from None
    except Exception as error:  # the engine goes on, whatever happens to one request
        code, message = INTERNAL_ERROR, str(error)[:_LONGEST_MESSAGE] or "out of memory"
        if isinstance(error, TypeError):
            code, names = INVALID_PARAMS, inspect.signature(METHODS[name]).parameters
            message = f"{message.replace(' positional', '')} ({name} takes {', '.join(names)})"
        raise _Failure(code, message, {"class": type(error).__name__}) from None
