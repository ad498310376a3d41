"""HLSL's share of the programs. expressions.py explains the notation of the forms.

Buffers start full of small whole floats, which are fit to read as any type. So a member at a wrong offset reads another
value, and one that is written there shows in the buffer afterwards.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from tests.harness.device import BINDING_COUNT, UNIFORM_BINDING

from .expressions import Expressions, Function, Variable
from .programs import CHECKSUMS, INPUT_VECTORS, INVOCATIONS, STATE_WORDS, Program, Surroundings, Writer
from .types import BOOL, FLOAT, INT, UINT, Array, Numeric, Struct, Type, is_vector, parts_of

PACKED_LAYOUTS = [["-fvk-use-dx-layout"], ["-fvk-use-scalar-layout"]]
LAYOUTS = [[], ["-fvk-use-gl-layout"], *PACKED_LAYOUTS]
RAW_BINDING = BINDING_COUNT - 1
RAW_BYTES = 4 * STATE_WORDS // INVOCATIONS  # for each invocation
SMALL_FLOATS = [struct.unpack("=I", struct.pack("=f", number))[0] for number in range(-8, 8)]

# These take matrices too. DXC has no bitwise operator or comparison for those.
INTEGER_FORMS = [
    *(f"($T {operator} $T)" for operator in "+-*"),
    "($T - $=)",
    "($S - $T)",
    "($T * $S)",
    "(-$T)",
    "($T / (($S & 15) + 1))",
    "($T % (($S & 15) + 1))",
    "((#)$B)",
    "((#)$S)",
]
# DXC's SPIR-V, unlike its DXIL, does not mask the count of a shift that is constant, so those counts are not.
LANE_FORMS = [
    *(f"($T {operator} $T)" for operator in "&|^"),
    "($T / (($T & 15) + 1))",
    "($T % (($T & 15) + 1))",
    "(~$T)",
    "($T << ($T + (#)ID))",
    "($T >> ($T + (#)ID))",
    "($T >> ($S & 31))",
    "min($T, $T)",
    "max($T, $S)",
    "select($B, $T, $T)",
]
FLOAT_FORMS = [
    "wrap($T + $T)",
    "wrap($T - $S)",
    "wrap($T * $T + $=)",
    "wrap(mad($T, $T, $T))",
    "(-$T)",
    "abs($T)",
    "floor($T / 4.0f)",
    "($T % 4.0f)",
    "min($T, $T)",
    "saturate($T)",
    "((#)($U % 8u))",
    "((#)$B)",
    "((#)$S)",
]
MATRIX_FORMS = {
    "int": [*INTEGER_FORMS, "((#)$U)", "((#)$F)"],
    "uint": [*INTEGER_FORMS, "((#)$I)"],
    "float": FLOAT_FORMS,
    "bool": ["((#)$I)", "((#)$F)"],
}
FORMS = {
    "int": [*MATRIX_FORMS["int"], *LANE_FORMS, "abs($T >> 1)", "sign($T)", "sign($F)", "asint($U)", "($T + $B)"],
    "uint": [
        *MATRIX_FORMS["uint"],
        *LANE_FORMS,
        "($T + $I)",
        "countbits($T)",
        "reversebits($T)",
        "firstbitlow($T)",
        "firstbithigh($T)",
        "mad($T, $T, $T)",
        "($T * dot($Vu, $Vu))",
    ],
    "float": [
        *FLOAT_FORMS,
        "wrap($T * dot($Vf, $Vf))",
        "wrap($T * ($I & 3))",
        "wrap(lerp($T, $T, 0.5f) * 2.0f)",
        "round($T * 0.5f)",
        "trunc($T * 0.25f)",
        "fmod($T, 2.0f)",
        "clamp($T, -2.0f, 5.0f)",
        "step($T, $T)",
        "select($B, $T, $T)",
    ],
    "bool": [
        *(f"(${kind} {operator} ${kind})" for kind in "IUF" for operator in ("<", ">=", "==", "!=")),
        "((#)($I & 1))",
        "((#)$F)",
        "($I < $U)",
        "(!$T)",
        "and($T, $T)",
        "or($T, $T)",
        "((#)($b && $b))",
        "((#)($b || $b))",
        "((#)any($Vi))",
        "((#)all($Vb))",
    ],
}

INTERFACE = [
    "RWStructuredBuffer<uint> checksums : register(u0);",
    f"RWByteAddressBuffer raw : register(u{RAW_BINDING});",
    "[[vk::constant_id(0)]] const int specialized = 0;",
    "static uint ID;",
    f"#define SUM(slot) checksums[ID * {CHECKSUMS} + slot]",
    "#define NOTE(slot, x) SUM(slot) = SUM(slot) * 31u + uint(int(x))",
    "template <typename T> T wrap(T x) { return x - 16.0f * floor(x / 16.0f) - 8.0f; }",
]


def scalar_types(whole: Type) -> list[Type]:
    return [scalar for part in parts_of(whole) for scalar in scalar_types(part)] or [whole]


def converts_exactly(source: Type, target: Type) -> bool:
    """Floats must stay small, and a negative one has no unsigned value. DXC casts a buffer's bool as it is stored."""
    return target in (source, BOOL) or (source, target) in ((FLOAT, INT), (UINT, INT), (INT, UINT))


