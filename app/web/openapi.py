"""The OpenAPI document, built from the calculators' own forms and examples."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib.metadata import version
from typing import Any

from app.calculators import BY_SLUG, CALCULATORS
from app.calculators.calculator import Calculator, evaluate
from app.forms.choices import ChoiceField
from app.forms.column import Column
from app.forms.fields import QueryField
from app.forms.form import QueryForm
from app.forms.number_fields import NumberField, OpponentField, OwnRatingField, PointsField, WholeNumberField
from app.i18n.languages import ENGLISH, use_language
from app.importing.form import ImportForm

Schema = dict[str, Any]

_ERRORS = {"$ref": "#/components/responses/errors"}
_TEXT = {"type": "string"}


def _value_schema(field: QueryField[Any]) -> Schema:
    if isinstance(field, Column):
        # A cell may be empty, so a column holds text.
        cell = field.cell
        return {**_TEXT, "enum": [*cell.choices.tokens, ""]} if isinstance(cell, ChoiceField) else dict(_TEXT)
    if isinstance(field, ChoiceField):
        return {**_TEXT, "enum": field.choices.tokens}
    if isinstance(field, NumberField) and not isinstance(field, OwnRatingField | OpponentField):
        steps = {"multipleOf": 0.5} if isinstance(field, PointsField) else {}
        kind = "integer" if isinstance(field, WholeNumberField) else "number"
        return {"type": kind, "minimum": field.flags.min, "maximum": field.flags.max, **steps}
    return {**_TEXT, "contentMediaType": "application/octet-stream"} if field.name == "file" else dict(_TEXT)


def _schema(field: QueryField[Any]) -> Schema:
    schema = _value_schema(field)
    if field.default is not None and not callable(field.default):
        schema["default"] = field.default if "minimum" in schema else field.write(field.default)
    return {"type": "array", "items": schema} if isinstance(field, Column) else schema


def _description(field: QueryField[Any]) -> str:
    rows = "One for each row, in order." if isinstance(field, Column) else ""
    return " ".join(filter(None, [f"{field.label.text}.", str(field.advice), str(field.description), rows]))


def _shape(samples: Sequence[object]) -> Schema:
    """What some results have in common. Anything in a result may also be null."""
    given = [sample for sample in samples if sample is not None]
    if given and all(isinstance(sample, Mapping) for sample in given):
        maps: list[Any] = given
        keys = dict.fromkeys(key for sample in maps for key in sample)
        return {
            "type": ["object", "null"],
            "properties": {key: _shape([each.get(key) for each in maps]) for key in keys},
        }
    if given and all(isinstance(sample, list | tuple) for sample in given):
        lists: list[Any] = given
        return {"type": ["array", "null"], "items": _shape([item for sample in lists for item in sample])}
    names = {bool: "boolean", str: "string", int: "number", float: "number", Fraction: "number"}
    found = {next(name for kind, name in names.items() if isinstance(sample, kind)) for sample in given}
    return {"type": [*sorted(found), "null"]} if found else {}


def _answer(result: Schema) -> Schema:
    body = {"type": "object", "required": ["result", "url"], "properties": {"result": result, "url": _shape(["link"])}}
    return {"description": "The result, and a link to its page.", "content": {"application/json": {"schema": body}}}


def _operations(name: str, summary: str, form: QueryForm, answer: Schema, methods: Iterable[str]) -> Schema:
    fields = list(form)
    in_query = [
        {
            "name": each.name,
            "in": "query",
            "required": bool(each.flags.required),
            "description": _description(each),
            "schema": _schema(each),
        }
        for each in fields
        if each.name not in ("text", "file")
    ]
    body = {
        "type": "object",
        "properties": {each.name: {**_schema(each), "description": str(each.label.text)} for each in fields},
    }
    inputs: dict[str, Schema] = {
        "get": {"parameters": in_query},
        "post": {"requestBody": {"content": {"multipart/form-data": {"schema": body}}}},
    }
    errors = _ERRORS if "application/json" in answer["content"] else {**answer, "description": "A table of errors."}
    return {
        method: {
            "operationId": f"{method}-{name}",
            "summary": summary,
            **inputs[method],
            "responses": {"200": answer, "4XX": errors},
        }
        for method in methods
    }


def _calculator_paths(calculator: Calculator[Any, Any]) -> Schema:
    results = [calculator.json(evaluate(calculator, example.args).result) for example in calculator.examples]
    table = {"description": "The result's table.", "content": {"text/csv": {"schema": _TEXT}}}
    methods = ("get", "post") if calculator.takes_uploads else ("get",)
    return {
        f"/{calculator.slug}.{view}": _operations(
            f"{calculator.slug}-{view}", str(calculator.summary), calculator.form(None), answer, methods
        )
        for view, answer in (("json", _answer(_shape(results))), ("csv", table))
    }


@cache
@use_language(ENGLISH)
def document() -> Schema:
    """The document is for programmers, so it is in English under every prefix."""
    paths = {path: item for calculator in CALCULATORS for path, item in _calculator_paths(calculator).items()}
    imported = {
        "layout": "",
        "player": "",
        "rating": 0,
        "games": [{"opp": 0, "res": ""}],
        "players": [""],
        "warnings": [""],
    }
    summary = "One player’s games, read from pasted text or a file."
    paths["/import.json"] = _operations(
        "import", summary, ImportForm(None, BY_SLUG), _answer(_shape([imported])), ["post"]
    )
    messages = {"type": "object", "additionalProperties": {"type": "array", "items": _TEXT}}
    errors = {"type": "object", "required": ["errors"], "properties": {"errors": messages}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Halfpoint", "version": version("halfpoint"), "description": "Chess calculators."},
        "paths": paths,
        "components": {
            "responses": {
                "errors": {
                    "description": "What is wrong, by parameter.",
                    "content": {"application/json": {"schema": errors}},
                }
            }
        },
    }
