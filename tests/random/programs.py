"""Whole programs. Side effects happen only in statements, so that no result depends on the order of evaluation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from .expressions import Expressions, Function, Variable
from .types import BOOL, INT, UINT, Array, Numeric, Struct, Type, holds, parts_of, scalars_in

INVOCATIONS = 4
CHECKSUMS = 16  # for each invocation
INPUT_VECTORS = 2  # for each invocation
STATE_WORDS = 1 << 14  # enough for any program's buffer of state
GIVEN_COUNT = 2  # the first variables in scope, which hold the inputs
EXPRESSION_DEPTH = 3
DEEPEST_NESTING = 3


@dataclass(frozen=True)
class Program:
    source: str
    buffers: dict[int, list[int]]  # by binding
    specialized: int
    flags: list[str] = field(default_factory=list)
    uncompared: set[int] = field(default_factory=set)  # bindings that only the checksums speak for


@dataclass(frozen=True)
class Surroundings:
    function: Function
    nesting: int = 0
    can_break: bool = False
    can_continue: bool = False


class Writer(ABC):
    MAIN: str  # its definition, up to its first statement of substance

    def __init__(self, scope: Expressions) -> None:
        self.random = scope.random
        self.scope = scope
        self.lines: list[str] = []
        self.indent = 0
        self.name_count = 0
        self.global_count = 0  # the first variables in scope

    @abstractmethod
    def declarator(self, declared: Type, name: str) -> str: ...

    @abstractmethod
    def global_variable(self) -> Variable: ...

    def member(self, declared: Type, name: str) -> str:
        return self.declarator(declared, name)

    def integer_operators(self, _: Numeric) -> list[str]:
        return ["=", "=", "+=", "-=", "*=", "^=", "|=", "++", "--"]

    def new_function(self, is_pure: bool, parameters: list[tuple[str, Type]]) -> Function:
        return Function(self.new_name("f"), self.scope.any_type(), parameters, is_pure)

    def outputs_for(self, _: Function, around: Surroundings) -> list[Variable]:
        """The variables that a callee may write through its parameters."""
        return self.writable(around)

    def new_name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def write(self, line: str) -> None:
        self.lines.append("    " * self.indent + line)

    @contextmanager
    def braces(self, opening: str, *declared: Variable, closing: str = "") -> Iterator[None]:
        outer = self.scope.variables
        self.scope.variables = [*outer, *declared]
        self.write(f"{opening} {{")
        self.indent += 1
        yield
        self.indent -= 1
        self.write("}" + closing)
        self.scope.variables = outer

    def value(self, wanted: Type) -> str:
        return self.scope.value(wanted, self.random.randint(1, EXPRESSION_DEPTH))

    def writable(self, around: Surroundings) -> list[Variable]:
        visible = self.scope.variables[self.global_count if around.function.is_pure else 0 :]
        return [variable for variable in visible if variable.is_writable]

    # Statements

    def declare(self, declared: Type, value: str) -> None:
        name = self.new_name("v")
        self.write(f"{self.declarator(declared, name)} = {value};")
        self.scope.variables.append(Variable(name, declared))

    def declaration(self, _: Surroundings) -> None:
        declared = self.scope.any_type()
        self.declare(declared, self.value(declared))

    def assignment(self, around: Surroundings) -> None:
        if not self.writable(around):
            return
        variable = self.scope.pick(self.writable(around))
        part = variable.type
        while parts_of(part) and self.scope.chance(0.5):
            part = self.random.choice(parts_of(part))
        if isinstance(part, Numeric) and part.columns == 1 and self.scope.chance(0.3):
            part = Numeric(part.scalar, self.random.randint(1, part.rows))
        operator = "="
        if isinstance(part, Numeric) and part.scalar in ("int", "uint"):
            operator = self.random.choice(self.integer_operators(part))
        operand = f" {operator} {self.value(part)}" if "=" in operator else operator
        self.write(f"{self.scope.select(variable.name, variable.type, part, 2)}{operand};")

    def note(self, variable: Variable, most: int) -> None:
        scalars = scalars_in(variable.name, variable.type)
        for scalar in self.random.sample(scalars, min(most, len(scalars))):
            self.write(f"NOTE({self.random.randrange(CHECKSUMS)}, {scalar});")

    def observation(self, around: Surroundings) -> None:
        if not around.function.is_pure:
            self.note(self.scope.pick(self.scope.variables), most=3)

    def call(self, around: Surroundings) -> None:
        callees = [function for function in self.scope.functions if not function.is_pure]
        if around.function.is_pure or not callees or self.scope.calls_left <= 0:
            return
        self.scope.calls_left -= 1
        callee = self.random.choice(callees)
        # Outputs are copied back in no set order, so no two may overlap.
        unused = self.outputs_for(callee, around)
        arguments = []
        for direction, parameter in callee.parameters:
            if direction == "in":
                arguments.append(self.value(parameter))
                continue
            if not any(holds(variable.type, parameter) for variable in unused):
                self.declare(parameter, self.value(parameter))
                unused.append(self.scope.variables[-1])
            target = self.scope.pick([variable for variable in unused if holds(variable.type, parameter)])
            unused.remove(target)
            arguments.append(self.scope.select(target.name, target.type, parameter, 1))
        call = f"{callee.name}({', '.join(arguments)})"
        if self.scope.chance(0.3) and self.scope.can_choose(callee.result):
            call = f"{self.value(BOOL)} ? {call} : {self.value(callee.result)}"
        self.declare(callee.result, call)

    def jump(self, around: Surroundings) -> None:
        result = "" if around.function.name == "main" else f" {self.value(around.function.result)}"
        jumps = ["break"] * 3 * around.can_break + ["continue"] * 3 * around.can_continue
        if result or jumps:
            self.write(f"if ({self.value(BOOL)}) {self.random.choice([*jumps, f'return{result}'])};")

    def selection(self, around: Surroundings) -> None:
        with self.braces(f"if ({self.value(BOOL)})"):
            self.statements(around, 3)
        if self.scope.chance(0.5):
            with self.braces(f"else if ({self.value(BOOL)})" if self.scope.chance(0.3) else "else"):
                self.statements(around, 3)

    def loop(self, around: Surroundings) -> None:
        i = self.new_name("i")
        limit = self.random.choice(["1", "2", "3", f"({self.scope.value(INT, 1)} & 3)"])
        opening, closing = self.random.choice(
            [
                (f"for (int {i} = 0; {i} < {limit}; {i}++)", ""),
                (f"for (int {i} = {limit}; {i} >= 0 && {self.value(BOOL)}; {i} -= 2)", ""),
                (f"int {i} = 0; while ({i}++ < {limit})", ""),
                (f"int {i} = 0; do", f" while (++{i} < {limit});"),
            ]
        )
        with self.braces(opening, Variable(i, INT, is_writable=False), closing=closing):
            self.statements(replace(around, can_break=True, can_continue=True), 4)

    def switch(self, around: Surroundings) -> None:
        labels = self.random.sample(["case 0:", "case 1:", "case 2:", "case 3:", "default:"], self.random.randint(1, 4))
        with self.braces(f"switch ({self.value(INT)} & 3)"):
            for label in labels:
                with self.braces(label, closing=self.random.choice(["", " break;", " break;"])):
                    self.statements(replace(around, can_break=True), 2)

    def statements(self, around: Surroundings, most: int, least: int = 1) -> None:
        weights: dict[Callable[[Surroundings], None], float] = {
            self.declaration: 4,
            self.assignment: 7,
            self.observation: 4,
            self.call: 2,
            self.jump: 1.5,
        }
        if around.nesting < DEEPEST_NESTING:
            rarity = 1 + around.nesting
            weights |= {self.selection: 3 / rarity, self.loop: 2 / rarity, self.switch: 1 / rarity}
        for write in self.random.choices(list(weights), list(weights.values()), k=self.random.randint(least, most)):
            write(replace(around, nesting=around.nesting + 1))

    # Declarations

    def aggregate(self) -> None:
        if self.scope.chance(0.5):
            self.scope.aggregates.append(Array(self.scope.any_type(), self.random.randint(1, 3)))
            return
        struct = Struct(self.new_name("S"), tuple(self.scope.any_type() for _ in range(self.random.randint(1, 3))))
        members = " ".join(f"{self.member(member, f'm{i}')};" for i, member in enumerate(struct.members))
        self.write(f"struct {struct} {{ {members} }};")
        self.scope.aggregates.append(struct)

    def function(self) -> None:
        is_pure = self.scope.chance(0.5)
        directions = self.random.choices(["in"] if is_pure else ["in", "out", "inout"], k=self.random.randint(0, 3))
        parameters = [(direction, self.scope.any_type()) for direction in directions]
        function = self.new_function(is_pure, parameters)
        variables = [Variable(self.new_name("p"), parameter) for _, parameter in parameters]
        pairs = list(zip(directions, variables, strict=True))
        outer = self.scope.variables, self.global_count
        if not function.sees_globals:
            self.scope.variables, self.global_count = self.scope.variables[:GIVEN_COUNT], GIVEN_COUNT
        self.scope.calls_left = int(function.sees_globals)
        header = ", ".join(f"{direction} {self.declarator(each.type, each.name)}" for direction, each in pairs)
        outputs = "".join(f" {each.name} = {self.value(each.type)};" for direction, each in pairs if direction == "out")
        result = self.scope.spell(function.result)
        with self.braces(f"{result} {function.name}({header}) {{{outputs}", *variables, closing="}"):
            self.statements(Surroundings(function, nesting=1), 5)
            self.write(f"return {self.value(function.result)};")
        self.scope.variables, self.global_count = outer
        self.scope.functions.append(function)

    def main(self, given: list[Variable], state: list[Variable]) -> None:
        functions = self.scope.functions
        self.scope.variables, self.scope.calls_left = given, 0
        starts = " ".join(f"{each.name} = {self.value(each.type)};" for each in state if each.is_writable)
        self.write(f"void initialise() {{ {starts} }}")
        self.scope.variables, self.scope.calls_left = [*given, *state], 2 * len(functions)
        with self.braces(f"{self.MAIN} initialise();", closing="}"):
            self.statements(Surroundings(Function("main", UINT, [], is_pure=False)), 12, least=6)
            for variable in self.scope.variables[len(given) :]:
                self.note(variable, most=4)
            self.finish_main()

    def finish_main(self) -> None:  # noqa: B027 - a language need not add anything
        pass

    def types(self) -> None:
        for _ in range(self.random.randint(1, 3)):
            self.aggregate()

    def code(self) -> None:
        given = [
            Variable("specialized", INT, is_writable=False),
            Variable("inputs[ID]", Array(Numeric("int", 4), INPUT_VECTORS), is_writable=False),
        ]
        state = []
        self.global_count = GIVEN_COUNT
        for _ in range(self.random.randint(2, 5)):
            state.append(self.global_variable())
            self.global_count += 1
        self.scope.variables = [*given, *state]
        for _ in range(self.random.randint(1, 4)):
            self.function()
        self.main(given, state)

    def inputs(self) -> list[int]:
        return [self.scope.word() for _ in range(INVOCATIONS * INPUT_VECTORS * 4)]
