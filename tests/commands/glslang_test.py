"""spry-glslang's flags, messages, streams and exit statuses."""

from .case import BROKEN, EMPTY, UNPLACED, WARNED, CommandTest, as_commands_write, text

NO_MAIN = "#version 450\nvoid helper() {}\n"


class CheckTest(CommandTest):
    def test_success_is_silent_and_writes_nothing(self):
        self.write("unit.frag", NO_MAIN)
        done = self.glslang("-C", "a.vert", "unit.frag")
        self.assertEqual((done.stdout, done.stderr), (b"", b""))
        self.assertEqual(self.files(), {"a.vert", "unit.frag"})

    def test_errors_go_to_standard_output_under_the_string_number(self):
        self.write("b.frag", BROKEN)
        done = self.glslang("b.frag", "a.vert", status=2)
        self.assertRegex(
            text(done.stdout),
            r"^b.frag\nERROR: 0:2: 'absent' : .+\nERROR: 1 compilation errors.  No code generated.\n\n\n$",
        )
        self.assertEqual(done.stderr, b"")

    def test_linking_needs_main(self):
        self.write("b.frag", NO_MAIN)
        self.assertRegex(
            text(self.glslang("-l", "b.frag", status=3).stderr), r"^b.frag\nERROR: Linking fragment stage: "
        )

    def test_default_versions(self):
        self.write("b.vert", "version __VERSION__\n")
        self.assertIn(b"version 100", self.glslang("-E", "b.vert").stdout)
        self.assertIn(b"version 110", self.glslang("-E", "-d", "b.vert").stdout)

    def test_macros_and_preamble(self):
        self.write("b.vert", "#version 450\nA B C D E F G\n")
        macros = ["-DA=1", "--D", "B=2", "--Define-Macro", "C=3", "-DD", "-DE", "-UD", "--undef-macro", "E"]
        done = self.glslang("-E", *macros, "-P#define F 6", "--p", "#define G 7", "b.vert")
        self.assertIn("1 2 3 D E 6 7", " ".join(text(done.stdout).split()))
        self.assertEqual(done.stderr, b"")

    def test_tree_frames(self):
        tree = r"Shader version: 450\n(.+\n)+"
        self.assertRegex(text(self.glslang("-i", "a.vert").stdout), rf"^a.vert\n{tree}\n\Z")
        linked = text(self.glslang("-i", "-l", "a.vert").stderr)
        self.assertRegex(linked, rf"^a.vert\n{tree}\n\nLinked vertex stage:\n\n\n{tree}\n\Z")


