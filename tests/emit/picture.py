"""Checks that lit.hlsl gives the same picture through SPIR-V on lavapipe, ESSL on Mesa and WGSL on Dawn."""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.device import ENVIRONMENT
from tests.harness.tools import BUILD

from .dawn import Dawn
from .opengl import OpenGl
from .translation import Translation, run_spry, translate

SOURCE = Path(__file__).with_name("lit.hlsl").read_bytes()
STAGES = [
    ["-x", "hlsl", "-fshader-stage=vert", "-fentry-point=vertex_main", "-fspv-entrypoint-name=main"],
    ["-x", "hlsl", "-fshader-stage=frag", "-fentry-point=fragment_main", "-fspv-entrypoint-name=main"],
]
# These are as in support/scene.c.
SIZE = 16
TINT = struct.pack("4f", 1, 0.5, 0.25, 1)
TEXELS = bytes([200, 0, 40, 255, 0, 200, 80, 255, 20, 40, 200, 255, 255, 255, 255, 255])


def on_lavapipe() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        modules = [Path(scratch, name) for name in ("vertex.spv", "fragment.spv")]
        for module, flags in zip(modules, STAGES, strict=True):
            module.write_bytes(run_spry(SOURCE, [*flags, "-fauto-combined-image-sampler"]))
        return subprocess.check_output([BUILD / "tests/draw_scene", *modules], env=os.environ | ENVIRONMENT)


def stages_for(target: str, *vertex_flags: str) -> list[Translation]:
    return [translate(SOURCE, target, [*STAGES[0], *vertex_flags]), translate(SOURCE, target, STAGES[1])]


def main() -> int:
    wanted = on_lavapipe()
    pictures = {
        "mesa": OpenGl().draw(stages_for("essl300", "--remap-depth"), TINT, TEXELS, SIZE),
        "mesa, ESSL 1.00": OpenGl().draw(
            stages_for("essl100", "--remap-depth", "-fentry-point=corner_main"), TINT, TEXELS, SIZE
        ),
        "dawn": Dawn().draw(stages_for("wgsl", "-finvert-y"), TINT, TEXELS, SIZE),
    }
    errors = {name: max(abs(a - b) for a, b in zip(wanted, got, strict=True)) for name, got in pictures.items()}
    print(f"{len(set(wanted))} levels in the picture; the greatest differences, of 255: {errors}")
    return int(max(errors.values()) > 1 or len(set(wanted)) < SIZE)


if __name__ == "__main__":
    sys.exit(main())
