"""A SPIR-V module as the input of `spry`."""

import re
import struct

from .case import CommandTest, text

VERTEX = """#version 450
layout(constant_id = 3) const int count = 2;
layout(constant_id = 4) const bool is_doubled = false;
const int twice = count * 2;
layout(binding = 1) uniform Camera { vec4 places[twice]; } camera;
layout(binding = 2) uniform texture2D heights;
layout(binding = 3) uniform sampler nearest;
void main() {
    gl_Position = camera.places[gl_VertexIndex] * (is_doubled ? 2.0 : 1.0);
    gl_Position.y += textureLod(sampler2D(heights, nearest), vec2(0), 0).x;
}
"""

TWO_STAGES = """
@group(0) @binding(0) var<storage, read_write> total: f32;
@group(0) @binding(1) var image: texture_1d<f32>;
@compute @workgroup_size(1) fn count() { total += 1; }
@fragment fn shade() -> @location(0) vec4f { return textureLoad(image, 0, 0); }
"""

# Each case of FAULTS replaces one piece of this.
SOUND = """
OpCapability Shader
%std = OpExtInstImport "GLSL.std.450"
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main" %index %color
OpExecutionMode %main OriginUpperLeft
OpDecorate %index Flat
OpDecorate %index Location 0
OpDecorate %color Location 0
OpDecorate %Block Block
OpMemberDecorate %Block 0 Offset 0
OpMemberDecorate %Block 1 Offset 16
OpDecorate %block DescriptorSet 0
OpDecorate %block Binding 0
OpDecorate %image DescriptorSet 0
OpDecorate %image Binding 1
%void = OpTypeVoid
%action = OpTypeFunction %void
%bool = OpTypeBool
%int = OpTypeInt 32 1
%float = OpTypeFloat 32
%vec4 = OpTypeVector %float 4
%Block = OpTypeStruct %vec4 %float
%Image = OpTypeImage %float 2D 0 0 0 1 Unknown
%Sampled = OpTypeSampledImage %Image
%InInt = OpTypePointer Input %int
%OutVec = OpTypePointer Output %vec4
%BlockPtr = OpTypePointer Uniform %Block
%FloatPtr = OpTypePointer Uniform %float
%SampledPtr = OpTypePointer UniformConstant %Sampled
%index = OpVariable %InInt Input
%color = OpVariable %OutVec Output
%block = OpVariable %BlockPtr Uniform
%image = OpVariable %SampledPtr UniformConstant
%one = OpConstant %int 1
%half = OpConstant %float 0.5
%main = OpFunction %void None %action
%entry = OpLabel
%i = OpLoad %int %index
%more = OpSLessThan %bool %i %one
OpSelectionMerge %joined None
OpBranchConditional %more %then %joined
%then = OpLabel
%pointer = OpAccessChain %FloatPtr %block %one
%scale = OpLoad %float %pointer
%root = OpExtInst %float %std Sqrt %scale
OpBranch %joined
%joined = OpLabel
%chosen = OpPhi %float %root %then %half %entry
%at = OpCompositeConstruct %vec4 %chosen %half %half %half
%sampled = OpLoad %Sampled %image
%texel = OpImageSampleImplicitLod %vec4 %sampled %at
OpStore %color %texel
%result = OpFunctionCall %void %helper
OpReturn
OpFunctionEnd
%helper = OpFunction %void None %action
%start = OpLabel
OpBranch %head
%head = OpLabel
OpLoopMerge %end %next None
OpBranch %next
%next = OpLabel
OpBranch %head
%end = OpLabel
OpUnreachable
OpFunctionEnd
"""

