"""Uses each of glslang's builtin functions, variables and constants, and each layout qualifier, under each extension
and in many versions and stages. Compares acceptance, result types and capabilities, and validates every module."""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from ..harness.shader import TESTS
from ..harness.tools import BUILD
from .comparison import Comparison, Difference, Kind
from .jobs import NO_TARGET, OPENGL, STAGES, Compiler, Job, Status
from .report import Report
from .symbols import Context, Symbol, Use, list_symbols, uses_of
from .words import GLSL_VERSIONS

BATCH = 48  # uses in one shader; spry stops at 100 errors
MOST_EXTENSIONS = 4  # in one use
OP_CAPABILITY = 17
SHADER_CAPABILITY = 1  # which others imply
RAY_TRACING, MESH = "#extension GL_EXT_ray_tracing : enable", "#extension GL_EXT_mesh_shader : enable"
STAGE_HEADERS = {
    "tesc": ("", "layout(vertices = 3) out;"),
    "tese": ("", "layout(triangles) in;"),
    "geom": ("", "layout(triangles) in; layout(points, max_vertices = 1) out;"),
    "comp": ("", "layout(local_size_x = 4) in;"),
    "task": (MESH, "layout(local_size_x = 4) in;"),
    "mesh": (MESH, "layout(local_size_x = 4) in; layout(triangles, max_vertices = 3, max_primitives = 1) out;"),
    **dict.fromkeys(STAGES[6:12], (RAY_TRACING, "")),
}
# Between them these have every symbol.
NEWEST = [Context("460", stage, "vulkan1.3") for stage in STAGES]
NEWEST += [Context(version, stage, NO_TARGET) for version in ("460 compatibility", "320 es") for stage in STAGES[:6]]
OLDEST = [Context(version, stage, NO_TARGET) for version in ("100", "120") for stage in ("vert", "frag")]
DECLARATIONS = [
    *(f"{{}} {storage};" for storage in ("in", "out", "uniform", "buffer")),
    *(f"{{}} {storage} vec4 v;" for storage in ("in", "out", "uniform")),
    *(f"{{}} uniform highp {kind} v;" for kind in ("sampler2D", "image2D", "uimage2D")),
    *(f"{{}} {storage} B {{{{ vec4 m; }}}};" for storage in ("in", "out", "uniform", "buffer")),
    *(f"{storage} B {{{{ {{}} mat4 m; }}}};" for storage in ("out", "uniform", "buffer")),
    "{} const int v = 1;",
]


def has_context(context: Context) -> bool:
    if "compatibility" in context.version and context.target != NO_TARGET:
        return False
    number = int(context.version[:3])
    least = {"vert": 100, "frag": 100, "geom": 150, "tesc": 400, "tese": 400, "comp": 430}.get(context.stage, 460)
    if is_es(context):
        least = {100: 100, 430: 310, 460: 999}.get(least, 320)
    if least == 460 and context.target != "vulkan1.3":
        return False
    return number >= max(least, 0 if context.target == NO_TARGET else 310)


def shader_job(context: Context, extensions: Iterable[str], outside: Sequence[str], inside: Sequence[str]) -> Job:
    directive, modes = STAGE_HEADERS.get(context.stage, ("", ""))
    defaults = "precision highp float;" if is_es(context) else ""
    enabled = [f"#extension {name} : enable" for name in sorted(extensions)]
    lines = [f"#version {context.version}", directive, *enabled, f"{modes}{defaults}struct Probe {{ bool b; }};"]
    text = "\n".join([*lines, *outside, "void main() {", *inside, "}\n"])
    return Job("glsl", "a builtin", text, context.target, context.stage)


def is_es(context: Context) -> bool:
    return context.version.endswith("es") or context.version == "100"


def missing_extensions(message: str) -> list[str]:
    return re.findall(r"GL_\w+", message.partition("required extension not requested")[2])


def capabilities(module: bytes) -> set[int]:
    words = memoryview(module).cast("I")
    found, at = {SHADER_CAPABILITY}, 5
    while at < len(words) and words[at] & 0xFFFF == OP_CAPABILITY:
        found.add(words[at + 1])
        at += 2
    return found


