"""Writes the pages' types from the wire's: `python -m tests.wire.typescript`."""

import json
from pathlib import Path
from typing import Literal, get_args, get_origin

from msgspec import inspect

from spyhost.game import actions, outcomes, refusal, settings, setup
from spyhost.wire import answers, bodies, pushes, recap, requests, talk, view

TARGET = Path(__file__).parents[2] / "spyhost" / "static" / "shared" / "wire.d.ts"
HEADER = "// Generated from spyhost/wire by `python -m tests.wire.typescript`. Do not edit."
UNIONS = {
    "Request": requests.Request,
    "Push": pushes.Push,
    "Answer": answers.Answer,
    "Result": view.Result,
}
# Each named set of strings, such as Phase, by its members.
CHOICES = {
    frozenset(get_args(value)): name
    for module in (refusal, settings, setup, actions, outcomes, talk, view, recap, pushes, bodies)
    for name, value in vars(module).items()
    if get_origin(value) is Literal
}
RECORDS = (inspect.StructType, inspect.DataclassType)


def parts(shape):
    """The types that this one is made of."""
    match shape:
        case inspect.StructType() | inspect.DataclassType():
            return [field.type for field in shape.fields]
        case inspect.UnionType():
            return shape.types
        case inspect.TupleType():
            return shape.item_types
        case inspect.CollectionType():
            return [shape.item_type]
        case inspect.DictType():
            return [shape.key_type, shape.value_type]
    return []


def everything():
    """Every type on the wire, at any depth."""
    roots = [kind for union in (*UNIONS.values(), bodies.Body) for kind in get_args(union)]
    shapes = list(inspect.multi_type_info(roots))
    for shape in shapes:
        shapes += parts(shape)
    return shapes


def records():
    return {name_of(shape.cls): shape for shape in everything() if isinstance(shape, RECORDS)}


def name_of(kind):
    return kind.__name__ + ("Request" if issubclass(kind, requests.Message) else "")


def spelled(shape):
    match shape:
        case inspect.StructType() | inspect.DataclassType():
            return name_of(shape.cls)
        case inspect.LiteralType():
            return CHOICES.get(frozenset(shape.values)) or either(shape.values)
        case inspect.UnionType():
            return " | ".join(map(spelled, shape.types))
        case inspect.TupleType():
            return f"[{', '.join(map(spelled, shape.item_types))}]"
        case inspect.CollectionType():
            return f"Array<{spelled(shape.item_type)}>"
        case inspect.DictType():
            return f"Record<{spelled(shape.key_type)}, {spelled(shape.value_type)}>"
    return {
        inspect.StrType: "string",
        inspect.IntType: "number",
        inspect.FloatType: "number",
        inspect.BoolType: "boolean",
        inspect.NoneType: "null",
        inspect.AnyType: "unknown",
        inspect.RawType: "Push | Answer",
    }[type(shape)]


def either(values):
    return " | ".join(map(json.dumps, sorted(values)))


def interface(name, shape):
    lines = [f"export interface {name} {{"]
    if getattr(shape, "tag", None):
        lines.append(f"  {shape.tag_field}: {json.dumps(shape.tag)};")
    is_sent_whole = shape.cls is view.Settings
    for field in shape.fields:
        mark = "" if field.required or is_sent_whole else "?"
        lines.append(f"  {field.name}{mark}: {spelled(field.type)};")
    return "\n".join([*lines, "}"])


def declarations():
    choices = [f"export type {name} = {either(values)};" for values, name in CHOICES.items()]
    unions = [
        f"export type {name} ="
        + "".join(f"\n  | {name_of(kind)}" for kind in get_args(union))
        + ";"
        for name, union in UNIONS.items()
    ]
    interfaces = [interface(*record) for record in records().items()]
    return "\n\n".join([HEADER, *choices, *unions, *interfaces]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
