"""What the tests of the commands share: a scratch folder, a way to run them, and a few shaders."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path, PureWindowsPath

from tests.harness.tools import HANG_SECONDS, IS_WINDOWS, command_line, require_no_crash, validate

EMPTY = "#version 450\nvoid main() {}\n"
BROKEN = "#version 450\nvoid main() { absent = 1; }\n"
WARNED = "#version 450\n#extension GL_NOBODY_unknown : warn\nvoid main() {}\n"
UNPLACED = "#version 450\nuniform sampler2D image;\nout vec4 c;\nvoid main() { c = texture(image, vec2(0)); }\n"
NULL_DEVICE = "NUL" if IS_WINDOWS else "/dev/null"

posix_only = unittest.skipIf(IS_WINDOWS, "needs POSIX's links, pipes, signals or limits")


def text(output):
    return output.decode(errors="surrogateescape")


def as_commands_write(path):
    """An absolute path. Wine's drive Z: is the root."""
    return f"Z:{PureWindowsPath(path)}" if IS_WINDOWS else str(path)


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("a.vert", EMPTY)

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return {str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if not path.is_dir()}

    def run_command(self, command, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b""} | options
        done = subprocess.run(
            [*command_line(command), *arguments], cwd=self.folder, timeout=HANG_SECONDS, check=False, **options
        )
        require_no_crash(done.returncode, text(done.stderr or b""))
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def spry(self, *arguments, **options):
        return self.run_command("spry", *arguments, **options)

    def glslang(self, *arguments, **options):
        return self.run_command("spry-glslang", *arguments, **options)

    def module(self, name, target="vulkan1.0"):
        validate(self.read(name), target)
        return self.read(name)

    def listing(self, name, target="vulkan1.0"):
        self.module(name, target)
        return text(self.spry("dis", name).stdout)

    def reflection(self, *arguments):
        return json.loads(self.spry("reflect", "--json", *arguments).stdout)

    def assert_refused(self, command, arguments, reason):
        """The command fails with status 1, gives the reason, and writes no file."""
        before = self.files()
        with self.subTest(arguments=arguments):
            self.assertIn(reason, text(self.run_command(command, *arguments, status=1).stderr))
            self.assertEqual(self.files(), before)
