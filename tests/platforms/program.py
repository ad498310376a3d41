"""Runs a test program of another machine's build. It must pass, and get the modules that this machine's gets."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.harness.tools import HANG_SECONDS, command_line

from .native import NATIVE_BUILD


def modules_from(command: Sequence[str | Path]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "modules")
        saved.touch()
        environment = os.environ | {"SPRY_SAVED_MODULES": saved.name}
        subprocess.run(command, cwd=folder, env=environment, timeout=HANG_SECONDS, check=True)
        return saved.read_bytes()


def main(program: str) -> None:
    if modules_from(command_line(program)) != modules_from([NATIVE_BUILD / program]):
        sys.exit(f"{program} gets other modules than it does in {NATIVE_BUILD}")


if __name__ == "__main__":
    main(*sys.argv[1:])
