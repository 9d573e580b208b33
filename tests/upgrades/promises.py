"""All that is public, one promise a line. A release may add lines, but not drop or change one."""

import json
from importlib import import_module
from pathlib import Path

import click
import msgspec
from click.testing import CliRunner

from channels.registry import KINDS
from desk.settings import USUAL_VARIABLES, Settings
from diagnosis.report import Report
from diagnosis.rules.site import SiteFile
from service.api.docs import specification
from service.cli import main
from tests.desk.support import OUT_OF_MEMORY, rules

SNAPSHOTS = Path(__file__).with_name("snapshots")
_BOUNDS = ("const", "format", "minimum", "exclusiveMinimum", "maximum", "minLength", "maxLength")
_BOUNDS += ("minItems", "pattern")
_INTERNAL = (".options", ".variables")


def stored(name):
    path = SNAPSHOTS / f"{name}.txt"
    return set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()


def described(name, schema, *, is_input, inlined=None):
    """A JSON schema as lines. An input's demands share a line, since adding one is a break."""

    def inner(name, schema):
        return described(name, schema, is_input=is_input, inlined=inlined)

    branches = _branches(schema, inlined or {})
    yield f"{name}: {' or '.join(sorted({_kind(branch) for branch in branches}))}"
    if is_input and schema.get("default") not in (None, [], (), {}, ""):
        yield f"{name} defaults to {json.dumps(schema['default'])}"
    for branch in branches:
        yield from (f"{name} may be {json.dumps(value)}" for value in branch.get("enum", ()))
        required = branch.get("required", [])
        if is_input and "properties" in branch:
            yield f"{name} requires {', '.join(sorted(required)) or 'nothing'}"
        for key, field in branch.get("properties", {}).items():
            yield from inner(f"{name}.{key}{'' if is_input or key in required else '?'}", field)
        for suffix, key in (("[]", "items"), (".*", "additionalProperties")):
            if isinstance(branch.get(key), dict):
                yield from inner(name + suffix, branch[key])


def _branches(schema, inlined):
    """The names of Python's classes are not public, so their definitions stand in for them."""
    schema = inlined.get(schema.get("$ref", "").rpartition("/")[2], schema)
    if "allOf" in schema:
        return [*schema["allOf"], {**schema, "required": list(schema["properties"])}]
    if "anyOf" in schema:
        return [branch for each in schema["anyOf"] for branch in _branches(each, inlined)]
    return [schema]


def _kind(schema):
    kind = schema.get("type") or schema.get("$ref", "").rpartition("/")[2]
    kind = kind or ("enum" if "enum" in schema else "object" if "properties" in schema else "any")
    bounds = (f"{key}={schema[key]}" for key in _BOUNDS if key in schema)
    return " ".join([kind if isinstance(kind, str) else " or ".join(kind), *bounds])


def _accepted_by(name, kind):
    schema = msgspec.json.schema(kind, schema_hook=lambda _path: {"type": "string"})
    return described(name, schema, is_input=True, inlined=schema["$defs"])


def _resolved(item):
    if "$ref" not in item:
        return item
    *_, section, name = item["$ref"].split("/")
    return specification()["components"][section][name]


def _operation(name, operation, shared):
    scopes = [scope for each in operation["security"] for scope in each["token"]]
    yield f"{name} is {operation['operationId']}, and needs {', '.join(scopes) or 'no token'}"
    parameters = [_resolved(it) for it in (*shared, *operation.get("parameters", ()))]
    body = _resolved(operation.get("requestBody", {}))
    required = [it["name"] for it in parameters if it.get("required")]
    required += ["a body"] if body.get("required") else []
    yield f"{name} requires {', '.join(required) or 'nothing'}"
    for it in parameters:
        yield from described(f"{name} {it['in']} {it['name']}", it["schema"], is_input=True)
    for media, content in body.get("content", {}).items():
        yield from described(f"{name} takes {media}", content.get("schema", {}), is_input=True)
    for status, answer in operation["responses"].items():
        gives, answer = f"{name} gives {status}", _resolved(answer)
        yield from (f"{gives} with {header}" for header in answer.get("headers", ()))
        for media, content in answer.get("content", {"nothing": {}}).items():
            yield from described(f"{gives} {media}", content.get("schema", {}), is_input=False)


def _schemas(*, of_report):
    in_report = msgspec.json.schema_components([Report])[1]
    for name, schema in specification()["components"]["schemas"].items():
        if (name in in_report) == of_report:
            yield from described(name, schema, is_input=name.startswith("New"))


def api():
    for path, item in specification()["paths"].items():
        for method in item.keys() - {"parameters"}:
            shared = item.get("parameters", ())
            yield from _operation(f"{method.upper()} {path}", item[method], shared)
    yield from _schemas(of_report=False)


def report():
    yield f"Report.schema is {Report.schema}"
    yield from _schemas(of_report=True)


def settings():
    for line in _accepted_by("settings", Settings):
        if not any(f"settings.channels.*{key}" in line for key in _INTERNAL):
            yield line
    yield from (f"${variable} sets {key}" for variable, key in USUAL_VARIABLES.items())
    for kind, place in KINDS.items():
        module, name = place.split(":")
        yield from _accepted_by(f"channel {kind}", getattr(import_module(module), name).Settings)


def _command(name, command):
    context = click.Context(command)
    required = [it.human_readable_name for it in command.params if it.required]
    yield f"{name} requires {', '.join(required) or 'nothing'}"
    arguments = [it for it in command.params if isinstance(it, click.Argument)]
    for position, it in enumerate(arguments, 1):
        yield f"{name} argument {position}: {'many' if it.nargs < 0 else 'one'}"
    for it in command.params:
        about = it.to_info_dict()
        for flag in (*it.opts, *it.secondary_opts) if isinstance(it, click.Option) else ():
            kind = "flag" if it.is_flag else about["type"]["name"]
            yield f"{name} {flag}: {kind}{', repeatable' * it.multiple}"
            yield from (f"{name} {flag} may be {x}" for x in about["type"].get("choices", ()))
            if about["default"]:
                yield f"{name} {flag} defaults to {json.dumps(about['default'])}"
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _command(f"{name} {child}", command.get_command(context, child))


def command_line():
    yield from _command("condor-desk", main)
    for arguments in (["diagnose", "-"], ["extract", "-"], ["rules", "list"]):
        printed = CliRunner().invoke(main, [*arguments, "--json"], OUT_OF_MEMORY).stdout
        for key in json.loads(printed.splitlines()[0]):
            yield f"condor-desk {' '.join(arguments).removesuffix(' -')} --json prints {key}"


def rule_format():
    yield from _accepted_by("file", SiteFile)


def cause_ids():
    yield from (f"category {name}" for name in rules().categories)
    yield from (f"cause {id}" for id in rules().causes)


PROMISES = {
    "api": api,
    "report": report,
    "settings": settings,
    "command-line": command_line,
    "rule-format": rule_format,
    "cause-ids": cause_ids,
}
