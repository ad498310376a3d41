"""The flags that place resources, and those that rewrite a finished shader."""

from .case import CommandTest

RESOURCES = """#version 450
uniform sampler2D unused;
uniform sampler2D combined[2];
uniform texture2D picture;
layout(binding = 1) uniform sampler filtering;
layout(rgba8) uniform image2D canvas;
uniform Constants { float scale; };
readonly buffer Inputs { float given; };
layout(set = 1) buffer Outputs { float made; };
layout(location = 0) out vec4 c;
vec4 look_up(texture2D t, sampler s) { return texture(sampler2D(t, s), vec2(scale, given)); }
void main() { c = texture(combined[1], vec2(made)) + look_up(picture, filtering) + imageLoad(canvas, ivec2(0)); }
"""

REGISTERS = """Texture2D picture : register(t0);
SamplerState filtering : register(s0);
StructuredBuffer<float> inputs : register(t1);
RWStructuredBuffer<float> outputs : register(u0);
float4 main() : SV_Target { return picture.Sample(filtering, inputs[0] + outputs[0]); }
"""


class BindingTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("b.frag", RESOURCES)
        self.write("b.frag.hlsl", REGISTERS)

    def places(self, flags, source="b.frag"):
        self.glslang("-V", "--amb", "-e", "main", *flags.split(), source)
        self.module("frag.spv")
        return {d["name"]: f"{d['set']}.{d['binding']}" for d in self.reflection("frag.spv")["descriptors"]}

    def assert_places(self, flags, wanted, source="b.frag"):
        places = self.places(flags, source)
        self.assertEqual({name: places.get(name) for name in wanted}, wanted)

    def test_resources_in_use_get_the_lowest_free_bindings(self):
        self.assertEqual(
            self.places(""),
            {
                "combined": "0.0", "filtering": "0.1", "picture": "0.2", "canvas": "0.3", "Constants": "0.4",
                "Inputs": "0.5", "unused": "0.6", "Outputs": "1.0",
            },
        )  # fmt: skip

    def test_each_class_has_its_shift(self):
        self.assertEqual(
            self.places("--ssb 10 --stb 20 --sib 30 --sub 40 --sbb 50 --scsb 60"),
            {
                "filtering": "0.11", "picture": "0.20", "canvas": "0.30", "Constants": "0.40", "Inputs": "0.50",
                "combined": "0.60", "unused": "0.61", "Outputs": "1.50",
            },
        )  # fmt: skip

    def test_a_shift_for_one_set_or_one_stage(self):
        self.assert_places("--sbb 70 1 --sbb 50", {"Inputs": "0.50", "Outputs": "1.70"})
        self.assert_places("--stb frag 20 --sib vert 30", {"picture": "0.20", "canvas": "0.2"})

    def test_a_shift_past_32_bits_is_an_error(self):
        self.assertIn(b"does not fit", self.glslang("-V", "--amb", "--ssb", "4294967295", "b.frag", status=2).stderr)

    def test_classes_can_be_numbered_apart(self):
        self.assert_places("--bindings-per-resource-type", {"picture": "0.0", "canvas": "0.0", "unused": "0.1"})

    def test_placing_by_name_and_by_default(self):
        self.assert_places("--rsb 3 --rsb frag picture 2 7", {"picture": "2.7", "filtering": "3.1", "Outputs": "1.0"})

    def test_registers(self):
        wanted = {"picture": "0.10", "inputs": "0.11", "filtering": "0.0", "outputs": "0.20"}
        self.assert_places("--hlsl-iomap --stb 10 --suavb 20", wanted, "b.frag.hlsl")
        wanted = {"picture": "1.2", "inputs": "0.1", "filtering": "0.0", "outputs": "3.4"}
        self.assert_places("--rsb t0 1 2 u0 3 4", wanted, "b.frag.hlsl")

    def test_glslc_s_spellings(self):
        flags = "-fauto-bind-uniforms -ftexture-binding-base frag 20 -fresource-set-binding canvas 4 5 b.frag"
        places = {d["name"]: (d["set"], d["binding"]) for d in self.reflection(*flags.split())["descriptors"]}
        self.assertEqual((places["picture"], places["canvas"]), ((0, 20), (4, 5)))

    def test_textures_become_combined_samplers(self):
        for source in ("b.frag", "b.frag.hlsl"):
            with self.subTest(source=source):
                self.assertNotIn("filtering", self.places("--auto-sampled-textures --target-env vulkan1.2", source))
                kinds = {d["name"]: d["kind"] for d in self.reflection("frag.spv")["descriptors"]}
                self.assertEqual(kinds["picture"], "combined_image_sampler")

    def test_a_sampler_that_is_only_copied_keeps_its_binding(self):
        self.write("c.frag.hlsl", "float4 main() : SV_Target { SamplerState s = SamplerDescriptorHeap[5]; return 1; }")
        self.spry("-fauto-combined-image-sampler", "--target-env=vulkan1.2", "c.frag.hlsl")
        self.module("a.spv", "vulkan1.2")

    def test_opengl_numbers_each_element_and_each_loose_uniform(self):
        self.write(
            "c.frag",
            "#version 450\nuniform sampler2D first[3], second;\nuniform vec2 at;\nout vec4 c;\n"
            "void main() { c = texture(first[2], at) + texture(second, at); }\n",
        )
        listing = self.glslang("-G", "--amb", "--aml", "--spirv-dis", "c.frag").stdout
        for decoration in (b"%second Binding 3", b"%second Location 3", b"%at Location 4"):
            self.assertIn(decoration, listing)


class RewriteTest(CommandTest):
    def test_y_is_inverted_however_the_shader_returns(self):
        self.write("b.vert", "#version 450\nvoid main() { gl_Position = vec4(1, 2, 3, 4); return; }\n")
        self.spry("-finvert-y", "-O", "b.vert")
        self.assertIn("OpConstantComposite %v4float %float_1 %float_n2 %float_3 %float_4", self.listing("a.spv"))

    def test_y_is_inverted_for_each_vertex_emitted(self):
        self.write(
            "b.geom",
            "#version 450\nlayout(points) in;\nlayout(points, max_vertices = 2) out;\n"
            "void emit() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }\nvoid main() { emit(); emit(); }\n",
        )
        self.spry("-finvert-y", "b.geom")
        self.assertRegex(self.listing("a.spv"), r"OpFNegate.*\n(.*\n)?.*OpStore.*\n +OpEmitVertex")

    def test_nan_clamp_changes_only_floats(self):
        self.write(
            "b.comp",
            "#version 450\nlayout(binding = 0) buffer B { float x, y; int i; };\n"
            "void main() { x = clamp(min(x, y), max(x, 0.0), 2.0); i = min(i, 3); }\n",
        )
        self.spry("-fnan-clamp", "b.comp")
        for instruction in ("NClamp", "NMin", "NMax", "SMin"):
            self.assertIn(instruction, self.listing("a.spv"))
