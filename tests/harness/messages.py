"""Lists the errors and warnings of the front ends that no shader in tests/diagnostics gets."""

import os
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .diagnostics import reported
from .shader import TESTS, Shader, find_shaders
from .tools import compile_shader

SOURCES = TESTS.parent / "src"
EXCUSES = TESTS / "unreached_messages.txt"
# For each folder of the source, the languages whose shaders can get its messages.
LANGUAGES = {
    "glsl": {"glsl"},
    "hlsl": {"hlsl"},
    "wgsl": {"wgsl"},
    "preprocess": {"glsl", "hlsl"},
    "front": {"glsl", "hlsl", "wgsl"},
}
# The functions that report, and the position of the message among their arguments.
REPORTERS = {
    "error_at": 3,
    "warning_at": 3,
    "fatal_at": 3,
    "glsl_error": 3,
    "hlsl_error": 3,
    "hlsl_warn": 3,
    "hlsl_refuse_if_reached": 3,
    "wgsl_error": 3,
    "wgsl_refuses": 2,
    "wgsl_reject": 1,
    "reject_number": 1,
}
PREFIXERS = {"reject_number"}  # these put words of their own before the message

STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(rf"/\*[\s\S]*?\*/|'(?:\\.|[^'\\])+'|(?P<text>{STRING}(?:\s*{STRING})*)|[(),]")
CALL = re.compile(rf"\b({'|'.join(REPORTERS)})\(")
# Parts of messages that are chosen before they are reported: a variable `fault`, or a function `NAME_fault`.
FAULT = re.compile(rf'\bfault =(?:{STRING}|[^";])*;|^static const char \*\w+_fault\([\s\S]*?^}}', re.M)
CONVERSION = re.compile(r"%[-+#\d.*]*[hlz]*([a-zA-Z])")
GLSLANG_PREFIX = re.compile(r"^('\S*' : |Linking[a-z ]*: )")
PRINTED = {"d": r"-?\d+", "u": r"\d+", "c": "."}


@dataclass(frozen=True)
class Message:
    folder: str
    place: str
    text: str  # a format of printf
    is_whole: bool

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pieces = CONVERSION.split(self.text)
        pieces[::2] = [re.escape(piece.replace("%%", "%")) for piece in pieces[::2]]
        pieces[1::2] = [PRINTED.get(letter, ".*") for letter in pieces[1::2]]
        return re.compile(f"^{''.join(pieces)}$" if self.is_whole else "".join(pieces), re.M)

    @cached_property
    def fixed_text(self) -> str:
        return CONVERSION.sub("", self.text)


def argument_span(source: str, start: int, position: int) -> tuple[int, int]:
    """Where an argument is, in the call whose first argument is at `start`."""
    depth = 0
    for token in TOKEN.finditer(source, start):
        if depth == 0 and token[0] in (",", ")"):
            if position == 0:
                return start, token.start()
            start, position = token.end(), position - 1
        depth += (token[0] == "(") - (token[0] == ")")
    raise ValueError("a call has too few arguments")


def messages_in(folder: str, path: Path) -> Iterator[Message]:
    source = path.read_text()
    spans = [
        (argument_span(source, call.end(), REPORTERS[call[1]]), call[1] not in PREFIXERS)
        for call in CALL.finditer(source)
    ]
    spans += [(fault.span(), False) for fault in FAULT.finditer(source)]
    for span, is_whole in spans:
        for token in TOKEN.finditer(source, *span):
            text = "".join(piece[1:-1] for piece in re.findall(STRING, token["text"] or ""))
            line = source.count("\n", 0, token.start()) + 1
            if " " in text:
                yield Message(
                    folder, f"{path.relative_to(TESTS.parent)}:{line}", re.sub(r"\\(.)", r"\1", text), is_whole
                )


def language_of(path: Path) -> str:
    return path.suffix[1:] if path.suffix in (".hlsl", ".wgsl") else "glsl"


def diagnostics_of(path: Path) -> set[tuple[str, str]]:
    shader = Shader(path)
    output = compile_shader(shader, shader.words("flags")).output
    texts = [each.message for each in reported(shader, output) if each.severity != "note"]
    return {(language_of(path), GLSLANG_PREFIX.sub("", text)) for text in texts}


def reached_by(language: str, diagnostic: str, messages: list[Message]) -> list[Message]:
    """If several formats fit a diagnostic, it counts for those with the most fixed text."""
    fitting = [each for each in messages if language in LANGUAGES[each.folder] and each.pattern.search(diagnostic)]
    most = max((len(each.fixed_text) for each in fitting if each.is_whole), default=0)
    return [each for each in fitting if not each.is_whole or len(each.fixed_text) == most]


def excused_texts() -> set[str]:
    return {line for line in EXCUSES.read_text().splitlines() if line and not line.startswith("# ")}


def main() -> int:
    paths = [(folder, path) for folder in LANGUAGES for path in sorted((SOURCES / folder).rglob("*.c"))]
    messages = [message for folder, path in paths for message in messages_in(folder, path)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        diagnostics = {each for some in pool.map(diagnostics_of, find_shaders(TESTS / "diagnostics")) for each in some}
    reached = {each for language, diagnostic in diagnostics for each in reached_by(language, diagnostic, messages)}
    unreached = [each for each in messages if each not in reached]
    excused = excused_texts()

    faults = [f"{each.place}: no test gets: {each.text}" for each in unreached if each.text not in excused]
    faults += [f"{EXCUSES.name}: no longer needed: {text}" for text in excused - {each.text for each in unreached}]
    for fault in faults:
        print(fault)
    for folder in LANGUAGES:
        own = [each for each in messages if each.folder == folder]
        print(f"src/{folder}: the tests get {sum(each in reached for each in own)} of {len(own)} messages")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
