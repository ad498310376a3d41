"""The rules of Metal that C++ for OpenCL does not have. Each function yields what breaks them."""

import re
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from .dialect import without_comments
from .outline import Declaration
from .tables import ATTRIBUTES, FORBIDDEN_WORDS, FUNCTION_STAGES, INDEX_LIMITS, NEWER_FORMS, QUALIFIERS


def word_faults(text: str, version: int, is_ios: bool) -> Iterator[str]:
    text = without_comments(text)
    if found := re.search(FORBIDDEN_WORDS, text):
        yield f"Metal has no '{found[0]}'"
    for pattern, on_macos, on_ios in NEWER_FORMS:
        needed = on_ios if is_ios else on_macos
        if version < needed and (found := re.search(rf"\b(?:{pattern})", text)):
            yield f"'{found[0]}' needs Metal {needed / 100}"


def _variable_faults(unit: Declaration) -> Iterator[str]:
    for variable in unit.parts_of("VarDecl"):
        if "constant" not in variable.attributes and "constexpr" not in variable.words:
            yield f"'{variable.name}' is at program scope, and not in the constant address space"
    for function in unit.parts_of("FunctionDecl"):
        for variable in function.walk():
            if variable.kind == "VarDecl" and "static" in variable.words:
                yield f"'{variable.name}' is a static variable of a function"
        for each in function.walk():
            if "__generic" in each.type:
                yield f"a pointer or reference in '{function.name}' has no address space"
    for structure in unit.parts_of("CXXRecordDecl"):
        if any("__generic" in member.type for member in structure.parts_of("FieldDecl")):
            yield f"a pointer or reference in '{structure.name}' has no address space"


def _call_faults(unit: Declaration) -> Iterator[str]:
    functions = {each.address: each for each in unit.parts_of("FunctionDecl")}
    calls = {at: {k: v for part in each.walk() for k, v in part.calls.items()} for at, each in functions.items()}
    try:
        callees_first = list(TopologicalSorter(calls).static_order())
    except CycleError as cycle:
        yield f"'{functions[cycle.args[1][0]].name}' is recursive"
        return
    reached: dict[str, set[str]] = {}  # by function: the names of the library's that it comes to call
    for address in filter(functions.__contains__, callees_first):
        function = functions[address]
        reached[address] = {each for at, name in calls[address].items() for each in reached.get(at, {name})}
        if any(functions[at].stage for at in calls[address] if at in functions):
            yield f"'{function.name}' calls an entry point"
        for name in reached[address] & FUNCTION_STAGES.keys():
            if function.stage and function.stage not in FUNCTION_STAGES[name]:
                yield f"a {function.stage} function cannot call '{name}'"


def _attribute_faults(declaration: Declaration, places: set[str]) -> Iterator[str]:
    for name in declaration.attributes:
        if name not in ATTRIBUTES:
            yield f"Metal has no attribute '{name}'"
        elif not places & set(ATTRIBUTES[name][0].split()):
            yield f"'{declaration.name}' is no place for the attribute '{name}'"
        elif not re.fullmatch(ATTRIBUTES[name][1], declaration.plain_type):
            yield f"the attribute '{name}' cannot have the type '{declaration.plain_type}'"


def _slots(declaration: Declaration) -> Iterator[tuple[str, str]]:
    """What it takes up, which nothing else beside it may."""
    counted = re.search(r"^array<.*, (\d+)>$|\[(\d+)\]$", declaration.plain_type)
    count = int(counted[1] or counted[2]) if counted else 1
    for name, argument in declaration.attributes.items():
        if name == "color":
            yield name, argument + " of the second source" * (declaration.attributes.get("index") == "1")
        elif name in INDEX_LIMITS:
            yield from ((name, str(int(argument) + i)) for i in range(count))
        elif name not in QUALIFIERS:
            yield name, argument


def _list_faults(declarations: list[Declaration], places: set[str]) -> Iterator[str]:
    for each in declarations:
        yield from _attribute_faults(each, places)
        if not each.attributes.keys() - QUALIFIERS:
            yield f"'{each.name}' needs an attribute"
    for (name, argument), count in Counter(slot for each in declarations for slot in _slots(each)).items():
        if count > 1:
            yield f"{name}({argument}) is used twice"
        if name in INDEX_LIMITS and int(argument.split()[0]) >= INDEX_LIMITS[name]:
            yield f"{name}({argument}) is out of range"


def _entry_point_faults(function: Declaration, structures: dict[str, list[Declaration]]) -> Iterator[str]:
    stage, parameters = function.stage, function.parts_of("ParmVarDecl")
    result = function.plain_type.split(" (")[0]
    yield from _attribute_faults(function, {f"{stage}.function"})
    yield from _list_faults(parameters, {f"{stage}.parameter", "parameter"})
    for parameter in parameters:
        if "stage_in" in parameter.attributes:
            members = structures.get(parameter.plain_type, [])
            yield from _list_faults(members, {f"{stage}.input"})
            if not members:
                yield "stage_in needs a structure with members"
    if stage == "kernel" or result in ("void", "float4"):
        return
    outputs = structures.get(result, [])
    yield from _list_faults(outputs, {f"{stage}.output"})
    if not outputs or (stage == "vertex" and not any("position" in each.attributes for each in outputs)):
        yield f"a {stage} function cannot return '{result}'"
    if "early_fragment_tests" in function.attributes and any("depth" in each.attributes for each in outputs):
        yield "a function with early fragment tests cannot give a depth"


def declaration_faults(unit: Declaration) -> Iterator[str]:
    yield from _variable_faults(unit)
    yield from _call_faults(unit)
    structures = {each.name: each.parts_of("FieldDecl") for each in unit.parts_of("CXXRecordDecl")}
    for members in structures.values():
        if any("id" in member.attributes for member in members):
            yield from _list_faults(members, {"argument"})
            ids = [int(member.attributes.get("id", 0)) for member in members]
            if ids != sorted(ids):
                yield "the ids of an argument buffer must rise"
    for variable in unit.parts_of("VarDecl"):
        yield from _attribute_faults(variable, {"global"})
    yield from _list_faults([each for each in unit.parts if "function_constant" in each.attributes], {"global"})
    for function in unit.parts_of("FunctionDecl"):
        if function.stage:
            yield from _entry_point_faults(function, structures)
        for each in function.walk():
            if not function.stage or each.kind == "VarDecl":
                yield from _attribute_faults(each, set())