class Survey:
    """Uses that need the same extensions share a shader, and only those that seem to differ get one of their own."""

    def __init__(self, comparison: Comparison, report: Report, context: Context) -> None:
        self.comparison = comparison
        self.report = report
        self.context = context
        self.count = 0
        self._reported: set[tuple[str, frozenset[str], bool]] = set()

    def _job(self, uses: Sequence[Use], receiver: str = "{} r = ") -> Job:
        pairs = [use.lines(n, "highp " if is_es(self.context) else "", receiver) for n, use in enumerate(uses)]
        job = shader_job(self.context, uses[0].extensions, *zip(*pairs, strict=True))
        return replace(
            job,
            origin=" ".join(sorted(uses[0].extensions)) or "no extension",
            changed_lines=(job.text.count("\n") - 1,),
        )

    def _errors(self, compiler: Compiler, uses: Sequence[Use], receiver: str = "{} r = ") -> dict[Use, str]:
        errors: dict[Use, str] = {}
        while rest := [use for use in uses if use not in errors]:
            job = self._job(rest, receiver)
            outcome = compiler(job)
            if outcome.status is Status.ACCEPTED:
                break
            first = job.text.count("\n") - 2 * len(rest) - 1
            owners = dict(enumerate([*rest, None, *rest], start=first))
            found = {owner: error.message for error in reversed(outcome.errors) if (owner := owners.get(error.line))}
            if not found and (len(rest) == 1 or 0 < outcome.first_error.line < first):
                found = dict.fromkeys(rest, outcome.first_error.message)
            elif not found:
                halves = rest[: len(rest) // 2], rest[len(rest) // 2 :]
                return errors | {
                    use: text for half in halves for use, text in self._errors(compiler, half, receiver).items()
                }
            errors |= found
        return errors

    def _is_first(self, use: Use) -> bool:
        count = len(self._reported)
        self._reported.add((use.symbol.name, use.extensions, use.writes))
        return len(self._reported) > count

    def _check_types(self, uses: Sequence[Use]) -> None:
        """Nothing converts to a Probe, so the error names the type."""
        typed = [use for use in uses if use.symbol.type not in ("", "void") and not use.writes]
        for use, message in self._errors(self.comparison.spry, typed, "Probe r = ").items():
            if f"convert '{use.symbol.type}'" not in message and self._is_first(use):
                self.report.add(
                    Difference(
                        Kind.BEHAVIOUR, self._job([use]), f"{use.symbol.name} is {use.symbol.type}, but {message}"
                    )
                )

    def _check_modules(self, uses: Sequence[Use]) -> None:
        job = self._job(uses)
        ours, theirs = self.comparison.spry(job), self.comparison.reference(job)
        fault = self.comparison.fault_of(job, ours.module)
        extra = capabilities(ours.module) - capabilities(theirs.module) if ours.module and theirs.module else set()
        if not fault and not extra:
            return
        if len(uses) > 1:
            self._check_modules(uses[: len(uses) // 2])
            self._check_modules(
                [
                    use
                    for use in uses[len(uses) // 2 :]
                    if (use.symbol.name, use.extensions, use.writes) not in self._reported
                ]
                or uses[:1]
            )
        elif self._is_first(uses[0]) and (fault or not self.comparison.fault_of(job, theirs.module)):
            message = fault or f"{uses[0].symbol.name} asks for more capabilities: {sorted(extra)}"
            self.report.add(Difference(Kind.INVALID if fault else Kind.BEHAVIOUR, job, message))

    def _check_batch(self, uses: Sequence[Use]) -> Iterator[Use]:
        """Yields the uses to try next, in place of those that glslang refuses."""
        self.count += len(uses)
        theirs, ours = self._errors(self.comparison.reference, uses), self._errors(self.comparison.spry, uses)
        for use in uses:
            if (use in theirs) != (use in ours) and self._is_first(use):
                self.report.add(self.comparison.compare(self._job([use])))
        if agreed := [use for use in uses if use not in theirs and use not in ours]:
            self._check_types(agreed)
            if self.context.target != NO_TARGET:
                self._check_modules(agreed)
        for use, message in theirs.items():
            if wanted := missing_extensions(message):
                yield from map(use.with_extension, wanted if len(use.extensions) < MOST_EXTENSIONS else [])
            elif use.symbol.parameters and "no matching" not in message:
                yield replace(use, is_constrained=True)

    def check(self, symbols: Iterable[Symbol]) -> None:
        pending = [use for symbol in symbols for use in uses_of(symbol)]
        seen = set(pending)
        while pending:
            groups: dict[frozenset[str], list[Use]] = defaultdict(list)
            for use in pending:
                groups[use.extensions].append(use)
            batches = [group[at : at + BATCH] for group in groups.values() for at in range(0, len(group), BATCH)]
            further = dict.fromkeys(use for batch in batches for use in self._check_batch(batch))
            pending = [use for use in further if use not in seen]
            seen.update(pending)


def layout_jobs(comparison: Comparison, context: Context, layout: str, declaration: str) -> Iterator[Job]:
    """With no extension, and then with each that glslang asks for."""
    pending: list[tuple[str, ...]] = [()]
    for extensions in pending:
        job = shader_job(context, extensions, [declaration.format(f"layout({layout})")], [])
        job = replace(job, origin=" ".join(extensions) or "no extension", changed_lines=(job.text.count("\n") - 2,))
        yield job
        if len(extensions) < 2:
            wanted = missing_extensions(comparison.reference(job).first_error.message)
            pending += [(*extensions, name) for name in wanted if name not in extensions]


def layout_names() -> list[str]:
    """glslang has no list of these, so they are spry's."""
    table = (TESTS.parent / "src/glsl/tables/layouts.def").read_text()
    rows = re.findall(r'^(\w+)\("(\w+)"', table, re.M)
    return sorted({f"{name} = 1" if kind in ("SLOT", "NUMBER", "SETTING") else name for kind, name in rows})


def one_of_each_name(symbols: Iterable[Symbol], random: Random) -> list[Symbol]:
    by_name: dict[str, list[Symbol]] = defaultdict(list)
    for symbol in symbols:
        by_name[symbol.name].append(symbol)
    return [random.choice(overloads) for overloads in by_name.values()]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.compare.builtins", description=__doc__)
    parser.add_argument("--every-overload", action="store_true", help="try each once, in the newest versions")
    parser.add_argument(
        "--contexts",
        type=int,
        default=1,
        help="choices of version, stage and target in which to try every name (default: %(default)s)",
    )
    parser.add_argument(
        "--layouts", type=int, default=300, help="declarations with a layout qualifier (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="where builtins/ is replaced by the differences")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    random = Random(options.seed)
    comparison = Comparison("glsl")
    report = Report((options.out or BUILD / "compare/glsl") / "builtins")
    known: dict[Symbol, Context] = {}
    for context in NEWEST + OLDEST:
        known |= {symbol: context for symbol in list_symbols(context) if symbol not in known}
    choices = product([*GLSL_VERSIONS, "450 compatibility"], STAGES, (NO_TARGET, OPENGL, "vulkan1.0", "vulkan1.3"))
    contexts = [context for choice in choices if has_context(context := Context(*choice))]

    work = [(context, one_of_each_name(known, random)) for context in random.sample(contexts, options.contexts)]
    if options.every_overload:
        work += [(context, [symbol for symbol, own in known.items() if own == context]) for context in NEWEST + OLDEST]
    total = 0
    for context, symbols in work:
        survey = Survey(comparison, report, context)
        survey.check(symbols)
        total += survey.count
    names = layout_names()
    for _ in range(options.layouts):
        for job in layout_jobs(comparison, random.choice(contexts), random.choice(names), random.choice(DECLARATIONS)):
            total += 1
            report.add(comparison.compare(job))
    report.write()
    print(f"{total} uses, from {len(known)} symbols and {len(names)} layout qualifiers: {report.summary()}")
    return int(report.count(*Kind) > report.count(Kind.LINE))


if __name__ == "__main__":
    sys.exit(main())