def innermost(whole: Type) -> Type:
    return innermost(whole.element) if isinstance(whole, Array) else whole


def is_matrix(candidate: Type) -> bool:
    return isinstance(candidate, Numeric) and candidate.columns > 1


@dataclass
class HlslExpressions(Expressions):
    helpers: dict[str, None] = field(default_factory=dict)  # declarations, in the order that they were needed

    def declarator(self, declared: Type, name: str) -> str:
        if isinstance(declared, Array):
            return self.declarator(declared.element, f"{name}[{declared.length}]")
        return f"{self.spell(declared)} {name}"

    def spell(self, named: Type) -> str:
        if isinstance(named, Struct):
            return named.name
        if isinstance(named, Array):
            name = f"{self.spell(named.element)}_{named.length}"
            self.helpers[f"typedef {self.declarator(named, name)};"] = None
            return name
        if named.columns > 1:
            return f"{named.scalar}{named.columns}x{named.rows}"
        return f"{named.scalar}{named.rows}" if named.rows > 1 else named.scalar

    def construct(self, made: Type, parts: Iterable[str]) -> str:
        name = self.spell(made)
        if isinstance(made, Numeric):
            arguments = list(parts)
            return f"(({name}){arguments[0]})" if len(arguments) == 1 else f"{name}({', '.join(arguments)})"
        names = [f"p{i}" for i in range(len(parts_of(made)))]
        parameters = ", ".join(map(self.declarator, parts_of(made), names))
        body = f"{self.declarator(made, 'made')} = {{ {', '.join(names)} }}; return made;"
        self.helpers[f"{name} make_{name}({parameters}) {{ {body} }}"] = None
        return f"make_{name}({', '.join(parts)})"

    def scalar_literal(self, wanted: Type) -> str:
        if wanted == BOOL:
            return self.random.choice(["true", "false"])
        if wanted == FLOAT:
            return f"({self.random.choice([-8, -3, -1, 0, 0, 1, 1, 2, 5])}.0f)"
        return f"{self.word():#x}u" if wanted == UINT else f"int({self.word():#x}u)"

    def any_type(self) -> Type:
        return self.any_matrix() if self.chance(0.12) else super().any_type()

    def any_matrix(self) -> Numeric:
        scalar = self.random.choice(["float", "float", "float", "int", "uint", "bool"])
        return Numeric(scalar, self.random.randint(2, 4), self.random.randint(2, 4))

    def any_form(self, result: Numeric) -> str:
        return self.random.choice((MATRIX_FORMS if result.columns > 1 else FORMS)[result.scalar])

    def can_choose(self, chosen: Type) -> bool:
        return isinstance(chosen, Numeric)

    def comparison(self, compared: Type, depth: int) -> str:
        compared = compared if isinstance(compared, Numeric) and not is_matrix(compared) else INT
        return f"all({self.value(compared, depth)} == {self.value(compared, depth)})"

    def select(self, text: str, whole: Type, wanted: Type, depth: int) -> str:
        if not (isinstance(whole, Numeric) and is_matrix(whole) and whole != wanted and self.chance(0.3)):
            return super().select(text, whole, wanted, depth)
        places = [f"_m{row}{column}" for row in range(whole.columns) for column in range(whole.rows)]
        return f"{text}.{''.join(self.random.sample(places, len(parts_of(wanted)) or 1))}"

    def speciality(self, wanted: Type, depth: int) -> str:
        if isinstance(wanted, Numeric) and wanted.rows > 1 and wanted.scalar != "bool" and self.chance(0.5):
            return self._product(wanted, depth)
        return self._cast(wanted, depth)

    def _product(self, wanted: Numeric, depth: int) -> str:
        if is_matrix(wanted) and self.chance(0.3):
            return f"transpose({self.value(Numeric(wanted.scalar, wanted.columns, wanted.rows), depth)})"
        inner = self.random.randint(2, 4)
        left, right = Numeric(wanted.scalar, inner, wanted.columns), Numeric(wanted.scalar, wanted.rows, inner)
        if is_vector(wanted) and self.chance(0.5):
            left, right = Numeric(wanted.scalar, inner, wanted.rows), Numeric(wanted.scalar, inner)
        product = f"mul({self.value(left, depth)}, {self.value(right, depth)})"
        return f"wrap({product})" if wanted.scalar == "float" else product

    def _cast(self, wanted: Type, depth: int) -> str:
        """From a scalar, from a larger vector or matrix, or scalar by scalar to or from an aggregate."""
        sources: list[Type] = [BOOL]
        if isinstance(wanted, Numeric):
            columns = self.random.randint(wanted.columns, 4) if is_matrix(wanted) else 1
            sources.append(Numeric(wanted.scalar, self.random.randint(wanted.rows, 4), columns))
        targets = scalar_types(wanted)
        for other in [*self.aggregates, *([] if isinstance(wanted, Numeric) else [self.any_type()])]:
            given = scalar_types(other)
            if len(given) >= len(targets) and all(map(converts_exactly, given, targets)):
                sources += [other] * 2
        return f"(({self.spell(wanted)}){self.value(self.random.choice(sources), depth)})"


