"""Finds the words that describe each public name, and lists the names that have none."""

from collections.abc import Iterator

import griffe

from tools.reference.public_names import (
    MODULES,
    SPECIAL_METHODS,
    Member,
    ancestry,
    definition_of,
    exported_names,
    public_members,
)


def docstring_text(definition: griffe.Object) -> str:
    """The docstring, without any "Attributes:" section."""
    if definition.docstring is None:
        return ""
    sections = definition.docstring.parse("google")
    texts = [part.value for part in sections if isinstance(part, griffe.DocstringSectionText)]
    return "\n\n".join(texts)


def _attributes_section(cls: griffe.Class) -> dict[str, str]:
    sections = cls.docstring.parse("google") if cls.docstring else []
    return {
        attribute.name: attribute.description
        for section in sections
        if isinstance(section, griffe.DocstringSectionAttributes)
        for attribute in section.value
    }


def member_text(cls: griffe.Class, member: Member) -> str:
    """A member's docstring, or its entry under "Attributes:", in this class or in a base class."""
    for owner in ancestry(cls):
        found = owner.members.get(member.name)
        if isinstance(found, griffe.Object) and docstring_text(found):
            return docstring_text(found)
        if member.name in _attributes_section(owner):
            return _attributes_section(owner)[member.name]
    if original := aliased_method(member):
        return f"The same as `{original.name}`."
    return ""


def aliased_method(member: Member) -> griffe.Function | None:
    """The method `close`, if the member is defined as `quit = close`."""
    if isinstance(member, griffe.Function) or member.parent is None:
        return None
    return member.parent.functions.get(str(member.value))


def is_enum(cls: griffe.Class) -> bool:
    return any(str(base).endswith("Enum") for base in cls.bases)


def undocumented_names() -> Iterator[str]:
    """A field needs no docstring of its own if its class's docstring mentions it."""
    for module in MODULES:
        for name in exported_names(module):
            definition = definition_of(module, name)
            if definition is not None and not docstring_text(definition):
                yield definition.path
            if isinstance(definition, griffe.Class) and not is_enum(definition):
                yield from undocumented_members(definition)


def undocumented_members(cls: griffe.Class) -> Iterator[str]:
    class_docstrings = " ".join(map(docstring_text, ancestry(cls)))
    for name, member in public_members(cls).items():
        is_field = isinstance(member, griffe.Attribute) and "property" not in member.labels
        if name in SPECIAL_METHODS or (is_field and f"`{name}`" in class_docstrings):
            continue
        if not member_text(cls, member):
            yield member.path
