"""Sets of words that can take each other's place in a mutant."""

from dataclasses import dataclass


def product(*choices: str) -> list[str]:
    """Every word made of one piece of each choice, in which `-` is the empty piece."""
    words = [""]
    for choice in choices:
        words = [word + piece.strip("-") for word in words for piece in choice.split()]
    return words


@dataclass(frozen=True)
class Vocabulary:
    types: list[str]
    resources: list[str]
    qualifiers: list[str]
    layouts: list[str]  # what can be added to a declaration, or to its list of them
    statements: list[str]


OPERATORS = [
    ["-", *product("+ * / % & | ^ << >> < > <= >= == != && || ,")],
    ["-=", *product("= += *= /= %= &= |= ^= <<= >>=")],
    ["--", "++", "!", "~"],
]
NUMBERS = product(
    "0 1 2 3 4 7 16 31 32 33 64 255 65536 2147483647 0x80000000 0u 1u 3u 0.0 1.0 0.5 1e38 2.5f true false"
)
SWIZZLES = product("x y z w r a xy yx zw xx xyz zyx rgb xyzw wzyx xxxx")
JUMPS = ["break;", "continue;", "return;", "discard;"]

GLSL = Vocabulary(
    types=[
        *product("float int uint bool double void float16_t int64_t uint8_t int16_t"),
        *product("- - i u b d", "vec", "2 3 4"),
        *product("- d", "mat", "2 3 4 2x3 4x2"),
    ],
    resources=[
        *product("- i u", "sampler image texture", "1D 2D 3D Cube 2DArray Buffer 2DMS CubeArray"),
        *product(
            "sampler2DShadow samplerCubeShadow sampler2DArrayShadow sampler2DRect sampler subpassInput atomic_uint"
        ),
    ],
    qualifiers=product(
        "const in out inout uniform buffer shared flat smooth noperspective centroid sample patch invariant precise "
        "lowp mediump highp readonly writeonly coherent volatile restrict"
    ),
    layouts=[
        *product(
            "location component binding set offset align index constant_id xfb_offset xfb_buffer", "=", "0 1 4 16"
        ),
        *product("std140 std430 scalar packed shared row_major column_major push_constant rgba8 r32f r32ui rgba32i"),
        *product("triangles points lines early_fragment_tests depth_less origin_upper_left local_size_x=2 vertices=3"),
    ],
    statements=[*JUMPS, "barrier();", "for (;;) {}", "do { break; } while (true);", "switch (1) { default: break; }"],
)
HLSL = Vocabulary(
    types=[
        *product("float float int uint bool half double min16float uint64_t", "- - 1 2 3 4"),
        *product("float int", "2x2 3x2 4x4 1x3"),
        "void",
    ],
    resources=[
        *product("- RW", "Texture1D Texture2D Texture3D Texture2DArray Buffer StructuredBuffer ByteAddressBuffer"),
        *product("TextureCube Texture2DMS SamplerState SamplerComparisonState ConstantBuffer AppendStructuredBuffer"),
    ],
    qualifiers=product(
        "const static in out inout uniform groupshared precise row_major column_major nointerpolation linear centroid "
        "sample noperspective globallycoherent snorm unorm inline"
    ),
    layouts=[
        *product("[[vk::", "binding( location( offset( constant_id( index(", "0 1 16", ")]]"),
        *product("[[vk::push_constant]] [unroll] [loop] [branch] [flatten] [earlydepthstencil]"),
    ],
    statements=[*JUMPS, "GroupMemoryBarrierWithGroupSync();", "do { break; } while (true);"],
)
WGSL = Vocabulary(
    types=[
        *product("f32 i32 u32 f32 i32 u32 bool f16 atomic<u32> array<f32,4> array<u32>"),
        *product("vec", "2 3 4", "- f i u <bool>"),
        *product("mat", "2x2 3x3 4x2 2x3", "- f"),
    ],
    resources=[
        *product(
            "texture_", "1d 2d 2d_array 3d cube cube_array multisampled_2d depth_2d depth_cube storage_2d external"
        ),
        *product("sampler sampler_comparison"),
    ],
    qualifiers=product("var let const override function private workgroup uniform storage read write read_write"),
    layouts=[
        *product("@", "location( binding( group( align( size( id( blend_src( workgroup_size(", "0 1 4 16", ")"),
        *product("@", "invariant must_use interpolate(flat) interpolate(linear,sample) vertex fragment compute"),
        *product("@builtin(", "position sample_index sample_mask frag_depth vertex_index local_invocation_id", ")"),
    ],
    statements=[
        *JUMPS,
        "workgroupBarrier();",
        "loop { break; }",
        "loop { continuing { break if true; } }",
        "_ = dpdx(1.0);",
    ],
)
VOCABULARIES = {"glsl": GLSL, "hlsl": HLSL, "wgsl": WGSL}
GLSL_VERSIONS = [*product("100 110 120 130 140 150 330 400 410 420 430 440 450 460"), "300 es", "310 es", "320 es"]
