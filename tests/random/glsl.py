"""GLSL's share of the programs. expressions.py explains the notation of the forms."""

from collections.abc import Iterable
from random import Random

from tests.harness.device import BINDING_COUNT, UNIFORM_BINDING

from .expressions import Expressions, Variable
from .programs import CHECKSUMS, INPUT_VECTORS, INVOCATIONS, STATE_WORDS, Program, Writer
from .types import BOOL, INT, MATRICES, UINT, Array, Numeric, Type

INTEGER_FORMS = [
    *(f"($T {operator} $T)" for operator in "+-*&|^"),
    *(f"($T {operator} $=)" for operator in "+-&^"),
    "($S - $T)",
    "($T * $S)",
    "(($T + $T) - $=)",
    "(~$T)",
    "(-$T)",
    "($T << ($I & 31))",
    "($T >> ($U & 31u))",
    "($T >> ($i & 31))",
    "($T / (($T & 15) + 1))",
    "($T / 8)",
    "($T * 4)",
    "(($T & 0x7FFFFFFF) % (($T & 15) + 1))",
    "(($T & 0x7FFFFFFF) % 16)",
    "min($T, $T)",
    "max($T, $S)",
    "clamp($T, 3, 1000)",
    "mix($T, $T, $B)",
    "bitfieldExtract($T, $i & 15, ($i & 15) + 1)",
    "bitfieldInsert($T, $T, $i & 15, ($i & 15) + 1)",
    "bitfieldReverse($T)",
    "#($B)",
]
FORMS = {
    "int": [
        *INTEGER_FORMS,
        "($T / (-2 - ($T & 7)))",
        "abs($T >> 1)",
        "sign($T)",
        "bitCount($U)",
        "findLSB($I)",
        "findMSB($I)",
        "findMSB($U)",
        "#($U)",
        "#($F)",
    ],
    "uint": [*INTEGER_FORMS, "($T % ($T | 1u))", "($T / ($T | 1u))", "($T + $I)", "#($I)", "#(abs($F))"],
    # Each result is within the bounds of its operands, or is brought back within them by `wrap`.
    "float": [
        "wrap($T + $T)",
        "wrap($T - $S)",
        "wrap($T * $T + $T)",
        "wrap($S * $T - $=)",
        "wrap($T * 0.5 * 6.0)",
        "wrap($T * #(dot($Vf, $Vf)))",
        "wrap(fma($T, $T, $T))",
        "(-$T)",
        "abs($T)",
        "sign($T)",
        "floor($T / 4.0)",
        "ceil($T * 0.5)",
        "trunc($T * 0.25)",
        "roundEven($T * 0.5)",
        "min($T, $T)",
        "max($T, $S)",
        "clamp($T, -2.0, 5.0)",
        "step($S, $T)",
        "mix($T, $T, $B)",
        "#($I >> 28)",
        "#($U & 7u)",
        "#($B)",
    ],
    "bool": ["#($I & 1)", "#($U & 4u)", "#($F)", "mix($T, $T, $B)"],
}
BOOL_FORMS = [
    *(f"(${kind} {operator} ${kind})" for kind in "iuf" for operator in ("<", "<=", ">", ">=", "==", "!=")),
    *(f"($b {operator} $b)" for operator in ("&&", "||", "^^", "==") * 3),
    "(!$b)",
    "($i < $u)",
    "($i <= $=)",
    "any($Vb)",
    "all($Vb)",
    "($Vi == $Vi)",
    "($Vf != $Vf)",
]
BOOL_VECTOR_FORMS = [
    *(f"{name}(${kind}, ${kind})" for kind in "IUF" for name in ("lessThan", "greaterThanEqual", "equal")),
    "notEqual($T, $T)",
    "not($T)",
]
MATRIX_FORMS = ["wrap($T + $T)", "wrap($T * $f)", "wrap($f - $T)", "(-$T)", "wrap(matrixCompMult($T, $T))", "#($f)"]

# The definitions that the forms rely on.
PRELUDE = [
    "#define WRAP(x) (mod(x, 16.0) - 8.0)",
    *(f"{name} wrap({name} x) {{ return WRAP(x); }}" for name in ("float", "vec2", "vec3", "vec4")),
    *(
        f"{name} wrap({name} x) {{ for (int i = 0; i < x.length(); i++) x[i] = WRAP(x[i]); return x; }}"
        for name in MATRICES
    ),
]

