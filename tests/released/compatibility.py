"""What in a new reply or OpenAPI document would break a client that was written against an old one."""

_PROSE = {"description", "summary", "example", "examples", "info", "tags"}
_FLOORS = {"minimum", "minLength", "minItems"}
_CEILINGS = {"maximum", "maxLength", "maxItems"}
_DEMANDS = {*_FLOORS, *_CEILINGS, "pattern", "format", "uniqueItems", "enum", "required"}


def narrowed(now, then):
    """A reply without the fields that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: narrowed(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def breaks(old, new, path="", is_input=False):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield f"{path} changed"
        return
    is_input = is_input or old.get("additionalProperties") is False or "in" in old
    if path.endswith("/properties"):
        for name in old:
            yield from breaks(old[name], new.get(name), f"{path}/{name}", is_input)
        return
    if is_input:
        yield from (f"{path} now demands {key}" for key in _DEMANDS & new.keys() - old.keys())
    for key in old.keys() - _PROSE:
        if key in new:
            yield from _compare(key, old[key], new[key], f"{path}/{key}", is_input)
        elif not (is_input and key in _DEMANDS):
            yield f"{path}/{key} is gone"


def _compare(key, old, new, path, is_input):
    if key == "parameters":
        before, after = ({each["name"]: each for each in side} for side in (old, new))
        yield from breaks(before, after, path)
        yield from (
            f"{path}/{name} is new and required" for name in after.keys() - before.keys() if after[name]["required"]
        )
    elif not isinstance(old, dict) and (kept := _is_kept(key, old, new, is_input)) is not None:
        yield from [] if kept else [f"{path} changed"]
    else:
        yield from breaks(old, new, path, is_input)


def _is_kept(key, old, new, is_input):
    if key in _FLOORS or key in _CEILINGS:
        return new <= old if key in _FLOORS else new >= old
    if key in ("enum", "oneOf", "anyOf") or key == ("type" if is_input else "required"):
        return _within(old, new)
    return _within(new, old) if key in ("type", "required") else None


def _within(some, others):
    some, others = (each if isinstance(each, list) else [each] for each in (some, others))
    return all(each in others for each in some)
