"""Makes one slip in each of many copies of the valid test shaders, and counts the copies that get exactly one error, on
the line of the slip. Copies that still compile are not counted."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from .diagnostics import FORMATS
from .shader import TESTS, Shader, find_shaders
from .tools import BUILD, HANG_SECONDS, require_no_crash

LEAST_SHARE = 0.9
LANGUAGES = ["glsl", "hlsl", "wgsl"]
TOKEN = re.compile(r"//.*|/\*[\s\S]*?\*/|#(?:\\\n|.)*|(?P<code>\.?\d[\w.]*|\w+|[-+*/%&|^<>=!]+|\S)")


@dataclass(frozen=True)
class Slip:
    shader: Shader
    text: str
    line: int
    description: str


def is_use_of_name(token: re.Match[str], previous: re.Match[str]) -> bool:
    """Where a declaration is misspelt, nothing shows whether it or its uses are wrong."""
    is_declared = previous[0].isidentifier() or token.string.startswith(":", token.end())
    return token[0].isidentifier() and not is_declared


def make_slip(shader: Shader, random: Random) -> Slip:
    text = shader.path.read_text()
    tokens = [token for token in TOKEN.finditer(text) if token["code"]]
    uses = [token for token, previous in zip(tokens[1:], tokens, strict=False) if is_use_of_name(token, previous)]
    if uses and random.random() < 0.5:
        token = random.choice(uses)
        position = random.randint(1, len(token[0]))
        replacement = token[0][:position] + random.choice("jkq") + token[0][position:]
    else:
        token, replacement = random.choice(tokens), " "
    line = text.count("\n", 0, token.start()) + 1
    changed = text[: token.start()] + replacement + text[token.end() :]
    return Slip(shader, changed, line, f"{shader.path.relative_to(TESTS)}:{line}: '{token[0]}' -> '{replacement}'")


def errors_of(slip: Slip) -> list[re.Match[str]]:
    original = slip.shader.path
    flags = [f"--target-env={slip.shader.word('target', 'vulkan1.0')}", *slip.shader.words("flags")]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, original.name).write_text(slip.text)
        command = [str(BUILD / "spry"), *flags, f"-I{original.parent}", original.name, "-o", os.devnull]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=HANG_SECONDS, check=False)
    require_no_crash(done.returncode, f"{slip.description}\n{done.stderr}")
    return [found for found in FORMATS["spry"].finditer(done.stderr) if found["severity"] == "error"]


def valid_shaders(language: str) -> list[Shader]:
    folders = [folder for kind in ("run", "listing") if (folder := TESTS / kind / language).is_dir()]
    paths = [path for folder in folders for path in find_shaders(folder)]
    shaders = [Shader(path) for path in paths if b"{" in path.read_bytes()]  # some only include their code
    return [shader for shader in shaders if not shader.all("command") and "-E" not in shader.words("flags")]


def share_of_precise_errors(language: str, shaders: list[Shader], count: int, is_verbose: bool) -> float:
    random = Random(0)
    slips = [make_slip(random.choice(shaders), random) for _ in range(count)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        refused = [(slip, errors) for slip, errors in zip(slips, pool.map(errors_of, slips), strict=True) if errors]
    missed = [(slip, errors) for slip, errors in refused if [found["line"] for found in errors] != [str(slip.line)]]
    for slip, errors in missed if is_verbose else []:
        print(slip.description, *(f"{found['line']}: {found['message']}" for found in errors[:3]), sep="\n    ")
    share = 1 - len(missed) / len(refused)
    print(f"{language}: {len(refused)} of {count} slips are refused, {share:.1%} of them with one error on their line")
    return share


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.harness.slips", description=__doc__)
    parser.add_argument("languages", nargs="*", default=LANGUAGES, metavar="LANGUAGE")
    parser.add_argument("--count", type=int, default=500, help="of slips in each language (default: %(default)s)")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the slips that get other errors")
    options = parser.parse_args()
    shares = [
        share_of_precise_errors(language, shaders, options.count, options.verbose)
        for language in options.languages
        if (shaders := valid_shaders(language))
    ]
    return int(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main())
