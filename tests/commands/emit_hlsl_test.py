"""--emit for Direct3D: registers, signatures that link, and the stages that compute tests do not reach."""

import json
import re

from .case import CommandTest, text

VERTEX = """#version 450
layout(location = 1) in mat2 turn;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec2 skipped;
layout(location = 3, component = 1) out float fade;
void main() { gl_Position = vec4(turn[gl_InstanceIndex], 0, 1); uv = skipped = turn[1]; fade = 1; }
"""
FRAGMENT = """#version 450
layout(set = 1, binding = 0) uniform sampler2D layers[3];
layout(set = 1, binding = 1) uniform sampler2DShadow shadow;
layout(binding = 0, r32f) uniform readonly image2D heights;
layout(binding = 1) buffer Counts { uint count; };
layout(push_constant) uniform Constants { float bias; };
layout(location = 3, component = 1) in float fade;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
vec4 shade(sampler2D layer) { return texture(layer, uv) * texture(shadow, vec3(uv, bias)); }
void main() { colour = shade(layers[2]) * fade + imageLoad(heights, ivec2(atomicAdd(count, 1))); }
"""
CONTROL = """#version 450
layout(vertices = 4) out;
layout(location = 0) out float height[];
void main() {
    height[gl_InvocationID] = gl_in[gl_InvocationID].gl_Position.y;
    barrier();
    gl_TessLevelOuter[gl_InvocationID] = height[3 - gl_InvocationID];
    gl_TessLevelInner[1] = 2;
}
"""
EVALUATION = """#version 450
layout(quads, fractional_odd_spacing, cw) in;
layout(location = 0) in float height[];
void main() { gl_Position = vec4(gl_TessCoord.xy, height[1], 1); }
"""
RAYS = "#version 460\n#extension GL_EXT_ray_tracing : require\n"
OTHER_STAGES = {
    "a.geom": """#version 450
layout(lines) in;
layout(points, max_vertices = 2) out;
void put(int i) { gl_Position = gl_in[i].gl_Position; gl_Layer = i; EmitVertex(); }
void main() { put(0); put(1); }
""",
    "a.task": """#version 460
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT uint first;
void main() { first = 3; if (gl_WorkGroupID.x > 0) EmitMeshTasksEXT(0, 0, 0); EmitMeshTasksEXT(2, 1, 1); }
""",
    "a.mesh": """#version 460
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
taskPayloadSharedEXT uint first;
layout(location = 0) out mat2 turn[];
layout(location = 3) perprimitiveEXT out int part[];
void put(uint i) { gl_MeshVerticesEXT[i].gl_Position = vec4(first); turn[i] = mat2(i); }
void main() {
    SetMeshOutputsEXT(3, 1);
    put(gl_LocalInvocationIndex);
    part[0] = 7;
    gl_MeshPrimitivesEXT[0].gl_PrimitiveID = 7;
    gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
}
""",
    "a.rgen": RAYS
    + """layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec3 colour;
void main() { traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(gl_LaunchIDEXT), 0, vec3(1), 9, 0); }
""",
    "a.rahit": RAYS
    + """layout(location = 0) rayPayloadInEXT vec3 colour;
hitAttributeEXT vec2 weights;
void tint() { colour.xy = weights; }
void main() { tint(); if (gl_PrimitiveID == 1) ignoreIntersectionEXT; }
""",
}