FAULTS = [
    ("%bool %i %one", "%bool %i %half", "has the wrong type"),
    ("%bool %i %one", "%int %i %one", "wrong result type"),
    ("%bool %i %one", "%bool %i %int", "for a value"),
    ("%bool %i %one", "%bool %i %absent", "is not defined"),
    ("Sqrt %scale", "Sqrt %i", "has the wrong type"),
    ("%vec4 %chosen %half", "%vec4 %root %half", "does not dominate"),
    ("%vec4 %chosen %half", "%vec4 %chosen", "wrong number of components"),
    ("%root %then %half %entry", "%half %then %root %entry", "does not dominate"),
    ("%root %then %half %entry", "%root %then %half %then", "one value for each parent"),
    ("%block %one", "%block %i", "by a constant in range"),
    ("OpStore %color %texel", "OpStore %index %i", "read-only"),
    ("%sampled %at", "%sampled %half", "has the wrong type"),
    ("%sampled %at", "%sampled %at Lod %half", "image operands that do not suit"),
    ("OpSelectionMerge %joined None", "", "has no OpSelectionMerge"),
    ("OpBranch %joined", "OpBranch %then", "leads backwards"),
    ("OpBranch %joined", "OpBranch %next", "no block of its function"),
    ("OpBranch %joined", "", "no terminator"),
    ("%next = OpLabel\nOpBranch %head", "%next = OpLabel\nOpReturn", "no back edge"),
    ("%start = OpLabel", "%start = OpLabel\n%again = OpFunctionCall %void %helper", "recursively"),
    ("OpReturn\n", "OpEmitVertex\nOpReturn\n", "in a stage that cannot run it"),
    ("OpReturn\n", "%fine = OpDPdxFine %float %half\nOpReturn\n", "needs the capability DerivativeControl"),
    ("%float 4", "%float 5", "wrong number of components"),
    ("Offset 16", "Offset 12", "overlap"),
    ("Offset 16", "Offset 18", "aligned"),
    ("OpDecorate %Block Block", "", "does not hold a block"),
    ("OpDecorate %block Binding 0", "", "lacks a set or a binding"),
    ("OpDecorate %block Binding 0", "OpDecorate %block Binding 0\nOpDecorate %one Binding 0", "cannot have this"),
    ("OpDecorate %index Flat", "", "is not Flat"),
    ("OpDecorate %color Location 0", "", "either a builtin or a location"),
    ("OpDecorate %color Location 0", "OpDecorate %color BuiltIn Position", "its stage does not have"),
    ('"main" %index', '"main"', "does not list it"),
    ("OpExecutionMode %main OriginUpperLeft", "", "lacks an execution mode"),
    ("OpCapability Shader", "OpCapability Shader\nOpCapability Kernel", "not a finished shader"),
]


class ModuleTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("b.vert", VERTEX)
        self.spry("b.vert", "-o", "in.spv")

    def reworked(self, *flags, source="in.spv"):
        self.spry(*flags, source, "-o", "out.spv")
        return self.listing("out.spv", "vulkan1.2")

    def assemble(self, listing):
        self.write("in.spvasm", listing)
        self.spry("as", "in.spvasm", "--target-spv=spv1.0", "-o", "in.spv")


