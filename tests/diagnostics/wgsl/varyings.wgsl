enable clip_distances, dual_source_blending;

struct Clipped { @builtin(clip_distances) distances: array<f32, 9> } // error: 'clip_distances' must be an array of
struct Deep { @builtin(frag_depth, sideways) depth: f32 } // error: only 'frag_depth' takes a mode, which is 'less'
struct Wavy { @location(0) @interpolate(wavy) color: vec4f } // error: 'wavy' is not a type of interpolation
struct Third {
    @location(0) @blend_src(2) color: vec4f, // error: @blend_src must be 0 or 1
    @location(0) @blend_src(1) weight: vec4f,
}
struct Both { @location(0) @builtin(position) position: vec4f } // error: @builtin cannot be combined with @location
struct Apart {
    @location(0) @blend_src(0) color: vec4f,
    @location(1) weight: vec4f, // error: with @blend_src, each location must be 0 and have @blend_src
}
struct Unlike {
    @location(0) @blend_src(0) color: vec4f,
    @location(0) @blend_src(1) weight: f32, // error: both blend sources must have the same type
}
struct Blended {
    @location(0) @blend_src(0) color: vec4f, // error: @blend_src is only for the outputs of a fragment shader
    @location(0) @blend_src(1) weight: vec4f, // error: @blend_src is only for the outputs of a fragment shader
}

@fragment fn twice(@builtin(position) a: vec4f, @builtin(position) b: vec4f) {} // error: @builtin(position) is used twice
@fragment fn reads(blended: Blended) {}
@compute @workgroup_size(1) fn returns() -> u32 { return 1; } // error: a compute shader cannot return a value
