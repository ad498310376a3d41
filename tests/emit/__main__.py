"""Checks that the run tests and random programs compute the same words through the source that spry writes."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tests.harness import run
from tests.harness.device import BINDING_COUNT, Job, borrowed_device, close_devices
from tests.harness.shader import TESTS, Shader, TestFailure, TestSkipped, find_shaders
from tests.harness.tools import compile_shader
from tests.random import glsl
from tests.random.__main__ import NEGATIVE_ZERO

from .routes import ROUTES, on_lavapipe
from .translation import Buffers, Refused, run_spry

# By route and test: why the target itself may compute something else.
EXCUSED = {
    ("mesa", "seed 1869"): "Mesa 22 runs it wrongly; the same text is right through glslang on a newer lavapipe",
    ("mesa", "seed 2425"): "Mesa 22 runs it wrongly, also as SPIR-V",
    ("mesa", "second_results.comp"): "Mesa 22 folds umulExtended of constants wrongly",
    ("dxc", "not_a_number_is_unequal.comp"): "in DXC's SPIR-V, unlike in its DXIL, a NaN is not unequal",
    ("dxc", "wide_integers.comp"): "DXC's SPIR-V drops the upper half of an integer that becomes a float",
    ("dawn", "literals.comp"): "WGSL may drop the sign of a zero",
    ("dawn", "not_a_number_is_unequal.comp"): "WGSL may assume that there are no NaNs",
    ("dawn", "not_a_number.comp.hlsl"): "WGSL may assume that there are no NaNs",
    ("wgsl", "not_a_number.comp.hlsl"): "WGSL may assume that there are no NaNs",
    ("dawn", "struct_between_layouts.comp"): "WebGPU wants the buffer padded to its structure's alignment",
}


@dataclass(frozen=True)
class Case:
    name: str
    job: Job
    faults: Callable[[list[list[int]]], list[str]]  # of the words in each binding's buffer


def all_buffers(job: Job, results: Buffers) -> list[list[int]]:
    """A buffer that the shader does not use stays as it was."""
    return [results.get(binding) or list(job.buffers.get(binding) or [0]) for binding in range(BINDING_COUNT)]


def shader_cases(paths: list[Path], every: int) -> Iterator[Case]:
    for number, path in enumerate([path for root in paths for path in find_shaders(root)][::every]):
        shader = Shader(path)
        with borrowed_device() as device:
            try:
                shader.skip_unless_it_accepts("mesa", device.release)
                flags = run.configurations(shader, device)[3 if number % 2 else 0]  # every other one is optimised
            except TestSkipped:
                continue
            job = run.job_for(shader, compile_shader(shader, flags).require_success().module, device)
        yield Case(f"{path.name} {' '.join(flags)}", job, partial(run.wrong_words, shader))


def differences(wanted: list[list[int]], ignored: set[int], got: list[list[int]]) -> list[str]:
    """The sign of a zero is the compiler's to choose."""
    return [
        f"binding {binding}, word {index}: expected {a:#x}, got {b:#x}"
        for binding in set(range(BINDING_COUNT)) - ignored
        for index, (a, b) in enumerate(zip(wanted[binding], got[binding], strict=True))
        if a != b and {a, b} != {0, NEGATIVE_ZERO}
    ]


def random_cases(seeds: range) -> Iterator[Case]:
    for seed in seeds:
        program, flags = glsl.generate(seed), ["-O"] * (seed % 2)
        module = run_spry(
            program.source.encode(), ["-fshader-stage=comp", "--target-env=vulkan1.2", *flags, *program.flags]
        )
        job = Job(module, program.buffers, specialization=[0, program.specialized])
        wanted = all_buffers(job, on_lavapipe(job))
        yield Case(f"seed {seed} {' '.join(flags)}", job, partial(differences, wanted, set(program.uncompared)))


def outcome(route: str, case: Case, is_verbose: bool) -> str:
    try:
        if excuse := EXCUSED.get((route, case.name.partition(" -")[0].strip())):
            raise Refused(excuse)
        faults = case.faults(all_buffers(case.job, ROUTES[route](case.job)))
    except Refused as refusal:
        if is_verbose:
            print(f"refused {route}: {case.name}: {refusal}")
        return "refused"
    except TestFailure as failure:
        faults = [str(failure)]
    if faults:
        print(f"FAIL {route}: {case.name}: {faults[0]}", flush=True)
    return "failed" if faults else "passed"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.emit", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[TESTS / "run"], help="of run tests (default: all)")
    parser.add_argument("--route", action="append", choices=ROUTES, help="default: those that spry compiles again")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth run test; 0 for none")
    parser.add_argument("--random", type=int, default=0, metavar="COUNT", help="also so many random programs")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("-v", action="store_true", help="list the refusals")
    options = parser.parse_args()
    tallies = {route: Counter[str]() for route in options.route or ["vulkan-glsl", "wgsl", "hlsl5", "hlsl6"]}
    shaders = shader_cases(options.paths, options.every) if options.every else iter(())
    for cases in (shaders, random_cases(range(options.first, options.first + options.random))):
        for case in cases:
            for route, tally in tallies.items():
                tally[outcome(route, case, options.v)] += 1
    close_devices()
    for route, tally in tallies.items():
        print(f"{route}: {', '.join(f'{count} {kind}' for kind, count in tally.most_common())}")
    return int(any(tally["failed"] or not tally["passed"] for tally in tallies.values()))


if __name__ == "__main__":
    sys.exit(main())
