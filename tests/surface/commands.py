"""The commands, with their arguments, flags, defaults and choices."""

import enum
import typing

import typer.main

from regence.cli.app import app


def command_lines():
    return _lines_of(typer.main.get_command(app), "regence")


def _lines_of(command, name):
    yield name
    arguments = 0
    for parameter in command.params:
        if parameter.param_type_name == "option":
            spellings = parameter.opts
        else:
            arguments += 1
            spellings = [f"{parameter.name.upper()}({arguments})"]
        yield " ".join([name, *spellings, *_facts_of(parameter)])
        for choice in _choices_of(parameter):
            yield f"{name} {spellings[0]} {choice}"
    if hasattr(command, "list_commands"):
        context = command.context_class(command)
        for word in sorted(command.list_commands(context)):
            yield from _lines_of(command.get_command(context, word), f"{name} {word}")


def _facts_of(parameter):
    if parameter.default not in (None, False, ""):
        yield f"= {getattr(parameter.default, 'value', parameter.default)}"
    if parameter.envvar:
        yield f"or ${parameter.envvar}"
    if parameter.required:
        yield "required"


def _choices_of(parameter):
    annotation = parameter.type_descriptor.annotation
    if isinstance(annotation, enum.EnumType):
        return [member.value for member in annotation]
    if typing.get_origin(annotation) is typing.Literal:
        return typing.get_args(annotation)
    return ()
