"""The types of the generated programs. As text, they have GLSL's spelling."""

from dataclasses import dataclass
from functools import cache

PREFIXES = {"bool": "b", "int": "i", "uint": "u", "float": ""}


@dataclass(frozen=True)
class Numeric:
    scalar: str
    rows: int = 1
    columns: int = 1

    def __str__(self) -> str:
        if self.columns > 1:
            return f"mat{self.columns}x{self.rows}"
        return f"{PREFIXES[self.scalar]}vec{self.rows}" if self.rows > 1 else self.scalar

    def of(self, scalar: str) -> "Numeric":
        return Numeric(scalar, self.rows, self.columns)


@dataclass(frozen=True)
class Array:
    element: "Type"
    length: int

    def __str__(self) -> str:
        base, bracket, inner_sizes = str(self.element).partition("[")
        return f"{base}[{self.length}]{bracket}{inner_sizes}"


@dataclass(frozen=True)
class Struct:
    name: str
    members: tuple["Type", ...]  # called m0, m1 and so on

    def __str__(self) -> str:
        return self.name


Type = Numeric | Array | Struct

BOOL, INT, UINT, FLOAT = (Numeric(scalar) for scalar in PREFIXES)
MATRICES = [Numeric("float", rows, columns) for rows in (2, 3) for columns in (2, 3)]


def parts_of(whole: Type) -> list[Type]:
    if isinstance(whole, Struct):
        return list(whole.members)
    if isinstance(whole, Array):
        return [whole.element] * whole.length
    if whole.columns > 1:
        return [Numeric(whole.scalar, whole.rows)] * whole.columns
    return [Numeric(whole.scalar)] * whole.rows if whole.rows > 1 else []


def is_vector(candidate: Type) -> bool:
    return isinstance(candidate, Numeric) and candidate.rows > 1 and candidate.columns == 1


def is_swizzle_of(whole: Type, wanted: Type) -> bool:
    """Whether a swizzle that repeats no component leads from one to the other."""
    if not (isinstance(whole, Numeric) and isinstance(wanted, Numeric) and is_vector(whole)):
        return False
    return wanted.scalar == whole.scalar and wanted.columns == 1 and wanted.rows <= whole.rows


@cache
def holds(whole: Type, wanted: Type) -> bool:
    return whole == wanted or is_swizzle_of(whole, wanted) or any(holds(part, wanted) for part in parts_of(whole))


def scalars_in(text: str, whole: Type) -> list[str]:
    """An expression for each scalar of the value."""
    selector = ".m{}" if isinstance(whole, Struct) else "[{}]"
    parts = enumerate(parts_of(whole))
    return [scalar for i, part in parts for scalar in scalars_in(text + selector.format(i), part)] or [text]
