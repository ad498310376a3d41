"""Expressions with no side effects, whose values the specification fixes exactly.

Integers wrap, and are masked where an operation is undefined for some of them. Floats are always small whole numbers,
so that no rounding, contraction or reassociation can change a result.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from .types import BOOL, UINT, Array, Numeric, Struct, Type, holds, is_swizzle_of, is_vector, parts_of

# In a form, each letter after a $ is an operand: T has the result's type, and S its scalar type; B, I, U and F have its
# shape; b, i, u and f are scalars; and V is the form's one vector size, after a letter for the scalar type.
# `$=` is the form's first operand again, which gives optimisers something to find. `#` is T's name.
SCALARS = {"b": "bool", "i": "int", "u": "uint", "f": "float"}
EDGE_WORDS = [0, 0, 1, 1, 2, 3, 7, 8, 31, 32, 255, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF]


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    is_writable: bool = True


@dataclass(frozen=True)
class Function:
    name: str
    result: Type
    parameters: list[tuple[str, Type]]  # each with its direction
    is_pure: bool
    sees_globals: bool = True


@dataclass
class Expressions(ABC):
    random: Random
    variables: list[Variable] = field(default_factory=list)  # those in scope
    functions: list[Function] = field(default_factory=list)
    aggregates: list[Type] = field(default_factory=list)
    calls_left: int = 0  # bounds the size of the program once its calls are inlined

    @abstractmethod
    def spell(self, named: Type) -> str: ...

    @abstractmethod
    def construct(self, made: Type, parts: Iterable[str]) -> str: ...

    @abstractmethod
    def scalar_literal(self, wanted: Type) -> str: ...

    @abstractmethod
    def any_matrix(self) -> Numeric: ...

    @abstractmethod
    def any_form(self, result: Numeric) -> str: ...

    @abstractmethod
    def comparison(self, compared: Type, depth: int) -> str: ...

    @abstractmethod
    def speciality(self, wanted: Type, depth: int) -> str:
        """Something that no form can describe."""

    def vary(self, form: str, _: Numeric) -> str:
        return form

    def can_choose(self, _: Type) -> bool:
        """Whether `?:` takes the type."""
        return True

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def any_type(self) -> Type:
        if self.aggregates and self.chance(0.15):
            return self.random.choice(self.aggregates)
        if self.chance(0.06):
            return self.any_matrix()
        scalar = self.random.choice(["int", "int", "uint", "float", "bool"])
        return Numeric(scalar, self.random.choice([1, 1, 1, 2, 3, 4]))

    def word(self) -> int:
        return self.random.choice(EDGE_WORDS) if self.chance(0.7) else self.random.getrandbits(32)

    def literal(self, wanted: Type) -> str:
        parts = parts_of(wanted)
        return self.construct(wanted, map(self.literal, parts)) if parts else self.scalar_literal(wanted)

    def index(self, count: int, depth: int) -> str:
        if depth <= 0 or self.chance(0.6):
            return str(self.random.randrange(count))
        return f"{self.value(UINT, depth - 1)} % {count}u"

    def select(self, text: str, whole: Type, wanted: Type, depth: int) -> str:
        """Follows members, indices and swizzles from a value down to a part of it."""
        if whole == wanted and not (is_vector(whole) and self.chance(0.2)):
            return text
        parts = parts_of(whole)
        if is_swizzle_of(whole, wanted) and (is_vector(wanted) or self.chance(0.6)):
            return f"{text}.{''.join(self.random.sample('xyzw'[: len(parts)], len(parts_of(wanted)) or 1))}"
        position = self.random.choice([i for i, part in enumerate(parts) if holds(part, wanted)])
        step = f".m{position}" if isinstance(whole, Struct) else f"[{self.index(len(parts), depth)}]"
        return self.select(text + step, parts[position], wanted, depth)

    def pick(self, variables: list[Variable]) -> Variable:
        """Prefers a recent one."""
        return self.random.choice(variables[-4:] if self.chance(0.5) else variables)

    def value(self, wanted: Type, depth: int) -> str:
        if depth <= 0 or self.chance(0.15):
            return self._leaf(wanted, depth)
        makers = [self._operation, self._construction, self._choice, self._part, self._call, self.speciality]
        (make,) = self.random.choices(makers, [12, 2, 2, 1, 2, 1])
        return make(wanted, depth - 1)

    def _leaf(self, wanted: Type, depth: int) -> str:
        holders = [variable for variable in self.variables if holds(variable.type, wanted)]
        if holders and self.chance(0.8):
            variable = self.pick(holders)
            return self.select(variable.name, variable.type, wanted, depth + 1 if self.chance(0.3) else depth)
        return self._construction(wanted, 0) if parts_of(wanted) and self.chance(0.7) else self.literal(wanted)

    def _operation(self, wanted: Type, depth: int) -> str:
        if not isinstance(wanted, Numeric):
            return self._leaf(wanted, depth)
        return self._fill(self.any_form(wanted), wanted, depth)

    def _fill(self, form: str, result: Numeric, depth: int) -> str:
        size = self.random.randint(2, 4)
        form = self.vary(form, result)
        types = {"T": result, "S": Numeric(result.scalar)}
        for letter, scalar in SCALARS.items():
            types |= {letter: Numeric(scalar), letter.upper(): result.of(scalar), f"V{letter}": Numeric(scalar, size)}
        operands: list[str] = []

        def operand(found: re.Match[str]) -> str:
            operands.append(operands[0] if found[1] == "=" else self.value(types[found[1]], depth))
            return operands[-1]

        return re.sub(r"\$(V?.)", operand, form.replace("#", self.spell(result)))

    def _construction(self, wanted: Type, depth: int) -> str:
        parts = parts_of(wanted) or [wanted]
        if isinstance(wanted, Numeric) and is_vector(wanted) and self.chance(0.6):
            joined = self.random.randint(1, wanted.rows)
            parts = parts[:1] if joined == 1 else [Numeric(wanted.scalar, joined), *parts[joined:]]
            self.random.shuffle(parts)
        return self.construct(wanted, (self.value(part, depth - 1) for part in parts))

    def _choice(self, wanted: Type, depth: int) -> str:
        if not self.can_choose(wanted):
            return self._leaf(wanted, depth)
        return f"({self.value(BOOL, depth)} ? {self.value(wanted, depth)} : {self.value(wanted, depth)})"

    def _part(self, wanted: Type, depth: int) -> str:
        whole = self.any_type()
        if wanted == BOOL:
            return self.comparison(whole, depth)
        whole = whole if holds(whole, wanted) else Array(wanted, 2)
        return self.select(self.value(whole, depth), whole, wanted, depth)

    def _call(self, wanted: Type, depth: int) -> str:
        callees = [function for function in self.functions if function.is_pure and holds(function.result, wanted)]
        if not callees or self.calls_left <= 0:
            return self._operation(wanted, depth)
        self.calls_left -= 1
        callee = self.random.choice(callees)
        arguments = ", ".join(self.value(parameter, depth) for _, parameter in callee.parameters)
        return self.select(f"{callee.name}({arguments})", callee.result, wanted, depth)
