"""glslang's lists of builtin symbols, and a use of each in GLSL."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from .jobs import NO_TARGET, OPENGL, REFERENCE

QUALIFIERS = (
    r"\b(global|temp|const|in|out|inout|uniform|smooth|flat|patch|[a-z]+p|"
    r"readonly|writeonly|\w*coherent|volatile|nontemporal)\s+"
)
ROW = re.compile(r"(?P<name>\w+): +(?P<type>.*?)(?: (?P=name)\((?P<parameters>.*)\))?(?: <(?P<extensions>[\w,]+)>)?")
# The start of a vector's or matrix's name, and the extension that brings the scalar.
SIZED_TYPES = "GL_EXT_shader_explicit_arithmetic_types"
SCALARS = {
    "float": ("", ""),
    "double": ("d", ""),
    "int": ("i", ""),
    "uint": ("u", ""),
    "bool": ("b", ""),
    "float16_t": ("f16", f"{SIZED_TYPES}_float16"),
    **{
        f"{sign}int{bits}_t": (f"{sign or 'i'}{bits}", f"{SIZED_TYPES}_int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 64)
    },
    "bfloat16_t": ("bf16", "GL_EXT_bfloat16"),
    "floate4m3_t": ("fe4m3", "GL_EXT_float_e4m3"),
    "floate5m2_t": ("fe5m2", "GL_EXT_float_e5m2"),
}
RESOURCE = re.compile(r"(i|u|i64|u64)?(sampler|image|texture|subpassInput)\w*|atomic_uint|accelerationStructure\w+")
OBJECTS = {"rayQueryEXT", "hitObjectNV", "hitObjectEXT", "void"}
IMAGE_FORMATS = {"": "r32f", "i": "r32i", "u": "r32ui", "i64": "r64i", "u64": "r64ui"}


@dataclass(frozen=True)
class Context:
    version: str
    stage: str
    target: str


@dataclass(frozen=True)
class Symbol:
    name: str
    type: str  # a function's result; empty if it has no plain spelling
    parameters: tuple[str, ...] | None  # None for a variable or a constant
    type_extensions: frozenset[str]
    extensions: tuple[str, ...]  # any one of them provides it


def spelled(description: str) -> tuple[str, str] | None:
    """A type as GLSL writes it, and the extension that it needs; None for one with parameters or members."""
    if found := re.fullmatch(r"(\d+)-element array of (.*)", description):
        element = spelled(found[2])
        return element and (f"{element[0]}[{found[1]}]", element[1])
    found = re.fullmatch(r"(?:(\d)-component vector of |(\d)X(\d) matrix of )?(\w+)", description)
    if not found:
        return None
    size, columns, rows, word = found.groups()
    if word not in SCALARS:
        extension = "GL_EXT_shader_image_int64" if "64image" in word else ""
        return (word, extension) if not size and (RESOURCE.fullmatch(word) or word in OBJECTS) else None
    prefix, extension = SCALARS[word]
    if columns:
        return f"{prefix}mat{columns}{'' if rows == columns else f'x{rows}'}", extension
    return f"{prefix}vec{size}" if size else word, extension


def read_symbol(row: re.Match[str]) -> Symbol | None:
    extensions = tuple(filter(None, (row["extensions"] or "").split(",")))
    result = spelled(re.sub(QUALIFIERS, "", row["type"]))
    if row["parameters"] is None:
        return Symbol(row["name"], result[0] if result else "", None, frozenset(), extensions)
    # Each parameter ends with a space and its name, which may be empty.
    described = [
        re.sub(QUALIFIERS, "", part).lstrip().rpartition(" ")[0] for part in row["parameters"].split(",") if part
    ]
    types = [found for description in described if (found := spelled(description))]
    if not result or len(types) < len(described):
        return None
    needed = frozenset(extension for _, extension in (result, *types) if extension)
    return Symbol(row["name"], result[0], tuple(name for name, _ in types), needed, extensions)


def list_symbols(context: Context) -> Iterator[Symbol]:
    client = {NO_TARGET: [], OPENGL: ["-G"]}.get(context.target, ["--target-env", context.target])
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"a.{context.stage}")
        source.write_text(f"#version {context.version}\nvoid main() {{}}\n")
        command = [str(REFERENCE / "bin/glslang"), *client, "--dump-builtin-symbols", source.name]
        listing = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout
    for line in listing.splitlines():
        if line.startswith("gl_TextureFootprint"):  # these are types
            continue
        if (row := ROW.fullmatch(line.rstrip())) and (symbol := read_symbol(row)):
            yield symbol
        elif member := re.match(r"(gl_\w+): +anon member", line):
            yield Symbol(member[1], "", None, frozenset(), ())


@dataclass(frozen=True)
class Use:
    symbol: Symbol
    extensions: frozenset[str]
    is_constrained: bool = False  # it passes constants, and first a place in a buffer or an input
    writes: bool = False  # to a variable

    def with_extension(self, extension: str) -> "Use":
        return replace(self, extensions=self.extensions | {extension})

    def _argument(self, position: int, name: str, binding: int, precision: str) -> tuple[str, str, str]:
        """Its declarations outside main and inside, and its spelling."""
        kind = (self.symbol.parameters or ())[position]
        if resource := RESOURCE.fullmatch(kind):
            layout = {
                "image": IMAGE_FORMATS[resource[1] or ""],
                "subpassInput": f"input_attachment_index = {binding}",
            }.get(resource[2], "")
            layout = "binding = 0" if kind == "atomic_uint" else layout
            prefix = f"layout({layout}) " if layout else ""
            return f"{prefix}uniform {'' if 'Structure' in kind else precision}{kind} {name};", "", name
        if self.is_constrained and position == 0 and self.symbol.name.startswith("atomic"):
            return f"buffer B{name} {{ {kind} {name}; }};", "", name
        if self.is_constrained and position == 0 and self.symbol.name.startswith("interpolate"):
            return f"in {kind} {name};", "", name
        if self.is_constrained and position and re.fullmatch(r"int|uint|bool|ivec\d", kind):
            is_first_number = kind not in (self.symbol.parameters or ())[1:position]
            return "", "", f"{kind}({int(is_first_number)})"
        if self.is_constrained and kind == "ivec2[4]":
            return "", "", f"{kind}({', '.join(['ivec2(1)'] * 4)})"
        return "", f"{kind} {name};", name

    def lines(self, number: int, precision: str, receiver: str) -> tuple[str, str]:
        """A line of globals, and a statement that gives the value to `receiver`, which has a {} for its type."""
        symbol = self.symbol
        if symbol.parameters is None:
            value, outside, inside = symbol.name, "", ""
        else:
            parts = [self._argument(i, f"a{number}_{i}", number, precision) for i in range(len(symbol.parameters))]
            outside, inside = (" ".join(filter(None, (part[which] for part in parts))) for which in (0, 1))
            value = f"{symbol.name}({', '.join(part[2] for part in parts)})"
        if self.writes:
            return outside, f"{{ {symbol.type} v; {value} = v; }}"
        return outside, f"{{ {inside} {'' if symbol.type in ('', 'void') else receiver.format(symbol.type)}{value}; }}"


def uses_of(symbol: Symbol) -> Iterator[Use]:
    """With none of its extensions, and with each."""
    plain = Use(symbol, symbol.type_extensions)
    for use in (plain, *map(plain.with_extension, symbol.extensions)):
        yield use
        if symbol.parameters is None and symbol.type:
            yield replace(use, writes=True)
