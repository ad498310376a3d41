"""An output file holds all of the new module, or all that it held before."""

import os
import resource
import stat

from .case import BROKEN, EMPTY, CommandTest, posix_only, text

EARLIER = b"an earlier module"


def limit_file_size():
    """Makes a write fail part of the way through, as on a full disk."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (32, 32))


class OutputTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.expected = self.spry("a.vert", "-o", "-").stdout

    def test_a_failed_compilation_keeps_the_earlier_file(self):
        self.write("bad.vert", BROKEN)
        self.write("out.spv", EARLIER)
        self.spry("bad.vert", "-o", "out.spv", status=1)
        self.glslang("-V", "bad.vert", "-o", "out.spv", status=2)
        self.assertEqual(self.read("out.spv"), EARLIER)

    @posix_only
    def test_a_failed_write_keeps_the_earlier_file_and_leaves_no_other(self):
        self.write("out.spv", EARLIER)
        for name in ("out.spv", "new.spv"):
            done = self.spry("a.vert", "-o", name, status=1, preexec_fn=limit_file_size)
            self.assertIn(f"cannot write '{name}'", text(done.stderr))
        self.assertEqual(self.read("out.spv"), EARLIER)
        self.assertEqual(self.files(), {"a.vert", "out.spv"})

    @posix_only
    def test_a_failed_write_to_standard_output_is_an_error(self):
        with (self.folder / "out.spv").open("wb") as file:
            done = self.spry(
                "a.vert", "-o", "-", status=1, stdout=file, preexec_fn=limit_file_size, restore_signals=False
            )
        self.assertIn(b"cannot write to standard output", done.stderr)

    @posix_only
    def test_permissions(self):
        self.write("old.spv", EARLIER).chmod(0o604)
        for name, mode in (("old.spv", 0o604), ("new.spv", 0o640)):
            self.spry("a.vert", "-o", name, umask=0o027)
            self.assertEqual(stat.S_IMODE((self.folder / name).stat().st_mode), mode)
            self.assertEqual(self.module(name), self.expected)

    @posix_only
    def test_a_link_is_written_through(self):
        self.write("real/present.spv", EARLIER)
        for name in ("present.spv", "absent.spv"):
            link = self.folder / "real" / f"to-{name}"
            link.symlink_to(name)
            self.spry("a.vert", "-o", f"real/to-{name}")
            self.assertTrue(link.is_symlink())
            self.assertEqual(self.read(f"real/{name}"), self.expected)

    @posix_only
    def test_a_pipe_is_written_into(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.spry("a.vert", "-o", "pipe")
        self.assertEqual(os.read(reader, 1 << 16), self.expected)

    @posix_only
    def test_the_null_device(self):
        # With the limit, an attempt to replace the device would fail before it did harm.
        self.spry("a.vert", "-o", os.devnull, preexec_fn=limit_file_size)
        self.assertTrue(stat.S_ISCHR(os.stat(os.devnull).st_mode))

    @posix_only
    def test_standard_output_by_name(self):
        self.assertEqual(self.spry("a.vert", "-o", "/dev/stdout").stdout, self.expected)
        with self.write("log", EARLIER).open("ab") as file:
            self.spry("a.vert", "-o", "/dev/stdout", stdout=file)
        self.assertEqual(self.read("log"), EARLIER + self.expected)

    def test_an_input_is_never_overwritten(self):
        self.write("b.vert", '#version 450\n#include "main.h"\n')
        self.write("main.h", "void main() {}\n")
        (self.folder / "link").symlink_to("a.vert")
        for source, output in (("a.vert", "./a.vert"), ("a.vert", "link"), ("b.vert", "main.h")):
            self.assert_refused("spry", [source, "-o", output], "also an input")
        self.assertEqual(text(self.read("a.vert")), EMPTY)

    def test_unwritable_places(self):
        for output in ("absent/out.spv", "."):
            self.assert_refused("spry", ["a.vert", "-o", output], f"cannot write '{output}'")

    @posix_only
    def test_a_loop_of_links(self):
        (self.folder / "loop").symlink_to("loop")
        self.assert_refused("spry", ["a.vert", "-o", "loop"], "cannot write 'loop'")