class CompileTest(CommandTest):
    def test_each_way_to_ask_for_vulkan(self):
        for flags in (["-V"], ["-V100"], ["--client", "vulkan100"], ["--target-env", "vulkan1.0"]):
            with self.subTest(flags=flags):
                done = self.glslang(*flags, "a.vert")
                self.assertEqual((done.stdout, done.stderr), (b"", b"a.vert\n"))
                self.assertIn("; Version: 1.0", self.listing("vert.spv"))
                (self.folder / "vert.spv").unlink()

    def test_targets_combine_in_any_order(self):
        self.glslang("--target-env", "spirv1.4", "--target-env=vulkan1.1", "-V", "a.vert", "-o", "out.spv")
        self.assertIn("; Version: 1.4", self.listing("out.spv", "vulkan1.1"))

    def test_errors_go_to_standard_error_under_the_name(self):
        self.write("b.frag", BROKEN)
        done = self.glslang("-V", "b.frag", status=2)
        self.assertRegex(text(done.stderr), r"^b.frag\nERROR: b.frag:2: 'absent' : .+\nERROR: 1 compilation errors")
        self.assertEqual(done.stdout, b"SPIR-V is not generated for failed compile or link\n")
        self.assertEqual(self.files(), {"a.vert", "b.frag"})

    def test_degrees_of_silence(self):
        self.write("b.vert", WARNED)
        self.assertRegex(text(self.glslang("-V", "--quiet", "b.vert").stderr), r"^WARNING: b.vert:2: '")
        self.assertEqual(self.glslang("-V", "-w", "b.vert").stderr, b"b.vert\n")
        self.assertEqual(self.glslang("-V", "-s", "b.vert").stderr, b"")

    def test_listings(self):
        self.assertTrue(self.glslang("-H", "a.vert").stdout.startswith(b"// Module Version 10000\n"))
        self.assertEqual(text(self.glslang("-V", "--spirv-dis", "a.vert").stdout), self.listing("vert.spv"))

    def test_standard_input_and_stage(self):
        done = self.glslang("--stdin", "-S", "comp", "-V", input=EMPTY.encode())
        self.assertEqual(done.stderr, b"stdin\n")
        self.assertIn("OpEntryPoint GLCompute", self.listing("comp.spv"))

    def test_entry_point_name(self):
        self.glslang("-V", "-e", "start", "--source-entrypoint", "main", "a.vert")
        self.assertRegex(self.listing("vert.spv"), r'OpEntryPoint Vertex %\w+ "start"')

    def test_automatic_bindings_and_locations(self):
        self.write("b.frag", UNPLACED)
        self.glslang("-V", "b.frag", status=2)
        self.glslang("-V", "--AMB", "--auto-map-locations", "b.frag")
        self.assertIn("OpDecorate %c Location 0", self.listing("frag.spv"))

    def test_columns_and_absolute_paths(self):
        path = self.write("b.frag", BROKEN)
        done = self.glslang("-V", "--error-column", "--absolute-path", "b.frag", status=2)
        self.assertIn(f"ERROR: {as_commands_write(path.resolve())}:2:15: 'absent' : ", text(done.stderr))

    def test_query_database(self):
        self.write(
            "b.frag",
            "#version 450\nlayout(binding = 1) uniform U { float a; vec2 b[2]; } u;\n"
            "layout(binding = 2) uniform sampler2D t;\nlayout(binding = 3) uniform sampler2D unused;\n"
            "layout(location = 0) out vec4 c;\nvoid main() { c = texture(t, u.b[1]) * u.a; }\n",
        )
        rows = [line for line in text(self.glslang("-V", "-q", "b.frag").stdout).splitlines() if "offset" in line]
        self.assertEqual(
            rows,
            [
                "t: offset -1, type 8b5e, size 1, index -1, binding 2, stages 16",
                "U.b: offset 16, type 8b50, size 2, index 0, binding -1, stages 16, arrayStride 16, "
                "topLevelArrayStride 16",
                "U.a: offset 0, type 1406, size 1, index 0, binding -1, stages 16",
                "U: offset -1, type ffffffff, size 48, index 0, binding 1, stages 16, numMembers 2",
                "c: offset 0, type 8b52, size 1, index 0, binding -1, stages 16",
            ],
        )

    def test_limits_come_from_a_conf_file(self):
        defaults = text(self.glslang("-c").stdout)
        self.assertIn("MaxDrawBuffers 32\n", defaults)
        self.write("small.conf", defaults.replace("MaxDrawBuffers 32", "MaxDrawBuffers 3"))
        self.write("b.vert", "#version 450\nvoid main() { gl_PointSize = gl_MaxDrawBuffers; }\n")
        self.glslang("-V", "b.vert", "small.conf")
        self.assertIn("OpConstant %float 3", self.listing("vert.spv"))

    def test_linking_makes_a_module_for_each_stage(self):
        self.write("b.frag", "#version 450\nvoid helper();\nvoid main() { helper(); }\n")
        self.write("c.frag", NO_MAIN)
        self.glslang("-V", "b.frag", "a.vert", "c.frag", "--depfile", "all.d")
        self.assertIn("OpEntryPoint Vertex", self.listing("vert.spv"))
        self.assertIn("OpFunctionCall", self.listing("frag.spv"))
        self.assertEqual(self.read("all.d"), b"vert.spv: b.frag a.vert c.frag\nfrag.spv: b.frag a.vert c.frag\n")

    def test_help_and_version(self):
        self.assertIn(b"--spirv-dis", self.glslang("--help").stdout)
        self.assertRegex(text(self.glslang("--quiet", "--version").stdout), r"^Glslang Version: \d+:\d+\.\d+\.\d+\n")

    def test_mistakes_are_refused_by_name(self):
        self.write("b.glsl", EMPTY)
        for arguments, reason in [
            ([], "no input files"),
            (["--no-such-flag", "a.vert"], "'--no-such-flag'"),
            (["-I", ".", "a.vert"], "-I<dir>"),
            (["b.glsl"], "stage of 'b.glsl'"),
            (["absent.vert"], "cannot read 'absent.vert'"),
            (["--stdin"], "-S"),
            (["-E", "-V", "a.vert"], "-E"),
            (["-o", "out.spv", "a.vert"], "no binary generation"),
            (["--target-env", "spirv1.3", "a.vert"], "-V"),
            (["-V", "--sep", "other", "a.vert"], '"main"'),
            (["-D", "a.vert"], "add -V"),
            (["-q", "a.vert"], "requires -l"),
            (["-V", "--no-link", "a.vert"], "'--no-link'"),
            (["-V", "--vn", "a[0]", "a.vert"], "not a name that C allows"),
            (["-V", "--glsl-version", "451", "a.vert"], "'451'"),
            (["-V", "--stb", "frag", "a.vert"], "needs a number"),
            (["-V", "a.vert", "--rsb", "t0", "1"], "needs more values"),
            (["-V", "a.vert", "-o", "absent/out.spv"], "cannot write"),
        ]:
            self.assert_refused("spry-glslang", arguments, reason)