class EmitHlslTest(CommandTest):
    def written(self, name, source, *arguments, model="6.6"):
        """The text and its reflection. spry's own front end must take the text."""
        self.write(name, source)
        flags = [f"--emit=hlsl{model}", "--target-env=vulkan1.3", "--emit-reflection=a.json", *arguments]
        self.spry(name, *flags, "-o", f"{name}.hlsl")
        self.spry(f"{name}.hlsl", "--target-env=vulkan1.3", "-fallow-binding-conflicts", "-o", "back.spv")
        return text(self.read(f"{name}.hlsl")), json.loads(self.read("a.json"))

    def registers(self, *arguments, model="6.6"):
        written, _ = self.written("a.frag", FRAGMENT, *arguments, model=model)
        return dict(re.findall(r"(\w+)(?:\[3\])? : register\((.*?)\)", written))

    def test_a_resource_keeps_its_binding_unless_an_array_would_reach_another(self):
        self.assertEqual(
            self.registers(),
            {
                "layers": "t2, space1",
                "layers_sampler": "s2, space1",
                "shadow": "t1, space1",
                "shadow_sampler": "s1, space1",
                "heights": "u0",
                "Counts": "u1",
                "Constants": "b13",
            },
        )

    def test_the_caller_chooses_registers(self):
        registers = self.registers("--place=shadow_sampler=2:5", "--place=Constants=0", "--images-as-textures")
        self.assertEqual(
            [registers[name] for name in ("shadow_sampler", "Constants", "heights")], ["s5, space2", "b0", "t0"]
        )
        arguments = ["--emit=hlsl6.0", "--place=layers=0", "--place=shadow=2", "a.frag"]
        self.assert_refused("spry", arguments, "another resource's")

    def test_model_5_0_has_no_spaces_and_its_render_targets_take_registers(self):
        registers = self.registers(model="5.0")
        self.assertEqual([registers[name] for name in ("shadow", "heights", "Counts")], ["t1", "u2", "u1"])

    def test_each_location_has_the_same_register_in_both_stages(self):
        def signature(written, name):
            members = re.search(rf"struct {name} {{(.*?)}}", written, re.DOTALL)[1]
            return re.findall(r"float(\d?) \w+ : (\w+)", members)

        outputs = signature(self.written("a.vert", VERTEX)[0], "Outputs")
        inputs = signature(self.written("a.frag", FRAGMENT)[0], "Inputs")
        self.assertEqual(outputs, [("4", "SV_Position")] + [("4", f"TEXCOORD{n}") for n in range(4)])
        self.assertEqual([semantic for _, semantic in inputs], [semantic for _, semantic in outputs])
        self.assertEqual([width for width, _ in inputs], ["4", "3", "4", "4", "2"])  # no two fit in one register

    def test_first_indices_come_from_a_buffer(self):
        self.assertEqual(self.written("a.vert", VERTEX)[1]["resources"], [])
        written, reflection = self.written("a.vert", VERTEX, "--first-indices")
        self.assertIn("+ uint(spry_base_instance)", written)
        self.assertEqual(
            [(each["kind"], each["binding"]) for each in reflection["resources"]], [("draw_parameters", 12)]
        )

    def test_each_tessellation_stage_takes_what_the_other_reports(self):
        said = self.written("a.tese", EVALUATION, "--tessellation=vertices=4")[1]["tessellation"]
        self.assertEqual(said, "quads,fractional_odd_spacing,cw,vertices=4")
        hull, _ = self.written("a.tesc", CONTROL, f"--tessellation={said},input_vertices=5")
        for part in ('domain("quad")', '"fractional_odd"', '"triangle_cw"', "InputPatch<Inputs, 5>", "points(4)"):
            self.assertIn(part, hull)
        warning = text(self.spry("--emit=hlsl5.0", "a.tesc").stderr)
        self.assertIn("'--tessellation=quads,equal_spacing,ccw,input_vertices=4' is assumed", warning)
        self.assert_refused("spry", ["--emit=hlsl5.0", "--tessellation=triangles", "a.tese"], "contradicts")
        self.assert_refused("spry", ["--emit=hlsl5.0", "--tessellation=vertices=x", "a.tese"], "does not describe")

    def test_a_domain_shader_gets_its_spacing_in_glsl(self):
        self.written("a.tese", EVALUATION, "--tessellation=vertices=4")
        written = self.spry("--emit=glsl450", "--tessellation=fractional_odd_spacing,cw", "a.tese.hlsl").stdout
        self.assertIn("layout(fractional_odd_spacing) in;\nlayout(cw) in;", text(written))

    def test_invocations_that_cannot_run_in_turn_are_refused(self):
        self.write("a.tesc", CONTROL.replace("gl_TessLevelInner[1] = 2", "height[gl_InvocationID] = 2"))
        self.assert_refused("spry", ["--emit=hlsl6.0", "a.tesc"], "exchange more than their finished vertices")

    def test_the_other_stages(self):
        wanted = {
            "a.geom": "line Inputs inputs[2], inout PointStream<Outputs>",
            "a.task": "DispatchMesh(spry_meshes.x, spry_meshes.y, spry_meshes.z, first);\n}\n",
            "a.mesh": "primitive_outputs[0].part.x = 7;",
            "a.rgen": "1.0f, 9.0f), colour);",
            "a.rahit": "colour.value.y = ",
        }
        for name, source in OTHER_STAGES.items():
            self.assertIn(wanted[name], self.written(name, source)[0])
        self.assert_refused("spry", ["--emit=hlsl6.4", "--target-env=vulkan1.3", "a.mesh"], "mesh shaders")