class HlslWriter(Writer):
    MAIN = f"[numthreads({INVOCATIONS}, 1, 1)] void main(uint index : SV_GroupIndex) {{ ID = index;"

    def __init__(self, scope: HlslExpressions) -> None:
        super().__init__(scope)
        self.hlsl = scope
        self.with_bools: set[int] = set()  # bindings, in which any word but 0 may stand for true
        self.constants = [f"int4 inputs[{INVOCATIONS}][{INPUT_VECTORS}]"]  # the members of the cbuffer
        self.goes_beyond_dxc = scope.chance(0.1)  # which has no column-major matrix of integers in a buffer

    def declarator(self, declared: Type, name: str) -> str:
        return self.hlsl.declarator(declared, name)

    def member(self, declared: Type, name: str) -> str:
        element = innermost(declared)
        if not (isinstance(element, Numeric) and is_matrix(element)):
            return self.declarator(declared, name)
        has_any_order = element.scalar == "float" or self.goes_beyond_dxc
        order = self.random.choice(["", "row_major ", "column_major "]) if has_any_order else "row_major "
        return order + self.declarator(declared, name)

    def integer_operators(self, target: Numeric) -> list[str]:
        return ["=", "+=", "-=", "*="] if is_matrix(target) else super().integer_operators(target)

    def new_function(self, is_pure: bool, parameters: list[tuple[str, Type]]) -> Function:
        return Function(self.new_name("f"), self.scope.any_type(), parameters, is_pure, self.scope.chance(0.6))

    def outputs_for(self, callee: Function, around: Surroundings) -> list[Variable]:
        """DXC passes a global by reference, which a callee that also names it could tell."""
        visible = self.scope.variables[self.global_count if callee.sees_globals else 0 :]
        return [variable for variable in self.writable(around) if variable in visible]

    def record(self) -> Struct:
        """A new structure, with enough members for their layout to matter."""
        made = Struct(self.new_name("R"), tuple(self.scope.any_type() for _ in range(self.random.randint(2, 5))))
        members = " ".join(f"{self.member(member, f'm{i}')};" for i, member in enumerate(made.members))
        self.hlsl.helpers[f"struct {made} {{ {members} }};"] = None
        return made

    def global_variable(self) -> Variable:
        name, binding = self.new_name("g"), self.global_count
        kind = self.random.choice(["static", "const", "groupshared", "cbuffer", "cbuffer", "read", "raw", "rw", "rw"])
        declared = self.record() if self.scope.chance(0.5) else self.scope.any_type()
        if kind == "const":
            values = ", ".join(map(self.scope.literal, scalar_types(declared)))
            self.write(f"static const {self.declarator(declared, name)} = {{ {values} }};")
            return Variable(name, declared, is_writable=False)
        if kind == "static":
            self.write(f"static {self.declarator(declared, name)};")
            return Variable(name, declared)
        if kind == "groupshared":
            self.write(f"groupshared {self.declarator(Array(declared, INVOCATIONS), name)};")
            return Variable(f"{name}[ID]", declared)
        if kind == "cbuffer":
            self.constants.append(self.member(declared, name))
            return Variable(name, declared, is_writable=False)
        if kind == "raw":
            self.write(f"ByteAddressBuffer {name} : register(t{binding});")
            return Variable(f"{name}.Load<{self.scope.spell(declared)}>(ID * 12)", declared, is_writable=False)
        if isinstance(declared, Array) or (is_matrix(declared) and scalar_types(declared)[0] != FLOAT):
            declared = self.record()
        if BOOL in scalar_types(declared):
            self.with_bools.add(binding)
        prefix, letter = ("RW", "u") if kind == "rw" else ("", "t")
        self.write(f"{prefix}StructuredBuffer<{self.scope.spell(declared)}> {name} : register({letter}{binding});")
        return Variable(f"{name}[ID]", declared, is_writable=kind == "rw")

    def finish_main(self) -> None:
        stored = self.scope.pick(self.scope.variables)
        self.write(f"raw.Store<{self.scope.spell(stored.type)}>(ID * {RAW_BYTES}, {stored.name});")


def generate(seed: int) -> Program:
    layout = LAYOUTS[seed % len(LAYOUTS)]
    writer = HlslWriter(HlslExpressions(Random(seed)))
    writer.types()
    types, writer.lines = writer.lines, []
    writer.code()
    cbuffer = f"cbuffer Constants : register(b{UNIFORM_BINDING}) {{ {'; '.join(writer.constants)}; }};"
    source = "\n".join([*INTERFACE, *types, *writer.hlsl.helpers, cbuffer, *writer.lines, ""])

    filling = writer.random.choices(SMALL_FLOATS, k=STATE_WORDS)
    buffers = dict.fromkeys(range(BINDING_COUNT), filling)
    buffers |= {0: [0] * INVOCATIONS * CHECKSUMS, UNIFORM_BINDING: (writer.inputs() + filling)[:STATE_WORDS]}
    flags = [*layout, *(["-Zpr"] if writer.scope.chance(0.3) else [])]
    return Program(source, buffers, writer.scope.word(), flags, writer.with_bools)
