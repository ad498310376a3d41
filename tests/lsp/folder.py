"""Holds spry-lsp to three promises on any folder of shaders:

  definitions   every use of a name that the shader declares leads to a declaration of that name
  renames       renaming each local variable and function leaves the stripped module byte-identical
  cuts          cutting a file off at random places, and asking about what is left, never crashes the server

A folder with a manifest, shaders.txt, is compiled as that says. Any other shader needs its stage in its name.
"""

import argparse
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlparse

from tests.lsp.client import (
    BUILD,
    HINT,
    Client,
    Json,
    RefusedError,
    ServerDiedError,
    edited,
    offset_at,
    read_as_editor,
    text_in,
)

SHADER = re.compile(r"\.(vert|tesc|tese|geom|frag|comp|task|mesh|r(gen|int|ahit|chit|miss|call)|wgsl)(\.[gh]lsl)?$")
NAME = re.compile(r"(?<![\w.])\d[\w.]*|(?P<name>[^\W\d]\w*)")
NO_NAMES = re.compile(
    r"""//[^\r\n]* | /\*.*?\*/ | "[^"\n]*"
      | \#\s*(?:version|extension|pragma|include|error)[^\r\n]* | \#\s*\w+
      | :\s*(?:register|packoffset)\s*\([^)]*\)
      | @(?:builtin|interpolate|diagnostic)\s*\([^)]*\) | @\w+ | \[\[\s*vk::\w+""",
    re.DOTALL | re.VERBOSE,
)
LAYOUT = re.compile(r"\blayout\s*\([^)]*\)")
SEMANTIC = re.compile(r"(?<=:)[ \t]*[A-Z_]\w*(?=\s*[;,){])")
FUNCTION, METHOD = 12, 6
REQUESTS = ["hover", "completion", "signatureHelp", "definition", "documentSymbol"]


@dataclass
class Score:
    tried: Counter[str] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)

    def count(self, promise: str, failure: str | None) -> None:
        self.tried[promise] += 1
        if failure:
            self.failed[promise] += 1
            print(f"{promise}: {failure}", flush=True)


def path_of(uri: str) -> Path:
    return Path(unquote(urlparse(uri).path))


def blanked(match: re.Match[str]) -> str:
    return " " * len(match[0])


def names_in(text: str, is_hlsl: bool, diagnostics: list[Json]) -> Iterator[re.Match[str]]:
    """The names in the text, without the words that mean something only in their context, or that are left out."""
    code = NO_NAMES.sub(blanked, text)
    code = LAYOUT.sub(lambda layout: re.sub(r"(?<=[(,])\s*\w+", blanked, layout[0]), code)
    if is_hlsl:
        code = SEMANTIC.sub(
            lambda word: word[0] if "?" in code[: word.start()].rsplit(";")[-1] else blanked(word), code
        )
    for region in (item["range"] for item in diagnostics if item["severity"] == HINT):
        start, end = offset_at(text, region["start"]), offset_at(text, region["end"])
        code = code[:start] + " " * (end - start) + code[end:]
    return (match for match in NAME.finditer(code) if match["name"])


