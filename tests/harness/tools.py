"""The commands under test, and spirv-val."""

import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .shader import Shader, TestFailure, release_in

BUILD = Path(os.environ.get("SPRY_BUILD", "build")).resolve()
EMULATOR = os.environ.get("SPRY_EMULATOR", "").split()  # what runs a build for another machine
IS_WINDOWS = (BUILD / "spry.exe").exists()
HANG_SECONDS = 120
SANITIZER_REPORT = re.compile(r"Sanitizer|runtime error:")
# By a module's minor version: the oldest environment that takes it.
OLDEST_ENVIRONMENT = ["vulkan1.0", "vulkan1.1", "vulkan1.1", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"]


def command_line(program: str) -> list[str]:
    """What starts a program of the build."""
    return [*EMULATOR, f"{BUILD / program}.exe" if IS_WINDOWS else str(BUILD / program)]


@cache
def newest_validated_target() -> str:
    usage = subprocess.run(["spirv-val", "--help"], capture_output=True, text=True, check=False).stdout
    return max(found[0] for found in re.finditer(r"vulkan1\.\d", usage))


@cache
def validator_release() -> tuple[int, int]:
    return release_in(subprocess.run(["spirv-val", "--version"], capture_output=True, text=True, check=False).stdout)


def environment_for(module: bytes, target: str) -> str:
    if target.startswith("opengl"):
        return target
    (version,) = struct.unpack_from("=I", module, 4)
    needed: str = OLDEST_ENVIRONMENT[version >> 8 & 0xFF]
    return max(needed, min(target, newest_validated_target()))


def validate(module: bytes, target: str = "vulkan1.0", flags: Sequence[str] = ()) -> None:
    environment = environment_for(module, target)
    command = ["spirv-val", "--target-env", environment, *flags, "-"]
    done = subprocess.run(command, input=module, capture_output=True, check=False)
    if done.returncode:
        raise TestFailure(f"invalid for {environment}: {(done.stdout + done.stderr).decode(errors='replace')}")


def require_no_crash(status: int, output: str) -> None:
    if not 0 <= status < 100 or SANITIZER_REPORT.search(output):
        raise TestFailure(f"crashed with status {status}:\n{output}")


@dataclass(frozen=True)
class Compilation:
    succeeded: bool
    output: str  # both streams
    module: bytes  # empty if none was written

    def require_success(self) -> "Compilation":
        if not self.succeeded:
            raise TestFailure(f"refused:\n{self.output}")
        return self


def output_flags(command: str, flags: Sequence[str], module: Path) -> list[str]:
    if command == "spry":
        writes_text = {"-S", "-E"} & set(flags) or any(flag.startswith("--emit=") for flag in flags)
        return ["-o", "-" if writes_text else str(module)]
    writes_module = any(re.match(r"-V|-G|-H|--target-env|--client", flag) for flag in flags)
    return ["-o", str(module)] if writes_module else []


def target_of(flags: Sequence[str]) -> str:
    if any(re.match(r"-G|(--target-env=)?opengl", flag) for flag in flags):
        return "opengl4.5"
    targets: list[str] = re.findall(r"vulkan1\.\d", " ".join(flags))
    return targets[-1] if targets else "vulkan1.0"


def compile_shader(shader: Shader, flags: Sequence[str]) -> Compilation:
    """Runs the shader's command in the shader's folder, and validates the module if there is one."""
    command = shader.word("command", "spry")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "module.spv")
        done = subprocess.run(
            [*command_line(command), *flags, shader.path.name, *output_flags(command, flags, path)],
            cwd=shader.path.parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=HANG_SECONDS,
            check=False,
        )
        module = path.read_bytes() if path.exists() else b""
    output = done.stdout.decode(errors="replace")
    require_no_crash(done.returncode, output)
    if module and done.returncode:
        raise TestFailure("failed, but left a module")
    if module and shader.accepts("spirv-val", validator_release()):
        validate(module, target_of(flags), shader.words("validate"))
    return Compilation(done.returncode == 0, output, module)
