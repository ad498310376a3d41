"""Runs a fuzz target on a corpus in the build folder, which starts as the project's own tests."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ["glsl", "hlsl", "wgsl"]
OPTION_WORDS = ["vulkan1.0 -i", "vulkan1.2 -O", "vulkan1.3 --rewrite", "vulkan1.1 -O --auto", "vulkan1.2 -g"]


def shaders_in(language: str) -> list[Path]:
    paths = sorted(path for path in ROOT.glob(f"tests/*/{language}/**/*") if path.is_file())
    return [path for path in paths if path.suffix not in (".h", ".hlsli", ".conf")]


def output_of(spry: Path, shader: Path, *flags: str) -> bytes:
    """Empty if the shader is refused."""
    return subprocess.run([spry, *flags, "-o", "-", shader], capture_output=True, check=False).stdout


def seeds(target: str, spry: Path) -> Iterator[bytes]:
    if target not in LANGUAGES:
        flags = ["-S"] if target == "assemble" else []
        shaders = (shader for language in LANGUAGES for shader in shaders_in(language))
        yield from (output_of(spry, shader, "--target-env=vulkan1.2", *flags) for shader in shaders)
        if target in ("read", "emit"):
            yield from (output_of(spry, shader) for shader in sorted(ROOT.glob("tests/*/spirv/*.spvasm")))
            shaders = (shader for language in LANGUAGES for shader in shaders_in(language))
            yield from (output_of(spry, shader, "--target-env=vulkan1.3", "-O", "-g") for shader in shaders)
        return
    for shader, words in zip(shaders_in(target), cycle(OPTION_WORDS)):
        text = output_of(spry, shader, "-E") if b"#include" in shader.read_bytes() else shader.read_bytes()
        stage = shader.suffixes[0].lstrip(".")
        yield f"{stage} {words}\n".encode() + re.sub(rb" *//.*|\n\s*(?=\n)", b"", text)


def vocabulary(target: str, all_seeds: list[bytes]) -> list[bytes]:
    """The words of the seeds, and those of the language's tables."""
    texts = [*all_seeds, *(table.read_bytes() for table in ROOT.glob(f"src/{target}/tables/*.def"))]
    return sorted({word for text in texts for word in re.findall(rb"[A-Za-z_]\w{2,60}", text)})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a folder that was configured with -DSPRY_FUZZ=ON")
    parser.add_argument("target", choices=[*LANGUAGES, "assemble", "disassemble", "reflect", "read", "emit"])
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for libFuzzer, such as -max_total_time=1200")
    options = parser.parse_args()

    corpus = options.build / "corpus" / options.target
    corpus.mkdir(parents=True, exist_ok=True)
    all_seeds = list(filter(None, seeds(options.target, options.build / "spry")))
    for number, seed in enumerate(all_seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    dictionary = corpus.with_suffix(".dict")
    dictionary.write_bytes(b"".join(b'"%s"\n' % word for word in vocabulary(options.target, all_seeds)))

    program = options.build / f"fuzz_{options.target}"
    flags = [
        f"-dict={dictionary}",
        f"-artifact_prefix={corpus}-",
        "-max_len=8192",
        "-timeout=20",
        "-mutate_depth=2",
        "-entropic=0",  # with this many edges, its bookkeeping takes longer than the compiler
        *options.flags,
    ]
    return subprocess.run([program, *flags, corpus], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
