"""What `/openapi.json` describes. References are followed, since a schema's name is no promise."""

from release.promises import ANY, path

_BOUNDS = {
    "least": ("minimum", "exclusiveMinimum", "minLength", "minItems"),
    "most": ("maximum", "exclusiveMaximum", "maxLength", "maxItems"),
    "pattern": ("pattern",),
    "default": ("default",),
}


def surface(description):
    found, schemas = {}, description["components"]["schemas"]
    for address, operations in description["paths"].items():
        for method, operation in operations.items():
            found |= _route(f"{method.upper()} {address}", operation, schemas)
    return found


def _route(route, operation, schemas):
    found = {route: {}}
    for parameter in operation.get("parameters", []):
        name = path(route, f"{parameter['in']} {parameter['name']}")
        found |= _field(name, parameter["schema"], schemas, sent=True, needed=parameter.get("required"))
    if body := operation.get("requestBody"):
        found |= _field(path(route, "body"), _json(body), schemas, sent=True, needed=body.get("required"))
    for status, answer in operation["responses"].items():
        if status.startswith("2"):
            found |= _field(path(route, status), _json(answer), schemas, sent=False, needed=False)
    return found


def _json(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _field(name, schema, schemas, *, sent, needed):
    """`sent` is true of what a client sends, and false of what it gets."""
    forms = list(_forms(schema, schemas))
    terms = _accepted(schema, forms) if sent else {"gives": sorted({form.get("type", ANY) for form in forms})}
    found = {name: terms | ({"required" if sent else "always": True} if needed else {})}
    for form in forms:
        parts = {path(name, key): part for key, part in form.get("properties", {}).items()}
        required = {path(name, key) for key in form.get("required", [])}
        for inner, key in ((f"{name}[]", "items"), (path(name, "*"), "additionalProperties")):
            if isinstance(form.get(key), dict) and form[key]:
                parts[inner] = form[key]
        for inner, part in parts.items():
            found |= _field(inner, part, schemas, sent=sent, needed=inner in required)
    return found


def _forms(schema, schemas):
    if "$ref" in schema:
        yield from _forms(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    elif options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _forms(option, schemas)
    else:
        yield schema


def _accepted(schema, forms):
    terms = {"accepts": sorted({str(each) for form in forms for each in form.get("enum", [form.get("type", ANY)])})}
    for form in (schema, *forms):
        terms |= {term: form[key] for term, keys in _BOUNDS.items() for key in keys if key in form}
    return terms
