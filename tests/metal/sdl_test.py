"""examples/sdl_gpu.c puts each resource where SDL's documentation says, in all three languages."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.harness.shader import TESTS
from tests.harness.tools import BUILD, validate

from .stand_in import check

COMPUTE = """#version 450
layout(local_size_x = 8, local_size_y = 4) in;
layout(set = 0, binding = 0) uniform sampler2D unused;
layout(set = 0, binding = 1) uniform sampler2D photo;
layout(set = 0, binding = 2, rgba8) readonly uniform image2D mask;
layout(set = 0, binding = 3) readonly buffer Weights { vec4 all[]; } weights;
layout(set = 1, binding = 0, rgba8) writeonly uniform image2D result;
layout(set = 1, binding = 1) buffer Totals { vec4 sum; } totals;
layout(set = 2, binding = 0) uniform First { vec2 uv; } first;
layout(set = 2, binding = 1) uniform Second { ivec2 at; } second;
void main() {
    totals.sum = textureLod(photo, first.uv, 0) * imageLoad(mask, second.at) * weights.all[1];
    imageStore(result, second.at, totals.sum);
}"""

VERTEX = """
Texture2D heights : register(t0, space0);
SamplerState smoothed : register(s0, space0);
Texture2D marks : register(t1, space0);
StructuredBuffer<float4> points : register(t2, space0);
cbuffer Camera : register(b0, space1) { float4x4 view; };
float4 main(uint i : SV_VertexID, float2 uv : TEXCOORD0) : SV_Position {
    return mul(view, points[i]) + heights.SampleLevel(smoothed, uv, 0) + marks.Load(0);
}"""


class SdlTest(unittest.TestCase):
    def compiled(self, name, source):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / name).write_text(source)
        done = subprocess.run(
            [BUILD / "examples/sdl_gpu", name, "out"], cwd=folder, capture_output=True, text=True, check=False
        )
        return folder, done

    def assert_layout(self, name, source, counts, registers, indices):
        folder, done = self.compiled(name, source)
        self.assertEqual(done.stderr, "")
        self.assertEqual([int(count) for count in re.findall(r"= (\d+),", done.stdout)], counts)
        validate((folder / "out.spv").read_bytes(), "vulkan1.0", [])
        found = re.findall(r"register\((\w+)(?:, space(\d))?\)", (folder / "out.hlsl").read_text())
        self.assertCountEqual([f"{register}:{space or 0}" for register, space in found], registers.split())
        metal = (folder / "out.metal").read_text()
        check(metal, "msl2.3-ios")
        found = re.findall(r"(\w+) \[\[(buffer|texture|sampler)\((\d+)\)", metal)
        self.assertCountEqual([f"{name}:{table[0]}{index}" for name, table, index in found], indices.split())

    def test_the_example(self):
        source = (TESTS.parent / "examples/sdl_sprite.frag").read_text()
        indices = "atlas:t0 atlas_sampler:s0 Fade:b0 Palette:b1"
        self.assert_layout("a.frag", source, [1, 0, 1, 1], "t0:2 s0:2 t1:2 b0:3", indices)

    def test_a_compute_shader_with_each_kind_and_one_unused(self):
        indices = "photo:t1 photo_sampler:s1 mask:t2 result:t3 first:b0 second:b1 weights:b2 totals:b3"
        self.assert_layout(
            "a.comp", COMPUTE, [2, 1, 1, 1, 1, 2, 8, 4, 1], "t1:0 s1:0 t2:0 t3:0 u0:1 u1:1 b0:2 b1:2", indices
        )

    def test_hlsl_with_a_separate_sampler(self):
        indices = "heights:t0 smoothed:s0 marks:t1 Camera:b0 points:b1"
        self.assert_layout("a.vert.hlsl", VERTEX, [1, 1, 1, 1], "t0:0 s0:0 t1:0 t2:0 b0:1", indices)

    def test_what_sdl_cannot_bind_is_named(self):
        for old, new, message in [
            ("binding = 3", "binding = 4", "weights: this is not the set and binding"),
            ("set = 2, binding = 1", "push_constant", "second: SDL has no push constants"),
            ("all[1]", "all.length()", "lengths of buffers"),
        ]:
            folder, done = self.compiled("a.comp", COMPUTE.replace(old, new))
            self.assertIn(message, done.stderr)
            self.assertEqual((done.returncode, list(folder.glob("out.*"))), (1, []))