@dataclass
class Shader:
    client: Client
    path: Path
    arguments: list[str]
    folder: Path
    score: Score

    def place(self, offset: int) -> str:
        line = self.client.texts[self.path].count("\n", 0, offset) + 1
        return f"{self.path.relative_to(self.folder)}:{line}"

    def compile(self) -> bytes | None:
        command = [str(BUILD / "spry"), *self.arguments, "-O0", "-g0", "-o", "-"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        return None if done.returncode else done.stdout

    def find_symbols(self, names: list[re.Match[str]]) -> list[list[int]]:
        """The offsets of each symbol's mentions. Unlike definitions, highlights never fall back on the spelling."""
        text = self.client.texts[self.path]
        symbols: list[list[int]] = []
        known: set[int] = set()
        for name in names:
            if name.start() not in known:
                highlights = self.client.ask("documentHighlight", self.path, name.start())
                symbols.append([offset_at(text, item["range"]["start"]) for item in highlights])
                known.update(symbols[-1])
        return [offsets for offsets in symbols if offsets]

    def definition_of(self, name: re.Match[str]) -> Json:
        """A location that spells the name, or None."""
        for location in self.client.ask("definition", self.path, name.start()):
            if text_in(read_as_editor(path_of(location["uri"])), location["range"]) == name[0]:
                return location
        return None

    def check_definitions(self, names: list[re.Match[str]], symbols: list[list[int]]) -> None:
        bound = {offset for offsets in symbols for offset in offsets}
        declared = {name[0] for name in names if name.start() in bound}
        for name in names:
            if name.start() in bound:
                failure = None if self.definition_of(name) else "leads to no declaration"
            elif name[0] in declared:
                failure = None if self.client.ask("hover", self.path, name.start()) else "means nothing"
                if not failure:  # It is a builtin or a swizzle of the same spelling
                    continue
            elif self.definition_of(name):
                failure = "is found only by its spelling"
            else:
                continue
            self.score.count("definitions", failure and f"{self.place(name.start())}: '{name[0]}' {failure}")

    def outlined_kinds(self) -> dict[int, int]:
        kinds: dict[int, int] = {}
        pending = self.client.ask("documentSymbol", self.path)
        while pending:
            item = pending.pop()
            kinds[offset_at(self.client.texts[self.path], item["selectionRange"]["start"])] = item["kind"]
            pending += item["children"]
        return kinds

    def is_renamed(self, name: re.Match[str], kinds: dict[int, int], module: bytes) -> bool:
        """Locals and functions are, at their definitions; but not an entry point, whose name is in the module."""
        definition = self.definition_of(name)
        text = self.client.texts[self.path]
        if not definition or path_of(definition["uri"]) != self.path:
            return False
        kind = kinds.get(offset_at(text, definition["range"]["start"]))
        if kind in (FUNCTION, METHOD):
            return name[0].encode() + b"\0" not in module and f"-fentry-point={name[0]}" not in self.arguments
        return kind is None

    def rename(self, name: re.Match[str], module: bytes) -> str | None:
        try:
            changes = self.client.ask("rename", self.path, name.start(), newName=f"{name[0]}Renamed")["changes"]
        except RefusedError as refusal:
            return str(refusal)
        originals = {uri: path_of(uri).read_bytes() for uri in changes}
        for uri, edits in changes.items():
            path_of(uri).write_bytes(edited(read_as_editor(path_of(uri)), edits).encode())
        is_same = self.compile() == module
        for uri, original in originals.items():
            path_of(uri).write_bytes(original)
        return None if is_same else "the module changes"

    def check_renames(self, names: list[re.Match[str]], symbols: list[list[int]], module: bytes) -> None:
        kinds = self.outlined_kinds()
        firsts = {offsets[0] for offsets in symbols}
        for name in names:
            if name.start() in firsts and self.is_renamed(name, kinds, module):
                failure = self.rename(name, module)
                self.score.count("renames", failure and f"{self.place(name.start())}: '{name[0]}': {failure}")

    def check_cuts(self, count: int) -> None:
        text = self.client.texts[self.path]
        chooser = random.Random(text)
        for length in sorted((chooser.randrange(len(text) + 1) for _ in range(count)), reverse=True):
            try:
                self.client.replace(self.path, length, len(self.client.texts[self.path]), "")
                for request in REQUESTS:
                    self.client.ask(request, self.path, length)
            except ServerDiedError as death:
                self.score.count("cuts", f"{self.place(length)}: after {length} characters, {death}")
                raise
            self.score.count("cuts", None)

    def check(self, cuts: int) -> None:
        module = self.compile()
        diagnostics = self.client.open(self.path)
        self.score.tried["shaders" if module else "shaders that do not compile, and are only cut"] += 1
        if module:
            is_hlsl = self.path.suffix == ".hlsl" or "-xhlsl" in self.arguments
            names = list(names_in(self.client.texts[self.path], is_hlsl, diagnostics))
            symbols = self.find_symbols(names)
            self.check_definitions(names, symbols)
            self.check_renames(names, symbols, module)
        self.check_cuts(cuts)


def commands_in(folder: Path, flags: list[str]) -> dict[Path, list[str]]:
    """Each shader's arguments. Of a manifest, this reads only lines that end with the shader and have no sets."""
    manifest = folder / "shaders.txt"
    if manifest.exists():
        lines = [shlex.split(line, comments=True) for line in manifest.read_text().splitlines()]
        return {folder / words[-1]: words for words in lines if words}
    paths = [path for path in sorted(folder.rglob("*")) if SHADER.search(path.name)]
    return {path: ["--target-env=vulkan1.3", *flags, str(path)] for path in paths}


def check_folder(original: Path, options: argparse.Namespace, score: Score) -> None:
    flags = shlex.split(options.flags)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / "shaders"
        shutil.copytree(original, folder, ignore=shutil.ignore_patterns(".git", "*.spv"), copy_function=shutil.copyfile)
        for path, arguments in list(commands_in(folder, flags).items())[:: options.every]:
            try:
                with Client(folder, {"flags": flags}) as client:
                    Shader(client, path, arguments, folder, score).check(options.cuts)
            except ServerDiedError as death:
                score.count("crashes", f"{path.relative_to(folder)}: {death}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--flags", default="", help="for the shaders of a folder with no manifest")
    parser.add_argument("--cuts", type=int, default=20, help="in each file")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="check only every Nth shader")
    options = parser.parse_args()
    score = Score()
    for folder in options.folders:
        check_folder(folder, options, score)
    for name, tried in score.tried.items():
        print(f"{tried - score.failed[name]:,} of {tried:,} {name}")
    return int(bool(score.failed) or not score.tried["definitions"])


if __name__ == "__main__":
    sys.exit(main())
