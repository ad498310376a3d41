"""spry's flags and subcommands."""

import re

from tests.harness.tools import IS_WINDOWS

from .case import BROKEN, EMPTY, UNPLACED, WARNED, CommandTest, text


class CompileTest(CommandTest):
    def test_success_is_silent_and_writes_a_spv(self):
        done = self.spry("a.vert")
        self.assertEqual((done.stdout, done.stderr), (b"", b""))
        self.assertIn("OpEntryPoint Vertex", self.listing("a.spv"))

    def test_default_names(self):
        for name in ("sub/b.frag", "c.comp.glsl"):
            self.write(name, EMPTY)
        before = self.files()
        self.spry("-c", "a.vert", "sub/b.frag", "c.comp.glsl")
        self.spry("-S", "sub/b.frag")
        self.assertEqual(self.files() - before, {"a.vert.spv", "b.frag.spv", "c.comp.spv", "b.frag.spvasm"})
        self.assertEqual(text(self.read("b.frag.spvasm")), self.listing("b.frag.spv"))

    def test_one_failure_does_not_stop_the_other_inputs(self):
        self.write("bad.vert", BROKEN)
        self.spry("-c", "bad.vert", "absent.vert", "a.vert", status=1)
        self.assertEqual(self.files(), {"a.vert", "bad.vert", "a.vert.spv"})

    def test_parallel_inputs_report_in_order(self):
        names = [f"{number}.vert" for number in range(40)]
        for name in names:
            self.write(name, WARNED)
        reported = re.findall(r"(?m)^(\S+):2:", text(self.spry("-c", *names).stderr))
        self.assertEqual(reported, names)
        self.assertEqual({self.read(f"{name}.spv") for name in names}, {self.module("0.vert.spv")})

    def test_each_language_by_its_extension(self):
        self.write("b.comp.hlsl", "[numthreads(2, 1, 1)] void first() {}\n")
        self.write("c.wgsl", "override n = 1u;\n@compute @workgroup_size(n) fn second() {}\n")
        self.spry("-c", "-fentry-point=first", "b.comp.hlsl", "-fentry-point=second", "-foverride=n=3", "c.wgsl")
        self.assertIn("LocalSize 2 1 1", self.listing("b.comp.spv"))
        self.assertIn("LocalSize 3 1 1", self.listing("c.spv"))

    def test_assembly_as_input(self):
        self.spry("-S", "a.vert")
        self.spry("-c", "a.vert.spvasm", "--target-env=vulkan1.1")
        self.assertIn("; Version: 1.3", self.listing("a.vert.spv", "vulkan1.1"))

    def test_response_files(self):
        self.write("b c.vert", "#version 450\nA B\n")
        self.write("inner", '-DB="x y"' if IS_WINDOWS else "-DB='x y'")
        source = '"b c.vert"' if IS_WINDOWS else "b\\ c.vert"
        self.write("outer", f'-E\r\n"-DA=1 2" @inner\t{source}\n')
        self.write("loop", "@loop")
        self.assertIn("1 2 x y", text(self.spry("@outer").stdout))
        self.assert_refused("spry", ["@loop"], "leads back to itself")

    def test_optimising_drops_names_unless_debugging(self):
        for flags, has_names in [
            ([], True),
            (["-O"], False),
            (["-Os"], False),
            (["-O", "-O0"], True),
            (["-g0"], False),
        ]:
            with self.subTest(flags=flags):
                self.spry(*flags, "a.vert")
                self.assertEqual("OpName" in self.listing("a.spv"), has_names)

    def test_numbers_hold_the_same_module(self):
        self.spry("a.vert")
        words = list(memoryview(self.module("a.spv")).cast("I"))
        numbers = text(self.spry("-mfmt=num", "a.vert", "-o", "-").stdout)
        self.assertEqual([int(word, 16) for word in numbers.split(",")], words)
        self.assertEqual(text(self.spry("-mfmt=c", "a.vert", "-o", "-").stdout), f"{{{numbers.strip()}}}\n")

    def test_standard_streams(self):
        self.spry("a.vert", "-oout.spv")
        done = self.spry("-fshader-stage=vertex", "-", "-o", "-", input=EMPTY.encode())
        self.assertEqual(done.stdout, self.module("out.spv"))

    def test_stage_applies_to_what_follows_and_to_stageless_names(self):
        for name in ("before.glsl", "after.vert"):
            self.write(name, EMPTY)
        self.spry("-c", "a.vert", "before.glsl", "-fshader-stage=comp", "after.vert")
        self.assertIn("OpEntryPoint Vertex", self.listing("a.vert.spv"))
        self.assertIn("OpEntryPoint GLCompute", self.listing("before.spv"))
        self.assertIn("OpEntryPoint GLCompute", self.listing("after.vert.spv"))

    def test_language_overrides_the_extension(self):
        self.write("b.hlsl", EMPTY)
        self.spry("-x", "glsl", "-fshader-stage=vert", "b.hlsl", "-O0")
        self.assertIn("OpSource GLSL", self.listing("a.spv"))

    def test_targets(self):
        self.spry("--target-env=vulkan1.2", "a.vert")
        self.assertIn("; Version: 1.5", self.listing("a.spv", "vulkan1.2"))
        self.spry("--target-env=vulkan1.1", "--target-spv=spv1.4", "a.vert")
        self.assertIn("; Version: 1.4", self.listing("a.spv", "vulkan1.1"))

    def test_entry_point_name(self):
        self.spry("-fentry-point=start", "a.vert")
        self.assertRegex(self.listing("a.spv"), r'OpEntryPoint Vertex %\w+ "start"')

    def test_automatic_bindings_and_locations(self):
        self.write("b.frag", UNPLACED)
        self.spry("b.frag", status=1)
        self.spry("b.frag", "-fauto-bind-uniforms", "-fauto-map-locations")
        self.assertIn("OpDecorate %image Binding 0", self.listing("a.spv"))
        self.assertIn("OpDecorate %c Location 0", self.listing("a.spv"))

    def test_macros_apply_in_order(self):
        self.write("b.vert", "#version 450\nfirst A B C D last\n")
        done = self.spry("-E", "-DA=x=y", "-D", "B", "-DC=3", "-UC", "-U", "D", "-DD=4", "b.vert")
        self.assertIn("firstx=yC4last", text(done.stdout).replace(" ", ""))
        self.assertEqual(self.files(), {"a.vert", "b.vert"})

    def test_tree(self):
        self.assertRegex(text(self.spry("-i", "a.vert").stdout), r"(?s)^Shader version: 450\n.*Linker Objects")
        self.module("a.spv")

    def test_warning_flags(self):
        self.write("b.vert", WARNED)
        self.assert_refused("spry", ["-Werror", "b.vert"], ": error: ")
        self.assertIn(b": warning: ", self.spry("b.vert").stderr)
        self.assertEqual(self.spry("-w", "-Werror", "b.vert").stderr, b"")

    def test_help_and_version(self):
        self.assertIn(b"--target-env=<target>", self.spry("--help").stdout)
        self.assertIn(b"--style=<style>", self.spry("dis", "--help").stdout)
        self.assertRegex(text(self.spry("--version").stdout), r"^spry \d+\.\d+\.\d+\n$")

    def test_mistakes_are_refused_by_name(self):
        self.write("b.vert", EMPTY)
        for arguments, reason in [
            ([], "no input files"),
            (["-v"], "'-v'"),
            (["a.vert", "--no-such-flag"], "'--no-such-flag'"),
            (["a.vert", "-o"], "'-o' needs a value"),
            (["--target-env", "vulkan1.1", "a.vert"], "--target-env=<target>"),
            (["--target-env=vulkan9", "a.vert"], "'vulkan9'"),
            (["--target-spv=spv1.7", "a.vert"], "'spv1.7'"),
            (["-fshader-stage=bogus", "a.vert"], "'bogus'"),
            (["-x", "msl", "a.vert"], "unknown language 'msl'"),
            (["-std=450es", "a.vert"], "'450es'"),
            (["-flimit=MaxNothing 1", "a.vert"], "no limit called 'MaxNothing'"),
            (["-flimit=MaxLights many", "a.vert"], "'MaxLights' needs an integer"),
            (["-foverride=size", "a.vert"], "a number, true or false"),
            (["-MF", "a.d", "a.vert"], "need -M or -MD"),
            (["-mfmt=c", "-S", "a.vert"], "-mfmt"),
            (["@absent"], "cannot read 'absent'"),
            (["absent.vert"], "cannot read 'absent.vert'"),
            (["."], "cannot read '.'"),
            (["a.vert", "b.vert"], "linking several files"),
            (["-c", "a.vert", "b.vert", "-o", "x"], "-o cannot"),
            (["-i", "-E", "a.vert"], "-i cannot"),
            (["-i", "a.vert", "-o", "-"], "-i cannot"),
        ]:
            self.assert_refused("spry", arguments, reason)


class DependencyTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("lib/odd $#: name.h", "")
        self.write("lib/x.h", '#include "odd $#: name.h"\n')
        self.write("b.vert", '#version 450\n#include "lib\\x.h"\n#include "lib/x.h"\nvoid main() {}\n')
        self.prerequisites = b": b.vert lib/x.h lib/odd\\ $$\\#\\:\\ name.h\n"

    def test_instead_of_compiling(self):
        self.write("c.wgsl", "fn f() {}\n")
        before = self.files()
        done = self.spry("-M", "b.vert", "c.wgsl")
        self.assertEqual(done.stdout, b"b.vert.spv" + self.prerequisites + b"c.spv: c.wgsl\n")
        self.assertEqual(self.files(), before)

    def test_beside_the_output(self):
        self.spry("-MD", "b.vert", "-o", "my out.spv")
        self.module("my out.spv")
        self.assertEqual(self.read("my out.spv.d"), b"my\\ out.spv" + self.prerequisites)

    def test_named_file_and_target(self):
        self.spry("-MD", "-MF", "rule", "-MT", "$(OUT) more", "b.vert")
        self.assertEqual(self.read("rule"), b"$(OUT) more" + self.prerequisites)

    def test_a_failure_writes_no_rule(self):
        self.write("bad.vert", BROKEN)
        self.assert_refused("spry", ["-MD", "bad.vert"], "error")


class ConvertTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.spry("a.vert")

    def test_round_trip(self):
        self.spry("dis", "a.spv", "-o", "a.spvasm")
        self.spry("as", "a.spvasm", "-o", "b.spv")
        self.assertIn('OpEntryPoint Vertex %main "main"', self.listing("b.spv"))
        self.assertEqual(len(self.read("b.spv")), len(self.read("a.spv")))

    def test_assembler_version(self):
        self.spry("as", "-", "--target-spv=spv1.3", "-o", "b.spv", input=self.listing("a.spv").encode())
        self.assertIn("; Version: 1.3", self.listing("b.spv"))

    def test_glslang_style(self):
        self.assertIn(b"// Module Version 10000", self.spry("dis", "--style=glslang", "a.spv").stdout)

    def test_mistakes(self):
        self.write("empty.spv", b"")
        for arguments, reason in [
            (["dis"], "no input file"),
            (["dis", "a.spv", "a.vert"], "one input file"),
            (["dis", "--style=bogus", "a.spv"], "'bogus'"),
            (["dis", "a.vert", "-o", "out"], "a.vert: error: "),
            (["dis", "empty.spv"], "empty.spv: error: "),
            (["as", "a.vert"], "-o"),
            (["as", "a.vert", "-o", "out"], "error: "),
        ]:
            self.assert_refused("spry", arguments, reason)
