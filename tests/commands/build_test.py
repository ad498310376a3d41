"""spry build"""

import json
import os
import pty
import resource
import signal
import subprocess

from tests.commands.case import BROKEN, EMPTY, WARNED, CommandTest, posix_only, text
from tests.harness.tools import HANG_SECONDS, command_line

SIZED = '#version 450\n#include "size.glsl"\nlayout(local_size_x = X, local_size_y = Y) in;\nvoid main() {}\n'


class BuildTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.comp", SIZED)
        self.write("size.glsl", "#ifndef Y\n#define Y 1\n#endif\n")

    def build(self, *arguments, manifest="m.txt", **options):
        """How many were compiled, up to date and failed."""
        done = self.spry("build", manifest, *arguments, **options)
        self.errors = text(done.stderr)
        return tuple(int(word) for word in done.stdout.split() if word.isdigit())

    def size(self, name):
        return tuple(self.reflection(name)["entry_points"][0]["workgroup_size"][:2])

    def start(self, *arguments, **options):
        command = [*command_line("spry"), "build", "m.txt", *arguments]
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, **options))
        self.addCleanup(process.kill)
        signal.signal(signal.SIGALRM, lambda *_: self.fail("the build hangs"))
        signal.alarm(int(HANG_SECONDS))
        self.addCleanup(signal.alarm, 0)
        return process

    def test_sets_give_the_bytes_of_one_process_each(self):
        self.write("m.txt", "flags: -g\na.comp -DX={2, max(3,4)} -D Y={5,6}\nflags:\na.vert -mfmt=c\na.vert -S\n")
        self.assertEqual(self.build(), (6, 0, 0))
        for x, name in (("2", "2"), ("max(3,4)", "max_3_4_")):
            for y in "56":
                alone = self.spry("-g", "a.comp", f"-DX={x}", f"-DY={y}", "-o", "-").stdout
                self.assertEqual(self.module(f"a.comp.X_{name}.Y_{y}.spv"), alone)
        self.assertEqual(self.read("a.vert.inc"), self.spry("a.vert", "-mfmt=c", "-o", "-").stdout)
        self.assertEqual(self.read("a.vert.spvasm"), self.spry("a.vert", "-S", "-o", "-").stdout)

    def test_outputs_are_named_within_the_output_directory(self):
        self.write("p/one/a.vert", EMPTY)
        self.write("p/m.txt", "one/a.vert\n../a.vert\n../a.comp -DX={2,3} -o 'by size/{X}.spv'\n")
        before = self.files()
        self.build("-o", "out/deep", "-j1", manifest="p/m.txt")
        names = {"one/a.vert.spv", "a.vert.spv", "by size/2.spv", "by size/3.spv", ".m.txt.journal"}
        self.assertEqual(self.files() - before, {f"out/deep/{name}" for name in names})
        self.assertEqual(self.size("out/deep/by size/3.spv"), (3, 1))

    def test_quoted_braces_are_one_value(self):
        self.write("b.comp", "#version 450\nconst int s[] = LIST;\nlayout(local_size_x = s[1]) in;\nvoid main() {}\n")
        self.write("m.txt", 'b.comp -DLIST="{3,7}"')
        self.build()
        self.assertEqual(self.size("b.comp.spv"), (7, 1))

    def test_a_manifest_as_people_save_it(self):
        self.write("effets d'été/é.comp", SIZED)
        manifest = '\ufeff# été\r\n\r\n\t"effets d\'été/é.comp" \\ \r\n  -I. -DX={2} # ça\r\nabsent.vert'
        for encoding in ("utf-8", "utf-16-le"):
            self.write("m.txt", manifest.encode(encoding))
            self.assertEqual(self.build("-o", encoding, status=1), (1, 0, 1))
            self.assertEqual(self.size(f"{encoding}/effets d'été/é.comp.X_2.spv"), (2, 1))
            self.assertRegex(self.errors, "absent.vert: error: cannot read.*\nm.txt:5:1: note")

    def test_only_what_changed_is_built(self):
        self.write("flags.txt", "-DX=2")
        self.write("late/size.glsl", "#define Y 3\n")
        self.write("sub/b.comp", SIZED)
        manifest = "a.vert\na.comp -DX={2,4}\nsub/b.comp -Iearly -Ilate @flags.txt\n"
        self.write("m.txt", manifest)
        self.assertEqual(self.build(), (4, 0, 0))
        for name, contents, compiled in (
            ("a.vert", EMPTY, 0),
            ("a.vert", EMPTY + "\n", 1),
            ("size.glsl", "#define Y 5\n", 2),
            ("early/size.glsl", "#define Y 6\n", 1),
            ("flags.txt", "-DX=7", 1),
            ("m.txt", "# moved down\n" + manifest.replace("4}", "4,8}"), 1),
            ("m.txt", manifest.replace("a.vert", "a.vert -O"), 1),
            ("a.vert.spv", "damaged", 1),
            (".m.txt.journal", "damaged\n" + "\t" * 50 + "\n\0", 4),
        ):
            with self.subTest(name=name, contents=contents):
                self.write(name, contents)
                self.assertEqual(self.build()[0], compiled)
                self.assertEqual(self.build()[0], 0)
        self.assertEqual((self.size("a.comp.X_4.spv"), self.size("sub/b.comp.spv")), ((4, 5), (7, 6)))
        (self.folder / "a.vert.spv").unlink()
        self.assertEqual(self.build(manifest=self.folder / "m.txt"), (1, 3, 0))

    def test_an_edit_that_keeps_the_size_and_time_is_seen(self):
        self.write("m.txt", "a.comp -DX=1")
        for y in (2, 3):
            os.utime(self.write("size.glsl", f"#define Y {y}\n"), (1000, 1000))
            self.build()
            self.assertEqual(self.size("a.comp.spv"), (1, y))

    def test_a_failure_keeps_the_old_output_and_is_tried_again(self):
        self.write("m.txt", "a.vert\na.comp -DX=1")
        self.build()
        module = self.module("a.vert.spv")
        self.write("a.vert", BROKEN)
        for _ in range(2):
            self.assertEqual(self.build(status=1), (0, 1, 1))
            self.assertEqual(self.read("a.vert.spv"), module)

    @posix_only
    def test_a_full_disk_leaves_no_damaged_output(self):
        self.write("m.txt", "a.vert -g")
        self.build()
        module, before = self.module("a.vert.spv"), self.files()
        self.write("a.vert", EMPTY + "// more\n" * 500)
        self.build(status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertIn("cannot write 'a.vert.spv'", self.errors)
        self.assertEqual((self.read("a.vert.spv"), self.files()), (module, before))
        self.assertEqual(self.build(), (1, 0, 0))

    @posix_only
    def test_an_interrupted_build_keeps_its_work(self):
        os.mkfifo(self.folder / "pipe")
        self.write("a.vert", EMPTY + "// more than a pipe holds\n" * 5000)
        self.write("m.txt", "a.vert\na.vert -g -o pipe\na.comp -DX=1")
        process = self.start("-j1")
        with (self.folder / "pipe").open("rb"):
            process.terminate()
            self.assertEqual(process.wait(), -signal.SIGTERM)
        self.write("m.txt", "a.vert\na.comp -DX=1")
        self.assertEqual(self.build(), (1, 1, 0))

    def test_a_shared_error_is_reported_once(self):
        self.write("p/size.glsl", "#define Y 1\nint broken = absent;\n")
        for folder in "ab":
            self.write(f"p/{folder}/c.comp", SIZED.replace("size.glsl", "../size.glsl"))
        self.write("p/m.txt", "a/c.comp -DX={1,2}\nb/c.comp -DX={3,other}\n")
        self.assertEqual(self.build("-j1", manifest="p/m.txt", status=1), (0, 0, 4))
        places = [line.split(": ")[0] for line in self.errors.splitlines() if ": error: " in line]
        self.assertEqual([place.split(":")[0] for place in places], ["p/a/../size.glsl", "p/b/c.comp"])
        self.assertIn("p/m.txt:2:1: note: while compiling b/c.comp -DX=other\n", self.errors)

    def test_each_line_has_its_own_policy_for_warnings(self):
        self.write("a.vert", WARNED)
        self.write("m.txt", "flags: -fdiagnostics-format=json\na.vert -DN={1,2}\na.vert -Werror\na.vert -w -o quiet")
        self.assertEqual(self.build("-j1", status=1), (3, 0, 1))
        self.assertEqual([json.loads(line)["severity"] for line in self.errors.splitlines()], ["warning", "error"])

    def test_mistakes_name_their_line_and_build_nothing(self):
        for line, reason in (
            ("a.comp -DX={1,2} -o b", "'a.comp -DX=2' and 'a.comp -DX=1' (line 2) would both be written to 'b'"),
            ("a.comp -o new/../a.vert.spv", "'a.comp' and 'a.vert' (line 1) would both"),
            ("a.comp -DX={a*b,a/b}", "'a.comp -DX=a/b' and 'a.comp -DX=a*b' (line 2) would both"),
            ("a.comp -o a.vert", "the output 'a.vert' is also an input"),
            ("a.comp -o m.txt", "the output 'm.txt' is also an input"),
            ("a.comp -DX={1,2", "a set has no closing '}'"),
            ("a.comp -DX={1,2}u", "a set must be the macro's whole value"),
            ("a.comp" + " -DX={0,1}" * 70, "the line's sets make more than"),
            ('"a.comp', "a quotation mark is not closed"),
            ("a.comp -funknown", "unsupported option '-funknown'"),
            ("a.comp a.vert -c", "a line of a manifest names one shader"),
            ("a.comp --version", "'--version' cannot be used"),
            ("a.comp -MD", "-M and -MD cannot be used"),
            ("a.comp -E", "-E and -i cannot be used"),
            ("a.comp -o -", "standard input and output cannot be used"),
            ("-O", "no input files"),
        ):
            self.write("m.txt", f"a.vert\n{line}\n")
            self.assert_refused("spry", ["build", "m.txt"], f"m.txt:2: error: {reason}")
        self.assert_refused("spry", ["build"], "no manifest")
        self.assert_refused("spry", ["build", "absent/m.txt"], "cannot read 'absent/m.txt'")
        self.assert_refused("spry", ["build", "m.txt", "-j0"], "1 or more")

    @posix_only
    def test_progress_is_only_for_terminals(self):
        self.write("m.txt", "a.comp -DX={1,2,3}")
        self.build("-o", "piped")
        self.assertEqual(self.errors, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.spry("build", "m.txt", "-j1", stderr=terminal, env=os.environ | {"TERM": "xterm"})
        expected, shown = b"".join(b"Compiling %d/3\r\033[K" % count for count in range(3)), b""
        while len(shown) < len(expected):
            shown += os.read(screen, 1000)
        self.assertEqual(shown, expected)

    def test_watching_outlasts_mistakes(self):
        self.write("m.txt", "a.comp -DX=2")
        process = self.start("--watch", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

        def round_after(name, contents):
            self.write("saved", contents).replace(self.folder / name)
            return "".join(iter(process.stdout.readline, "Watching for changes\n"))

        self.assertIn("1 compiled", process.stdout.readline() + process.stdout.readline())
        self.assertIn("1 failed", round_after("size.glsl", '#include "new.glsl"\n'))
        self.assertIn("1 compiled", round_after("new.glsl", "#define Y 4\n"))
        self.assertIn("m.txt:1: error: unsupported", round_after("m.txt", "a.comp -funknown"))
        self.assertIn("1 compiled", round_after("m.txt", "a.comp -DX=3"))
        self.assertEqual(self.size("a.comp.spv"), (3, 4))
