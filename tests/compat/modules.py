"""Compares one of our modules with python-chess's, from outside."""

import inspect


def assert_same_names(theirs, ours, older_parameters=(), private_methods=True):
    """All that their module defines is in ours. `older_parameters` are those of release 1.11."""

    def parameters(function):
        return [
            (each.name, each.kind, "any" if callable(each.default) else each.default)
            for each in inspect.signature(function).parameters.values()
            if each.name not in older_parameters
        ]

    for name, value in vars(theirs).items():
        is_own = name.isupper() or getattr(value, "__module__", None) == theirs.__name__
        if name.startswith("_") or inspect.ismodule(value) or not is_own:
            continue
        our_value = getattr(ours, name)
        if inspect.isfunction(value):
            assert parameters(our_value) == parameters(value), name
        elif inspect.isclass(value):
            for member in vars(value):
                if not private_methods and member.startswith("_") and not member.endswith("__"):
                    continue
                method = getattr(value, member)
                if inspect.isfunction(method) or inspect.ismethod(method):
                    assert parameters(getattr(our_value, member)) == parameters(method), member
                elif not member.startswith("_"):
                    assert hasattr(our_value, member), member
        else:
            assert type(our_value) is type(value), name
