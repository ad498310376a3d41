"""Every shader of the tests gives the same bytes and messages as on this machine.

One `spry build` compiles them all, since a process is slow to start under an emulator.
"""

import shlex
import shutil
import subprocess
import tempfile
import unittest
from itertools import cycle
from pathlib import Path

from tests.harness.shader import TESTS, Shader, find_shaders
from tests.harness.tools import HANG_SECONDS, command_line

from .native import NATIVE_BUILD

FOLDERS = ("run", "listing", "diagnostics")
NOT_IN_MANIFESTS = {"-E", "-i", "-M", "-MD"}
# Each shader that is meant to compile does so once more, with the next of these.
EXTRAS = ["-O", "-gVS", "-O -S", "--emit=vulkan-glsl", "-Os -g", "-O --emit=wgsl", "--emit=hlsl6.6", "--emit=msl3.0"]


def flags_of(shader):
    """Those of the test's that `spry build` takes."""
    if shader.word("command", "spry") != "spry":
        return []
    return [flag for flag in shader.words("flags") if flag not in NOT_IN_MANIFESTS]


def manifest():
    lines, extras = [], cycle(EXTRAS)
    for path in (path for folder in FOLDERS for path in find_shaders(TESTS / folder)):
        shader, name = Shader(path), path.relative_to(TESTS).as_posix()
        flags = flags_of(shader)
        lines.append(f"{shlex.join([*flags, name])} -o {name}.plain")
        if not name.startswith("diagnostics"):
            extra = "-O" if any(flag.startswith("--emit") for flag in flags) else next(extras)
            lines.append(f"{shlex.join([*(flag for flag in flags if flag != '-S'), name])} {extra} -o {name}.extra")
    return "\n".join(lines)


class SameBytesTest(unittest.TestCase):
    def build(self, command, output):
        """The messages, and each file that is written."""
        arguments = [*command, "build", "shaders.txt", "-j1", "-o", output]
        done = subprocess.run(arguments, cwd=self.folder, capture_output=True, timeout=HANG_SECONDS, check=False)
        self.assertRegex(done.stdout, rb"^\d{3,} compiled", done.stderr[-2000:])
        root = self.folder / output
        return done.stderr, {path.relative_to(root): path.read_bytes() for path in root.glob("*/**/*.*")}

    def test_all_shaders(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in FOLDERS:
            shutil.copytree(TESTS / name, self.folder / name)
        (self.folder / "shaders.txt").write_text(manifest())
        native_messages, native_files = self.build([NATIVE_BUILD / "spry"], "native")
        messages, files = self.build(command_line("spry"), "foreign")
        different = [str(name) for name in native_files | files if files.get(name) != native_files.get(name)]
        self.assertEqual(different, [])
        for line, native_line in zip(messages.splitlines(), native_messages.splitlines(), strict=True):
            self.assertEqual(line, native_line)
