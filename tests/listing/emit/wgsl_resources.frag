#version 450
// flags: --emit=wgsl --place=picture_sampler=2:7
// check: ^@group\(1\) @binding\(2\) var picture: texture_2d_array<f32>;$
// check: ^@group\(2\) @binding\(7\) var picture_sampler: sampler;$
// check: ^@group\(0\) @binding\(131\) var shadow_sampler: sampler_comparison;$
// check: ^@group\(0\) @binding\(255\) var<uniform>
// check: ^@id\(4\) override limit: u32 = 7u;$
// check: ^    hits: atomic<u32>,$
// check: ^    @size\(32\) first: f32,$
// check: @location\(1\) @interpolate\(flat\) in_layer: i32
layout(set = 1, binding = 2) uniform sampler2DArray picture;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(binding = 4) buffer Counts { uint hits; } counts;
layout(push_constant) uniform Constants { float first; layout(offset = 32) float loop; } constants;
layout(constant_id = 4) const uint limit = 7;
layout(location = 0) in vec3 uv;
layout(location = 1) flat in int layer;
layout(location = 0) out vec4 colour;

void main()
{
    if (atomicAdd(counts.hits, 1) > limit)
        colour = texture(picture, vec3(uv.xy, layer)) * texture(shadow, uv) * constants.loop;
}
