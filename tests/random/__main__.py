"""Checks that random programs compute the same words on lavapipe from spry, optimised or not, and from glslc or DXC."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tests.harness.device import Job, borrowed_device, close_devices
from tests.harness.shader import TestFailure
from tests.harness.tools import BUILD, HANG_SECONDS, validate

from . import glsl, hlsl
from .programs import Program

NEGATIVE_ZERO = 0x80000000


@dataclass(frozen=True)
class Language:
    generate: Callable[[int], Program]
    ours: dict[str, list[str]]  # the first is what the others are compared with
    reference: str
    flags: list[str]  # to be formatted with the target and the output
    targets: list[str]  # taken in turn


LANGUAGES = {
    "glsl": Language(
        glsl.generate,
        {"spry": [str(BUILD / "spry")], "spry -O": [str(BUILD / "spry"), "-O"]},
        "glslc",
        ["--target-env={target}", "-fshader-stage=comp", "-o", "{output}"],
        ["vulkan1.0", "vulkan1.2", "vulkan1.3"],
    ),
    "hlsl": Language(
        hlsl.generate,
        {"spry-dxc -Od": [str(BUILD / "spry-dxc"), "-Od"], "spry-dxc": [str(BUILD / "spry-dxc")]},
        "dxc",
        ["-spirv", "-T", "cs_6_6", "-fspv-target-env={target}", "-no-warnings", "-Fo", "{output}"],
        ["vulkan1.1", "vulkan1.2", "vulkan1.3"],
    ),
}


def final_words(command: list[str], language: Language, program: Program, target: str) -> list[list[int]]:
    """What the program leaves in its buffers. The sign of a zero is the compiler's to choose."""
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "program"), Path(scratch, "program.spv")
        source.write_text(program.source)
        flags = [flag.format(target=target, output=output) for flag in language.flags]
        done = subprocess.run(
            [*command, *flags, *program.flags, source], capture_output=True, timeout=HANG_SECONDS, check=False
        )
        if done.returncode:
            raise TestFailure(f"status {done.returncode}: {done.stderr.decode(errors='replace')}")
        module = output.read_bytes()
    is_packed = program.flags[:1] in hlsl.PACKED_LAYOUTS
    validate(module, target, ["--scalar-block-layout"] if is_packed else [])
    with borrowed_device() as device:
        checksums, *state = device.run(Job(module, program.buffers, specialization=[0, program.specialized]))
    compared = [words for binding, words in enumerate(state, 1) if binding not in program.uncompared]
    return [checksums, *([0 if word == NEGATIVE_ZERO else word for word in words] for words in compared)]


def compare(language: Language, seed: int, compilers: dict[str, list[str]]) -> tuple[str, list[str]]:
    """Returns the fault, if there is one, and the compilers whose modules ran."""
    program, target = language.generate(seed), language.targets[seed % len(language.targets)]
    results = {}
    for name, command in compilers.items():
        # From SPIR-V 1.4, glslang selects specialized vectors by a scalar, which Mesa applies to one lane only.
        own_target = language.targets[0] if name == "glslc" else target
        try:
            results[name] = final_words(command, language, program, own_target)
        except TestFailure as failure:
            if name in language.ours:
                return f"{' '.join([target, *program.flags])}: {name}: {failure}", list(results)
    first = next(iter(results))
    dissenters = [name for name, words in results.items() if words != results[first]]
    fault = f"{' '.join([target, *program.flags])}: {first} differs from {' and '.join(dissenters)}"
    return fault if dissenters else "", list(results)


def is_original(command: str) -> bool:
    """Whether the command can be found, and is not one of spry's stand-ins."""
    return bool(shutil.which(command)) and b"spry" not in subprocess.check_output([command, "--version"])


def check_language(name: str, options: argparse.Namespace) -> bool:
    language = LANGUAGES[name]
    reference = getattr(options, language.reference)
    compilers = language.ours | ({language.reference: [reference]} if is_original(reference) else {})
    seeds = range(options.first, options.first + options.count)
    faults, run_counts = 0, Counter[str]()
    with ThreadPoolExecutor(options.jobs) as pool:
        for seed, (fault, ran) in zip(
            seeds, pool.map(lambda seed: compare(language, seed, compilers), seeds), strict=True
        ):
            run_counts.update(ran)
            if fault:
                faults += 1
                print(f"FAIL {name} seed {seed}, {fault}", flush=True)
    ran_counts = ", ".join(f"{run_counts[compiler]} from {compiler}" for compiler in compilers)
    print(f"{len(seeds)} {name} programs, {faults} failed; ran {ran_counts}")
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.random", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=20, help="of programs (default: %(default)s)")
    parser.add_argument("--language", choices=LANGUAGES, help="default: each, or glsl with --print")
    parser.add_argument("--first", type=int, default=0, metavar="SEED", help="the seed of the first program")
    parser.add_argument("--print", type=int, metavar="SEED", help="only print the program with this seed")
    for language in LANGUAGES.values():
        parser.add_argument(f"--{language.reference}", default=language.reference, metavar="PATH")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if options.print is not None:
        print(LANGUAGES[options.language or "glsl"].generate(options.print).source, end="")
        return 0
    outcomes = [check_language(name, options) for name in ([options.language] if options.language else LANGUAGES)]
    close_devices()
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main())
