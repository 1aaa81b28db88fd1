"""Checks taken from Google's own discovery files: request bodies, query parameters and field masks."""

import json
import re
from functools import cache
from importlib.resources import files

import jsonschema_rs


class Refusal(Exception):
    def __init__(self, message, status=400, reason="INVALID_ARGUMENT"):
        self.status = status
        self.body = {
            "error": {"code": status, "message": message, "status": reason, "errors": [{"reason": reason}]}
        }


def require(condition, message):
    if not condition:
        raise Refusal(message)


@cache
def discovery(api):
    return json.loads(
        (files("googleapiclient") / "discovery_cache" / "documents" / f"{api}.json").read_bytes()
    )


def _json_schema(node):
    if "$ref" in node:
        return {"$ref": f"#/definitions/{node['$ref']}"}
    schema = {key: node[key] for key in ("type", "enum") if node.get(key, "any") != "any"}
    if node.get("format") == "int32":
        schema |= {"minimum": -(2**31), "maximum": 2**31 - 1}
    if "items" in node:
        schema["items"] = _json_schema(node["items"])
    if node.get("type") == "object":
        schema["properties"] = {name: _json_schema(part) for name, part in node.get("properties", {}).items()}
        schema["additionalProperties"] = "additionalProperties" in node and _json_schema(
            node["additionalProperties"]
        )
    return schema


@cache
def _validator(api, name):
    definitions = {key: _json_schema(node) for key, node in discovery(api)["schemas"].items()}
    return jsonschema_rs.Draft7Validator({"definitions": definitions, "$ref": f"#/definitions/{name}"})


def check_call(api, resource, method, query, body, scopes):
    described = discovery(api)["resources"][resource]["methods"][method]
    if not scopes & set(described["scopes"]):
        raise Refusal("Request had insufficient authentication scopes.", 403, "PERMISSION_DENIED")
    unknown = set(query) - {*described.get("parameters", ()), *discovery(api)["parameters"]}
    require(not unknown, f"Unknown parameters {unknown}")
    if "request" in described:
        for error in _validator(api, described["request"]["$ref"]).iter_errors(body):
            raise Refusal(f"Invalid JSON payload at {error.instance_path}: {error.message[:200]}")


def field_mask(text, schema):
    """A mask such as "a.b,c(d,e)" as a tree, refused unless the schema has each field."""
    require(text, "At least one field must be listed in 'fields'.")
    root = {}
    levels = [(root, schema)]
    node, kind = levels[-1]
    for token in re.findall(r"\w+|\S", text):
        if token == "(":
            levels.append((node, kind))
        elif token == ")":
            levels.pop()
        elif token == ",":
            node, kind = levels[-1]
        elif token != ".":
            fields = discovery("sheets.v4")["schemas"].get(kind, {}).get("properties", {})
            require(token in fields, f"Invalid field: {token}")
            node, kind = node.setdefault(token, {}), fields[token].get("items", fields[token]).get("$ref")
    return root


def masked(value, mask):
    """As Google answers: only what was asked for, and no zero or empty field but a cell's value."""
    if isinstance(value, list):
        return [masked(item, mask) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {
        key: part
        for key, part in value.items()
        if (not mask or key in mask) and (part or key.endswith("Value"))
    }
    return {key: masked(part, mask.get(key, {})) for key, part in kept.items()}