INTERFACE = [
    "#version 460",
    f"layout(local_size_x = {INVOCATIONS}) in;",
    f"layout(binding = 0) buffer Results {{ uint checksums[][{CHECKSUMS}]; }};",
    f"layout(binding = 1) uniform Inputs {{ ivec4 inputs[{INVOCATIONS}][{INPUT_VECTORS}]; }};",
    "layout(constant_id = 0) const int specialized = 0;",
    "#define ID gl_LocalInvocationIndex",
    "#define NOTE(slot, x) checksums[ID][slot] = checksums[ID][slot] * 31u + uint(int(x))",
]


class GlslExpressions(Expressions):
    def spell(self, named: Type) -> str:
        return str(named)

    def construct(self, made: Type, parts: Iterable[str]) -> str:
        return f"{made}({', '.join(parts)})"

    def scalar_literal(self, wanted: Type) -> str:
        if wanted == BOOL:
            return self.random.choice(["true", "false"])
        if wanted in (INT, UINT):
            return f"{self.word():#x}{'u' if wanted == UINT else ''}"
        return f"({self.random.choice([-8, -3, -1, 0, 0, 1, 1, 2, 5])}.0)"

    def any_matrix(self) -> Numeric:
        return self.random.choice(MATRICES)

    def any_form(self, result: Numeric) -> str:
        if result.columns > 1:
            forms = MATRIX_FORMS
        elif result.scalar == "bool" and self.chance(0.8):
            forms = BOOL_FORMS if result == BOOL else BOOL_VECTOR_FORMS
        else:
            forms = FORMS[result.scalar]
        return self.random.choice(forms)

    def vary(self, form: str, result: Numeric) -> str:
        return form.replace("wrap", "WRAP") if result.columns == 1 and self.chance(0.5) else form

    def comparison(self, compared: Type, depth: int) -> str:
        return f"({self.value(compared, depth)} {self.random.choice(['==', '!='])} {self.value(compared, depth)})"

    def _construction(self, wanted: Type, depth: int) -> str:
        if isinstance(wanted, Numeric) and wanted.columns > 1 and self.chance(0.3):
            return self.construct(wanted, [self.value(self.any_matrix(), depth - 1)])
        return super()._construction(wanted, depth)

    def speciality(self, wanted: Type, depth: int) -> str:
        if not isinstance(wanted, Numeric) or wanted.scalar != "float" or wanted.rows not in (2, 3):
            return self._operation(wanted, depth)
        inner = self.random.randint(2, 3)
        left, right = Numeric("float", wanted.rows, inner), Numeric("float", inner, wanted.columns)
        if wanted.columns == 1 and self.chance(0.5):
            return f"wrap({self.value(right, depth)} * transpose({self.value(left, depth)}))"
        return f"wrap({self.value(left, depth)} * {self.value(right, depth)})"


class GlslWriter(Writer):
    MAIN = "void main() {"

    def declarator(self, declared: Type, name: str) -> str:
        return f"{declared} {name}"

    def global_variable(self) -> Variable:
        name, declared = self.new_name("g"), self.scope.any_type()
        kind = self.random.choice(["private", "private", "const", "shared", "buffer", "buffer"])
        if kind == "const":
            self.write(f"const {declared} {name} = {self.scope.literal(declared)};")
            return Variable(name, declared, is_writable=False)
        if kind == "private":
            self.write(f"{declared} {name};")
            return Variable(name, declared)
        declaration = f"{Array(declared, INVOCATIONS)} {name};"
        if kind == "shared":
            self.write(f"shared {declaration}")
        else:
            layout = f"{self.random.choice(['std140', 'std430'])}, {self.random.choice(['row_major', 'column_major'])}"
            self.write(f"layout(binding = {self.global_count}, {layout}) buffer Block_{name} {{ {declaration} }};")
        return Variable(f"{name}[ID]", declared)


def generate(seed: int) -> Program:
    writer = GlslWriter(GlslExpressions(Random(seed)))
    writer.types()
    writer.code()
    buffers = {binding: [0] * STATE_WORDS for binding in range(BINDING_COUNT)}
    buffers |= {0: [0] * INVOCATIONS * CHECKSUMS, UNIFORM_BINDING: writer.inputs()}
    return Program("\n".join([*INTERFACE, *PRELUDE, *writer.lines, ""]), buffers, writer.scope.word())
