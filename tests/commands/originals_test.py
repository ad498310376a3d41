"""Where glslc and glslang do something that their help does not tell, and the stand-ins follow them."""

import signal
import subprocess

from tests.harness.tools import command_line

from .case import CommandTest, posix_only, text

VALUED = "#version 450\nlayout(location = 0) out float c;\nvoid main() { c = VALUE; }\n"
QUERIED = """#version 450
struct Light { float w[2]; };
layout(binding = 0) readonly buffer B { Light lights[2]; };
layout(location = 0) out V { float a; } v;
void main() { v.a = lights[1].w[1]; }
"""


class OriginalsTest(CommandTest):
    def glslc(self, *arguments, **options):
        return self.run_command("compat/bin/glslc", *arguments, **options)

    def test_a_glsl_entry_point_is_main(self):
        self.glslc("-fentry-point=start", "a.vert")
        self.assertIn('"main"', self.listing("a.spv"))
        self.glslang("-V", "-e", "start", "a.vert")
        self.assertNotIn("start", self.listing("vert.spv"))
        self.spry("-fentry-point=start", "a.vert")
        self.assertIn('"start"', self.listing("a.spv"))

    def test_the_last_definition_wins(self):
        self.write("a.frag", VALUED)
        for flags in (["-DVALUE=1", "-DVALUE=25"], ["-DVALUE(x)=1", "-UVALUE", "-DVALUES", "-DVALUE=25"]):
            self.glslc(*flags, "a.frag")
            self.assertIn("%float 25", self.listing("a.spv"))

    def test_the_last_client_wins(self):
        self.write("a.frag", VALUED)
        for flags, origin, target in (
            ("-V -G", "Lower", "opengl4.5"),
            ("--target-env vulkan1.2 --target-env opengl", "Lower", "opengl4.5"),
            ("-G -V", "Upper", "vulkan1.0"),
            ("--target-env vulkan1.2 -G -V", "Upper", "vulkan1.2"),
        ):
            self.glslang(*flags.split(), "-DVALUE=1", "a.frag")
            self.assertIn(f"Origin{origin}Left", self.listing("frag.spv", target))
        self.assertIn("Version: 1.5", self.listing("frag.spv", "vulkan1.2"))

    def test_glslc_needs_a_version(self):
        self.write("bare.vert", "void main() {}\n")
        self.assert_refused("compat/bin/glslc", ["bare.vert"], "'#version'")
        self.glslc("-std=450", "-fmax-id-bound=4194303", "bare.vert")
        self.spry("bare.vert")

    def test_glslc_has_its_own_limits(self):
        self.write("a.frag", VALUED)
        self.glslc("-DVALUE=gl_MaxDrawBuffers", "a.frag")
        self.assertIn("%float 8", self.listing("a.spv"))
        self.glslc("-DVALUE=gl_MaxDrawBuffers", "-flimit=MaxDrawBuffers 5", "a.frag")
        self.assertIn("%float 5", self.listing("a.spv"))
        self.assertIn("MaxDrawBuffers 8\n", text(self.glslc("--show-limits").stdout))
        self.assertIn("MaxDrawBuffers 32\n", text(self.spry("--show-limits").stdout))

    def test_a_resource_may_be_called_like_a_stage(self):
        self.write("a.frag", VALUED.replace("void", "uniform sampler2D ps;\nvoid"))
        self.glslc(
            "-DVALUE=texture(ps, vec2(0)).x",
            "-fauto-bind-uniforms",
            "-fresource-set-binding",
            "ps",
            "2",
            "0x10",
            "a.frag",
        )
        self.assertRegex(self.listing("a.spv"), "(?s)(?=.*DescriptorSet 2)(?=.*Binding 16)")

    def test_glslc_has_none_of_dxcs_flags(self):
        self.assert_refused("compat/bin/glslc", ["-fvk-use-dx-layout", "a.vert"], "unsupported option")
        self.assertRegex(text(self.glslc("--version").stdout), r"^shaderc v20\d\d\.\d")

    def test_inputs_can_be_held_to_outputs(self):
        self.write("b.vert", "#version 450\nlayout(location = 0) out float a;\nvoid main() { a = 1; }\n")
        self.write("b.frag", VALUED.replace("void", "layout(location = 0) in float b;\nvoid"))
        self.write("c.frag", VALUED.replace("void", "layout(location = 1) in float b;\nvoid"))
        self.glslang("-V", "--validate-io", "-DVALUE=b", "b.vert", "b.frag")
        self.glslang("-V", "--validate-io", "-DVALUE=1", "b.vert", "c.frag")
        self.glslang("-V", "-DVALUE=b", "b.vert", "c.frag")
        refusal = self.glslang("-V", "--validate-io", "-DVALUE=b", "b.vert", "c.frag", status=3)
        self.assertIn("'b' is read", text(refusal.stderr))

    def test_loose_uniforms_can_be_located(self):
        self.write("a.frag", VALUED.replace("void", "uniform float a, b, d;\nvoid"))
        self.glslang("-G", "--aml", "--uniform-base", "5", "-ub:9", "-DVALUE=a+b+d", "a.frag")
        for decoration in ("%a Location 5", "%b Location 9", "%d Location 6"):
            self.assertIn(decoration, self.listing("frag.spv", "opengl4.5"))

    def test_the_query_has_styles(self):
        self.write("b.vert", QUERIED)
        styles = [
            "separate-buffers",
            "basic-array-suffix",
            "strict-array-suffix",
            "intermediate-io",
            "unwrap-io-blocks",
        ]
        query = text(self.glslang("-V", "-q", "b.vert", *(f"--reflect-{style}" for style in styles)).stdout)
        self.assertRegex(query, r"Buffer variable reflection:\nlights\[0\].w\[0\]: offset 0, type 1406, size 2, ")
        self.assertRegex(query, r"Buffer block reflection:\nB: ")
        self.assertRegex(query, r"output reflection:\nV.a: offset 0, type 1406")

    def test_a_response_file_may_have_a_byte_order_mark(self):
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("flags", f"a.vert\r\n-o {encoding}-é.spv\r\n".encode(encoding))
            self.spry("@flags")
            self.module(f"{encoding}-é.spv")

    def test_glslangs_two_outputs_need_two_names(self):
        self.assert_refused("spry-glslang", ["-V", "a.vert", "-o", "x", "--depfile", "./x"], "would both write")

    @posix_only
    def test_an_interrupt_leaves_no_temporary_file(self):
        """Most of this command's time, once it has compiled, goes to writing."""
        names = [self.write(f"{number}.vert", self.read("a.vert")).name for number in range(300)]
        for _ in range(10):
            (self.folder / "0.vert.spv").unlink(missing_ok=True)
            with subprocess.Popen([*command_line("spry"), "-c", *names], cwd=self.folder) as process:
                while process.poll() is None and not (self.folder / "0.vert.spv").exists():
                    pass
                process.send_signal(signal.SIGTERM)
            self.assertEqual([name for name in self.files() if name.startswith(".")], [])
