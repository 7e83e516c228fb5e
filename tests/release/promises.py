"""What a release offers, as named promises, and whether a later passgo keeps them.

A name is a path, such as "passgo.new_game > seed". Its terms say what may change:

    accepts     the types or values that it takes; there may be more later
    gives       the types that it answers with; there may be fewer later
    least/most  bounds on what it takes; they may be loosened
    pattern     a text that it takes must match this; the demand may be dropped
    required    the caller must give it; nothing that exists may newly demand one

Any other term must stay as it is.
"""

import json

STEP = " > "
ANY = "any"


def path(*steps):
    return STEP.join(steps)


def broken(promised, offered):
    """A sentence for each promise that `offered` drops or narrows."""
    faults = [
        f"{name} is gone" for name in promised if name not in offered and not _spelled_out(name, promised, offered)
    ]
    for name, terms in offered.items():
        if name in promised:
            changed = _narrowed(promised[name], terms)
            faults += [f"{name}: {term} was {promised[name].get(term)}, now {terms.get(term)}" for term in changed]
        elif terms.get("required") and name.rpartition(STEP)[0] in promised:
            faults.append(f"{name} is new, and required")
    return faults


def _spelled_out(name, promised, offered):
    """Whether an answer that was described as any keys with one type of value now has named keys of that type."""
    parent, _, key = name.rpartition(STEP)
    if key != "*" or "gives" not in promised[name]:
        return False
    fields = [
        terms for field, terms in offered.items() if field.rpartition(STEP)[0] == parent and not field.endswith("[]")
    ]
    return bool(fields) and not any(_narrowed(promised[name], terms) for terms in fields)


def _narrowed(old, new):
    return [term for term in sorted(old.keys() | new.keys()) if not _keeps(term, old.get(term), new.get(term))]


def _keeps(term, old, new):
    match term:
        case "accepts":
            return new is None or ANY in new or (old is not None and set(old) <= set(new))
        case "gives":
            return old is None or ANY in old or (new is not None and set(new) <= set(old))
        case "least":
            return new is None or (old is not None and new <= old)
        case "most":
            return new is None or (old is not None and new >= old)
        case "pattern":
            return new in (None, old)
        case "required":
            return old or not new
    return old in (None, new)


def keys_of(name, value):
    """Promises for each key of a real JSON value, and for the type that is found there."""
    if isinstance(value, dict):
        # Events, decisions and spaces have different keys for each kind.
        here = f"{name} ({value['kind']})" if isinstance(value.get("kind"), str) else name
        parts = [keys_of(path(here, _general(key)), part) for key, part in value.items()]
    elif isinstance(value, list):
        parts = [keys_of(f"{name}[]", part) for part in value]
    else:
        parts = []
    return {f"{name}: {_json_type(value)}": {}} | {key: {} for part in parts for key in part}


def _general(key):
    """Seats, spaces and cards are data, though they stand as keys."""
    return "*" if key.isdigit() or "/" in key else key


def _json_type(value):
    names = {type(None): "null", bool: "boolean", str: "string", list: "array", dict: "object"}
    return names.get(type(value), "number")


def write(file, promises):
    """One promise to a line."""
    lines = [f"{json.dumps(name)}: {json.dumps(terms)}" for name, terms in sorted(promises.items())]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def read(file):
    return json.loads(file.read_text())
