"""Values as short texts. Nothing here runs a learner's code, or takes an item from an iterator.

So no value is asked anything: `isinstance`, `repr`, `len` and `==` can all lead to a learner's method.
"""

import collections
import types

LONGEST = 120
CODE = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)
BRACKETS = [(list, "[", "]"), (tuple, "(", ")"), (set, "{", "}"), (frozenset, "{", "}"),
            (collections.deque, "deque([", "])"), (dict, "{", "}")]


def is_a(value, kinds):
    return issubclass(type(value), kinds)


def of_class(kind, name):
    return type.__dict__[name].__get__(kind)


def attributes(value):
    """What has been set on an object, by name."""
    for kind in of_class(type(value), "__mro__"):
        getter = of_class(kind, "__dict__").get("__dict__")
        if type(getter) is types.GetSetDescriptorType:
            found = getter.__get__(value)
            return [pair for pair in dict.items(found) if type(pair[0]) is str] if is_a(found, dict) else []
    return []


def shown(value):
    text = written(value, LONGEST, ())
    return text if len(text) <= LONGEST else text[:LONGEST - 3] + "..."


def written(value, room, around):
    """The value's text, which may break off past `room`. `around` has the ids of what it lies in."""
    kind = type(value)
    if value is None or kind is bool or kind is range:
        return repr(value)
    if issubclass(kind, int):
        return int.__repr__(value) if int.bit_length(value) < 4 * LONGEST else "<a huge number>"
    if issubclass(kind, str):
        return str.__repr__(str.__getitem__(value, slice(LONGEST)))
    for plain in (float, complex):
        if issubclass(kind, plain):
            return plain.__repr__(value)
    for container, start, end in BRACKETS:
        if issubclass(kind, container):
            if id(value) in around:
                return start + "..." + end
            if container in (set, frozenset) and not container.__len__(value):
                return "set()"
            if container is tuple and tuple.__len__(value) == 1:
                end = ",)"
            return start + items(container, value, room - len(start), around + (id(value),)) + end
    return "<%s>" % of_class(kind, "__name__")


def items(container, value, room, around):
    parts = []
    for item in dict.items(value) if container is dict else container.__iter__(value):
        if room < 0:
            parts.append("...")
            break
        if container is dict:
            parts.append("%s: %s" % (written(item[0], room, around), written(item[1], room, around)))
        else:
            parts.append(written(item, room, around))
        room -= len(parts[-1]) + 2
    return ", ".join(parts)
