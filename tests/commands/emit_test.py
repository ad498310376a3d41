"""--emit: its flags, its outputs, its reflection and its limits."""

import json

from .case import CommandTest, text

LIT = """#version 450
layout(set = 1, binding = 1) uniform texture2D albedo;
layout(binding = 2) uniform sampler smoothed;
layout(binding = 40) uniform Far { vec4 tint; };
layout(constant_id = 3) const float gain = 2.0;
layout(location = 4) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(albedo, smoothed), uv) * tint * gain; }
"""


class EmitTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("lit.frag", LIT)

    def emitted(self, *arguments):
        self.spry("lit.frag", "--emit-reflection=lit.json", *arguments)
        return json.loads(self.read("lit.json"))

    def test_the_extension_chooses_a_target_unless_the_flag_does(self):
        for name, start in [
            ("a.glsl", b"#version 450\n"),
            ("a.essl", b"#version 300 es\n"),
            ("a.wgsl", b"diagnostic("),
        ]:
            self.spry("lit.frag", "-o", name)
            self.assertTrue(self.read(name).startswith(start), name)
        self.spry("lit.frag", "--emit=spirv", "-o", "b.glsl")
        self.module("b.glsl")

    def test_each_input_gets_a_file(self):
        self.spry("-c", "--emit=essl310", "lit.frag", "a.vert")
        self.assertLessEqual({"lit.frag.essl", "a.vert.essl"}, self.files())

    def test_a_module_gives_what_its_source_does(self):
        self.spry("lit.frag", "-o", "lit.spv")
        self.assertEqual(self.spry("--emit=glsl330", "lit.spv").stdout, self.spry("--emit=glsl330", "lit.frag").stdout)

    def test_reflection_says_where_each_resource_went(self):
        emitted = self.emitted("--emit=glsl330")
        places = {each["name"]: (each["kind"], each["binding"]) for each in emitted["resources"]}
        self.assertEqual(places, {"Far": ("uniform_buffer", 0), "albedo": ("combined_sampler", 9)})
        self.assertEqual(emitted["resources"][1]["sampler"], {"name": "smoothed", "set": 0, "binding": 2})
        self.assertEqual([port["name"] for port in emitted["ports"]], ["spry_location4", "colour"])
        self.assertEqual(emitted["constants"], [{"name": "SPRY_CONSTANT_3", "id": 3}])

    def test_the_caller_chooses_places(self):
        for target, group in [("vulkan-glsl", 3), ("wgsl", 3), ("essl310", 0)]:
            resources = self.emitted(f"--emit={target}", f"--place=albedo={group}:5", "--place=absent=1")["resources"]
            self.assertIn(("albedo", group, 5), [(each["name"], each["group"], each["binding"]) for each in resources])

    def test_locations_can_be_kept(self):
        written = text(self.spry("--emit=glsl330", "--keep-locations", "lit.frag").stdout)
        self.assertIn("layout(location = 4) in vec2 uv;", written)

    def test_relaxed_precision_is_mediump_and_an_exact_operation_stays_exact(self):
        self.write(
            "half.hlsl",
            "float2 main(min16float a : A, min16float b : B) : SV_Target { return float2(a + b, (float)a * b); }",
        )
        written = text(self.spry("--emit=essl300", "-O", "-fshader-stage=frag", "half.hlsl").stdout)
        self.assertIn("in mediump float spry_location0;", written)
        self.assertRegex(written, r"\n    float (t\d) = spry_location\d;\n(.|\n)*(\1 \* |\* \1)")
        self.assertNotIn("mediump", text(self.spry("--emit=glsl450", "-fshader-stage=frag", "half.hlsl").stdout))

    def test_mistakes(self):
        self.write("two.wgsl", "@compute @workgroup_size(1) fn a() {}\n@compute @workgroup_size(1) fn b() {}\n")
        for arguments, reason in [
            (["--emit=glsl120", "lit.frag"], "essl300"),
            (["--emit=wgsl", "-S", "lit.frag"], "-S and -mfmt"),
            (["--emit=wgsl", "--remap-depth", "a.vert"], "only for OpenGL"),
            (["--emit=glsl450", "--place=albedo=1:2", "lit.frag"], "no such place"),
            (["--emit=glsl450", "--place=albedo", "lit.frag"], "NAME=BINDING"),
            (["--emit=wgsl", "--place=albedo=1", "--place=smoothed=1", "lit.frag"], "another resource's"),
            (["--emit=glsl450", "--emit-reflection=out", "-o", "out", "lit.frag"], "both be written"),
            (["--place=albedo=1", "lit.frag"], "need --emit"),
            (["--emit=wgsl", "--first-indices", "a.vert"], "options for HLSL"),
            (["--emit=glsl450", "two.wgsl"], "one entry point"),
        ]:
            self.assert_refused("spry", arguments, reason)

    def test_a_statement_stays_out_of_the_head_of_a_loop(self):
        self.write("loop.hlsl", "void leave() { discard; }\nvoid main(int n : N) { for (; n < 9; leave()) n *= 2; }")
        for target in ("glsl450", "hlsl6.0", "wgsl"):
            written = text(self.spry(f"--emit={target}", "-O", "-fshader-stage=frag", "loop.hlsl").stdout)
            self.assertRegex(written, r"\n +discard;\n")

    def test_long_things_are_not_nesting(self):
        total = " + ".join(["x"] * 20000)
        self.write("long.frag", f"#version 450\nlayout(location = 0) out float x;\nvoid main() {{ x = {total}; }}\n")
        written = text(self.spry("--emit=glsl450", "long.frag").stdout)
        self.assertEqual(written.count(" + "), 19999)
        self.assertLess(max(map(len, written.splitlines())), 300)

    def test_a_chain_of_else_if_is_not_nesting(self):
        chain = " else ".join(f"if (x == {i}.0) x = 0.5;" for i in range(900))
        self.write("deep.frag", f"#version 450\nlayout(location = 0) out float x;\nvoid main() {{ {chain} }}\n")
        self.assertEqual(text(self.spry("--emit=glsl450", "deep.frag").stdout).count("\n    } else if ("), 899)
