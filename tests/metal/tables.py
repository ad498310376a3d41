"""What Metal allows where, and from which version."""

ANY = ".*"
SMALL_NUMBER = r"(float|half|u?int|u?short|u?char)"
NUMBERS = SMALL_NUMBER + "[234]?"
INDEX, POSITION = "uint|ushort", "(uint|ushort)[23]?"
BUFFER = r"(__global|__attribute__\(\(address_space\(7\)\)\)) \w+(<.*>)? ?[*&]|acceleration_structure<.*>"
TEXTURE = r"(texture|depth)\w+<[^<>]*>"
VARYING = "vertex.output fragment.input"
FRAGMENT_BUILTIN = "fragment.parameter fragment.input"

# By name: the places, and the pattern of the types.
ATTRIBUTES = {
    "vertex": ("vertex.function", ANY),
    "fragment": ("fragment.function", ANY),
    "kernel": ("kernel.function", r"void \(.*"),
    "early_fragment_tests": ("fragment.function", ANY),
    "max_total_threads_per_threadgroup": ("kernel.function", ANY),
    "constant": ("global", ANY),
    "function_constant": ("global", rf"__global ({NUMBERS}|bool|u?long)"),
    "buffer": ("parameter", BUFFER),
    "texture": ("parameter", rf"{TEXTURE}|array<{TEXTURE}, \d+>"),
    "sampler": ("parameter", r"sampler|array<sampler, \d+>"),
    "threadgroup": ("kernel.parameter", "__local .*[*&]"),
    "id": ("argument", ANY),
    "raster_order_group": ("fragment.parameter argument", ANY),
    "stage_in": ("vertex.parameter fragment.parameter", r"\w+"),
    "attribute": ("vertex.input", NUMBERS),
    "user": (VARYING, rf"{NUMBERS}|interpolant<(float|half)[234]?, .*>"),
    "flat": (VARYING, NUMBERS),
    **{
        f"{where}_{how}": (f"{VARYING} fragment.parameter", "(float|half)[234]?")
        for where in ("center", "centroid", "sample")
        for how in ("perspective", "no_perspective")
    },
    **dict.fromkeys(("vertex_id", "instance_id", "base_vertex", "base_instance"), ("vertex.parameter", INDEX)),
    "amplification_id": ("vertex.parameter fragment.parameter", INDEX),
    "position": (f"vertex.output {FRAGMENT_BUILTIN}", "float4"),
    "invariant": ("vertex.output", "float4"),
    "point_size": ("vertex.output", "float"),
    "clip_distance": ("vertex.output", r"float(\[[1-8]\])?"),
    "render_target_array_index": (f"vertex.output {FRAGMENT_BUILTIN}", f"{INDEX}|uchar"),
    "viewport_array_index": (f"vertex.output {FRAGMENT_BUILTIN}", f"{INDEX}|uchar"),
    "front_facing": (FRAGMENT_BUILTIN, "bool"),
    "point_coord": (FRAGMENT_BUILTIN, "float2"),
    "sample_id": (FRAGMENT_BUILTIN, "uint"),
    "primitive_id": (FRAGMENT_BUILTIN, "uint"),
    "barycentric_coord": (FRAGMENT_BUILTIN, "float[23]?"),
    "sample_mask": (f"{FRAGMENT_BUILTIN} fragment.output", "uint"),
    "post_depth_coverage": (FRAGMENT_BUILTIN, "uint"),
    "color": (f"{FRAGMENT_BUILTIN} fragment.output", "(float|half|u?int|u?short)[234]?"),
    "index": ("fragment.output", ANY),
    "depth": ("fragment.output", "float"),
    "stencil": ("fragment.output", "uint"),
    **dict.fromkeys(
        (
            "thread_position_in_grid",
            "thread_position_in_threadgroup",
            "threadgroup_position_in_grid",
            "threadgroups_per_grid",
            "threads_per_threadgroup",
        ),
        ("kernel.parameter", POSITION),
    ),
    **dict.fromkeys(
        (
            "thread_index_in_threadgroup",
            "simdgroup_index_in_threadgroup",
            "simdgroups_per_threadgroup",
            "thread_execution_width",
        ),
        ("kernel.parameter", INDEX),
    ),
    "thread_index_in_simdgroup": ("kernel.parameter fragment.parameter", INDEX),
    "threads_per_simdgroup": ("kernel.parameter fragment.parameter", INDEX),
}

# Attributes that only add to another.
QUALIFIERS = {"constant", "flat", "invariant", "index", "raster_order_group", "post_depth_coverage"} | {
    name for name in ATTRIBUTES if name.endswith("perspective")
}

INDEX_LIMITS = {"buffer": 31, "texture": 128, "sampler": 16, "attribute": 31, "color": 8, "function_constant": 65536}
INDEX_LIMITS |= {"id": 1 << 20, "threadgroup": 31}

FUNCTION_STAGES = {
    **dict.fromkeys(
        ("dfdx", "dfdy", "fwidth", "discard_fragment", "simd_is_helper_thread", "get_sample_position"), ("fragment",)
    ),
    "threadgroup_barrier": ("kernel",),
    "simdgroup_barrier": ("kernel", "fragment"),
}

FORBIDDEN_WORDS = r"\b(goto|long long|long double|double[234]?|register|thread_local|virtual)\b"

# A pattern of the text, and the first version that has it on macOS and on iOS.
NEWER_FORMS = [
    (r"texture_buffer<|invariant\]|stencil\]|max_total_threads_per_threadgroup\(", 210, 210),
    (r"(texture|depth)2d_ms_array<", 200, 230),
    (r"render_target_array_index[],]|viewport_array_index[],]", 200, 210),
    (r"post_depth_coverage\]", 230, 200),
    (r"simd_(shuffle\w*|broadcast)\(|(thread_index_in_simdgroup|simdgroup_index_in_threadgroup)\]", 200, 220),
    (r"simdgroups_per_threadgroup\]|threads_per_simdgroup\]", 200, 220),
    (r"simd_(all|any|ballot|is_first|broadcast_first|active_threads_mask)\(", 210, 230),
    (r"simd_(sum|product|min|max|and|or|xor|prefix_\w+)\(|quad_(all|any)\(", 210, 230),
    (r"quad_(broadcast|shuffle\w*)\(", 210, 200),
    (r"u?long[234]?\b|min_lod_clamp\(", 220, 220),
    (r"primitive_id\]|barycentric_coord[],]|calculate_(un)?clamped_lod\(", 220, 230),
    (r"amplification_id\]", 230, 220),
    (r"interpolant<|simd_is_helper_thread\(|simdgroup_(float|half)8x8", 230, 230),
    (r"intersection_query<|atomic_ulong\b", 240, 240),
    (r"atomic_float\b", 300, 300),
    (r"(?<=\.)atomic_\w+\(", 310, 310),
    (r"atomic_thread_fence\(|coherent device|memory_coherence_device", 320, 320),
]
