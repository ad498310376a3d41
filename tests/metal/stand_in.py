"""Checks MSL with clang and the stand-in for Metal's library, and runs its kernels on the CPU."""

import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import prod
from pathlib import Path

from tests.harness.shader import TestFailure
from tests.harness.tools import BUILD, HANG_SECONDS

from .dialect import as_opencl
from .outline import Declaration, read_outline
from .rules import declaration_faults, word_faults

HERE, PRODUCTS = Path(__file__).parent, BUILD / "tests/metal"
MEMORY_ADDRESS, SIMD_WIDTH = 0x2_0000_0000_00, 32
CLANG = [
    *("clang", "-x", "clcpp", "-cl-std=clc++", "-cl-no-stdinc", "-cl-single-precision-constant", "-fdeclspec"),
    *("-Xclang", "-cl-ext=-cl_khr_fp64", "-O0", "-march=native", "-ffp-contract=off", "-fPIC", "-funwind-tables"),
    *("-Werror=return-type", "-Wno-duplicate-decl-specifier", "-fno-caret-diagnostics", f"-I{HERE / 'include'}"),
]
# Both are undefined in Metal, and neither in SPIR-V.
TRAPS = ["-fsanitize=signed-integer-overflow,alignment", "-fsanitize-trap=all"]


@dataclass(frozen=True)
class Dispatch:
    memory: bytes  # at MEMORY_ADDRESS
    offsets: Mapping[int, int]  # by index: where each buffer starts in it
    groups: Sequence[int]
    threads: Sequence[int]
    constants: Mapping[int, int] = field(default_factory=dict)


def _output_of(command: Sequence[str | Path], source: str = "") -> str:
    done = subprocess.run(command, input=source, capture_output=True, text=True, timeout=HANG_SECONDS, check=False)
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if "error" in line]
        raise TestFailure(errors[0] if errors else f"{command[0]} ended with status {done.returncode}: {done.stderr}")
    return done.stdout


def _is_stale(product: Path) -> bool:
    sources = [*(HERE / "include").iterdir(), HERE / "library.clcpp", HERE / "runner.c", Path(__file__)]
    PRODUCTS.mkdir(parents=True, exist_ok=True)
    return not product.exists() or product.stat().st_mtime < max(source.stat().st_mtime for source in sources)


@cache
def _clang_with_header() -> list[str]:
    """The macros in capitals only build the header, and shaders may use their names."""
    header, source = PRODUCTS / "metal_stdlib.pch", PRODUCTS / "metal_stdlib.clcpp"
    if _is_stale(header):
        texts = "".join(path.read_text() for path in (HERE / "include").glob("metal_*"))
        macros = sorted(set(re.findall(r"^#define ([A-Z]\w*)", texts, re.M)) - {"INFINITY", "NAN"})
        source.write_text("#include <metal_stdlib>\n" + "".join(f"#undef {name}\n" for name in macros))
        _output_of([*CLANG, "-Xclang", "-emit-pch", "-c", source, "-o", header])
    return [*CLANG, "-include-pch", str(header)]


@cache
def _runner() -> Path:
    runner, library = PRODUCTS / "runner", PRODUCTS / "library.o"
    if _is_stale(runner):
        _output_of([*CLANG, "-c", HERE / "library.clcpp", "-o", library])
        _output_of(["clang", HERE / "runner.c", library, "-rdynamic", "-lm", "-o", runner])
    return runner


def check(text: str, target: str = "msl3.2") -> Declaration:
    """Raises the first fault. `target` is as in `spry --emit`."""
    version = int(target[3] + target[5] + "0")
    for fault in word_faults(text, version, target.endswith("-ios")):
        raise TestFailure(fault)
    command = [*_clang_with_header(), f"-D__METAL_VERSION__={version}", "-fsyntax-only", "-Xclang", "-ast-dump", "-"]
    unit = read_outline(_output_of(command, as_opencl(text, {})))
    for fault in declaration_faults(unit):
        raise TestFailure(fault)
    return unit


def _position(index: str, sizes: Sequence[int]) -> str:
    return f"uint3({index} % {sizes[0]}, {index} / {sizes[0]} % {sizes[1]}, {index} / {sizes[0] * sizes[1]})"


def _argument(parameter: Declaration, dispatch: Dispatch) -> str:
    if "buffer" in parameter.attributes:
        address = MEMORY_ADDRESS + dispatch.offsets[int(parameter.attributes["buffer"])]
        pointer = re.sub(r"[*&][\w ]*$", "*", parameter.type)
        return "*" * ("&" in parameter.type) + f"({pointer}){address}ul"
    size = "uint3({}, {}, {})".format(*dispatch.threads)
    in_group, group = _position("index", dispatch.threads), _position("group", dispatch.groups)
    values = {
        "thread_position_in_grid": f"{group} * {size} + {in_group}",
        "thread_position_in_threadgroup": in_group,
        "threadgroup_position_in_grid": group,
        "threadgroups_per_grid": "uint3({}, {}, {})".format(*dispatch.groups),
        "threads_per_threadgroup": size,
        "thread_index_in_threadgroup": "index",
        "thread_index_in_simdgroup": f"index % {SIMD_WIDTH}",
        "simdgroup_index_in_threadgroup": f"index / {SIMD_WIDTH}",
        "simdgroups_per_threadgroup": str(-(-prod(dispatch.threads) // SIMD_WIDTH)),
        "threads_per_simdgroup": str(SIMD_WIDTH),
        "thread_execution_width": str(SIMD_WIDTH),
    }
    return values[next(iter(parameter.attributes))]


def run(text: str, dispatch: Dispatch, target: str = "msl3.2") -> bytes:
    """Checks the text, runs its kernel, and returns the memory."""
    kernel = next(each for each in check(text, target).parts if each.stage == "kernel")
    arguments = ", ".join(_argument(each, dispatch) for each in kernel.parts_of("ParmVarDecl"))
    caller = f'extern "C" void stand_in_invoke(uint group, uint index) {{ ::{kernel.name}({arguments}); }}'
    with tempfile.TemporaryDirectory() as scratch:
        code, memory = Path(scratch, "kernel.so"), Path(scratch, "memory")
        source = as_opencl(text, dispatch.constants) + caller
        _output_of([*_clang_with_header(), *TRAPS, "-shared", "-nostdlib", "-", "-o", code], source)
        memory.write_bytes(dispatch.memory)
        _output_of([_runner(), code, memory, *map(str, (MEMORY_ADDRESS, *dispatch.groups, *dispatch.threads))])
        return memory.read_bytes()