class OptionsTest(ModuleTest):
    def test_a_module_is_known_by_its_name_its_first_word_or_a_flag(self):
        expected = self.spry("-O", "--emit=spirv", "in.spv", "-o", "-").stdout
        words = self.read("in.spv")
        swapped = struct.pack(f">{len(words) // 4}I", *struct.unpack(f"<{len(words) // 4}I", words))
        self.assertEqual(self.spry("-O", "-", "-o", "-", input=swapped).stdout, expected)
        self.assertEqual(self.spry("-O", "-x", "spirv", "-", "-o", "-", input=words).stdout, expected)
        self.assert_refused("spry", ["-x", "spirv", "b.vert"], "not a SPIR-V module")
        self.assert_refused("spry", ["--emit=dxil", "in.spv"], "--emit")

    def test_names_stay_unless_they_are_stripped(self):
        self.assertIn('OpName %camera "camera"', self.reworked("-O"))
        self.assertNotIn("OpName", self.reworked("-g0"))

    def test_bindings_move(self):
        listing = self.reworked("-ftexture-binding-base", "vert", "10", "-fresource-set-binding", "Camera", "2", "7")
        for decoration in ("%heights Binding 12", "%nearest Binding 3", "%camera DescriptorSet 2", "%camera Binding 7"):
            self.assertIn(decoration, listing)

    def test_y_is_inverted_in_what_is_written_and_read(self):
        self.write("c.vert", "#version 450\nvoid main() { gl_Position = vec4(1, 2, 3, 4); gl_Position.y += 3; }\n")
        self.spry("c.vert", "-o", "c.spv")
        for source in ("c.vert", "c.spv"):
            listing = self.reworked("-finvert-y", source=source)
            self.assertEqual(listing.count("OpFNegate"), 3)
            self.assertRegex(listing, r"(%\w+) = OpFAdd .*\n +(%\w+) = OpFNegate %float \1\n +OpStore %\w+ \2")

    def test_constants_are_fixed_by_name_or_id(self):
        for source in ("in.spv", "b.vert"):
            listing = self.reworked("-foverride=count=5", source=source)
            self.assertRegex(listing, r"%twice = OpConstant %int 10")
            self.assertEqual(re.findall(r"SpecId \d", listing), ["SpecId 4"])
            self.assertNotIn("OpSpec", self.reworked("-foverride=4=true", "-ffreeze-spec-constants", source=source))
            self.assertNotIn("OpSelect", self.reworked("-O", "-ffreeze-spec-constants", source=source))
            self.assert_refused("spry", [source, "-Werror", "-foverride=absent=1"], "no specialization constant")
            self.assert_refused("spry", [source, "-foverride=count=0.5"], "does not fit its type")
            self.assert_refused("spry", [source, "-foverride=count=0"], "not positive")

    def test_one_entry_point_is_chosen(self):
        self.write("both.wgsl", TWO_STAGES)
        self.spry("both.wgsl", "-o", "in.spv")
        self.assertIn("Sampled1D", self.reworked())
        for flag in ("-fentry-point=count", "-fshader-stage=comp"):
            self.assertNotRegex(self.reworked(flag), "shade|Sampled1D|Location|OpTypeImage")
        self.assert_refused("spry", ["-fentry-point=main", "in.spv"], "it has 'count' (comp), 'shade' (frag)")

    def test_what_cannot_be_done_is_refused(self):
        self.spry("b.vert", "--target-env=vulkan1.2", "-o", "in.spv")
        self.assert_refused("spry", ["in.spv", "--target-env=vulkan1.1"], "later than the target's 1.3")
        self.assert_refused("spry", ["in.spv", "-fauto-combined-image-sampler"], "only in source")
        self.assert_refused("spry", ["in.spv", "-E"], "no preprocessor")

    def test_lines_are_kept_and_other_debug_information_is_dropped_aloud(self):
        self.spry("b.vert", "-g", "-o", "in.spv")
        self.assertRegex(self.reworked("-O"), r"(?s)OpSource GLSL 450 (%\w+) .*OpLine \1 10 \d+\n[^\n]*Op(Load|Access)")
        self.spry("b.vert", "-gVS", "-o", "in.spv")
        self.assertIn("debug information is dropped", text(self.spry("-O", "in.spv").stderr))
        self.assertNotIn("Debug", self.listing("a.spv"))
        self.assertEqual(self.spry("-O", "-g0", "in.spv").stderr, b"")


class VerifierTest(ModuleTest):
    def test_the_sound_module_passes(self):
        self.assemble(SOUND)
        self.assertIn("Sqrt", self.reworked("-O"))

    def test_each_fault_is_named(self):
        for piece, replacement, reason in FAULTS:
            self.assemble(SOUND.replace(piece, replacement, 1))
            with self.subTest(replacement=replacement):
                self.assert_refused("spry", ["-O", "in.spv"], reason)

    def test_a_module_that_is_cut_short_is_refused(self):
        words = self.read("in.spv")
        for size in range(0, len(words), 52):
            self.write("cut.spv", words[:size])
            self.assert_refused("spry", ["-O", "cut.spv"], "error")

    def test_what_only_vulkan_forbids_is_a_warning(self):
        self.assemble(SOUND.replace("%index Flat", "%index Flat\nOpDecorate %color Offset 2"))
        warnings = text(self.spry("-Wall", "in.spv").stderr)
        self.assertIn("Offset-04716", warnings)
        self.assertIn("Offset-04691", warnings)
