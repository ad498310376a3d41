"""Turns the syntax that only Metal has into C++ for OpenCL. Lines keep their numbers."""

import re
from collections.abc import Iterator, Mapping

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.S)
ATTRIBUTES = re.compile(r"\[\[(?!clang::|maybe_unused)(.*?)\]\]")
FUNCTION_CONSTANT = re.compile(r"constant (\w+) (\w+) (\[\[function_constant\((\d+)\)\]\]);")
PROGRAM_SCOPE = re.compile(r"^((?:\w+ )*?)constant (?=[^(;={\n]*(?:[=;{]|\[\[))", re.M)
METHOD = re.compile(
    r"^([ \t]*(?:constexpr )?)([\w &*]+?)( operator ?\[\] ?\([^)]*\) (?:const )?)(\w+)(\s*\{[^}]*\})", re.M
)
BRANCH = " stand_in::Branch() ="


def without_comments(text: str) -> str:
    return COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _annotations(found: re.Match[str]) -> str:
    names = re.findall(r"\w+(?:\([^)]*\))?", found[1])
    return "[[" + ", ".join(f'clang::annotate("{name}")' for name in names) + "]]"


def _method(found: re.Match[str]) -> str:
    """OpenCL's temporaries have no address space, and its methods cannot have the one that stands for `constant`."""
    start, result, head, space, body = found.groups()
    if space == "constant":
        return f"{start}{result}{head}__generic &{body.replace('return ', f'return ({result})')}"
    method = f"{start}{result}{head}{space} &{body}"
    return method + f"{start}{result}{head}thread &&{' '.join(body.split())}" * (space == "thread")


def _program_scope(found: re.Match[str]) -> str:
    before = found.string[: found.start()]
    if before.count("{") > before.count("}"):
        return found[0]
    return f'[[clang::annotate("constant")]] {found[1]}const __global '


def _marked_branches(text: str) -> Iterator[str]:
    open_choices = 0
    for piece in re.split(r"(::|[?:])", text):
        starts_branch = piece == "?" or (piece == ":" and open_choices > 0)
        if starts_branch:
            open_choices += 1 if piece == "?" else -1
        yield piece + BRANCH * starts_branch


def _with_function_constants(text: str, words: Mapping[int, int]) -> str:
    for declaration, kind, name, attribute, index in [
        (each[0], *each.groups()) for each in FUNCTION_CONSTANT.finditer(text)
    ]:
        word = words.get(int(index))
        value = f"as_type<float>({word or 0}u)" if kind == "float" else f"{word or 0}u"
        text = text.replace(
            declaration, f"constant {kind} {name} {attribute} = stand_in::at_run_time({kind}({value}));"
        )
        is_defined = f"stand_in::at_run_time({str(word is not None).lower()})"
        text = text.replace(f"is_function_constant_defined({name})", is_defined)
    return text


def as_opencl(text: str, constants: Mapping[int, int]) -> str:
    """`constants` has the words of the function constants that are set, by index."""
    text = _with_function_constants(without_comments(text), constants)
    text = re.sub(r"^#(include <(metal_|simd/)|pragma METAL).*", "", text, flags=re.M)
    text = re.sub(r"\bcoherent device\b", "device", text)
    text = "".join(_marked_branches(METHOD.sub(_method, text)))
    return ATTRIBUTES.sub(_annotations, PROGRAM_SCOPE.sub(_program_scope, text))
