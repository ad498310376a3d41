"""The declarations of a program, from clang's dump of its syntax tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

NODE = re.compile(r"^([ |`]*)-(\w+Decl|AnnotateAttr|C\w+CastExpr|DeclRefExpr(?=.* Function 0x)) (0x\w+)(.*)", re.M)
NAME_AND_TYPE = re.compile(r" (\w*) '([^']*)'(?::'([^']*)')?")
STAGES = ("vertex", "fragment", "kernel")


@dataclass
class Declaration:
    kind: str
    address: str = ""
    name: str = ""
    type: str = ""  # as clang spells it, so that it can be compiled again
    words: str = ""  # such as `static` and `constexpr`
    attributes: dict[str, str] = field(default_factory=dict)  # the argument of each
    parts: list["Declaration"] = field(default_factory=list)
    calls: dict[str, str] = field(default_factory=dict)  # by address: the name

    @property
    def plain_type(self) -> str:
        return re.sub(r"\b(const|volatile|__private|metal::|raytracing::) ?", "", self.type).strip()

    @property
    def stage(self) -> str | None:
        return next((stage for stage in STAGES if stage in self.attributes), None)

    def parts_of(self, kind: str) -> list["Declaration"]:
        return [part for part in self.parts if part.kind == kind]

    def walk(self) -> Iterator["Declaration"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def _declaration(kind: str, address: str, rest: str) -> Declaration:
    if kind == "CXXRecordDecl":
        named = re.search(r"(\w+) definition", rest)
        return Declaration(kind, address, named[1] if named else "")
    found = NAME_AND_TYPE.search(rest.replace("> '", ">  '"))
    if not found:
        return Declaration(kind, address)
    first = re.match(r" prev (0x\w+)", rest)
    return Declaration(kind, first[1] if first else address, found[1], found[2], rest[found.end() :])


def read_outline(dump: str) -> Declaration:
    unit = Declaration("unit")
    open_nodes = [(-1, unit)]
    for indent, kind, address, rest in NODE.findall(dump):
        while open_nodes[-1][0] >= len(indent):
            open_nodes.pop()
        owner = open_nodes[-1][1]
        if kind == "AnnotateAttr":
            name, _, argument = rest.split('"')[1].partition("(")
            owner.attributes[name] = argument.rstrip(")")
        elif kind == "DeclRefExpr":
            callee, name = re.findall(r" Function (0x\w+) '([^']*)'", rest)[0]
            owner.calls[callee] = name
        else:
            declaration = _declaration(kind, address, rest)
            if kind.endswith("Decl"):
                open_nodes.append((len(indent), declaration))
            if " implicit " not in rest:
                owner.parts.append(declaration)
    return unit
