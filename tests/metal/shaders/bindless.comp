#version 460
#extension GL_EXT_nonuniform_qualifier : require
// first: msl3.1
layout(binding = 0) uniform sampler2D maps[];
layout(set = 1, binding = 0) buffer Mesh { vec3 low; float radius; } meshes[];
layout(set = 2, binding = 1) buffer List { uint items[]; } lists[2];
layout(set = 2, binding = 4, r32i) uniform iimage2DArray heads;

void main()
{
    uint i = gl_GlobalInvocationID.x;
    // check: maps_table\[i\].value.sample\(maps_sampler_table\[i\].value,
    // check: meshes_table\[i\].value->radius =
    meshes[nonuniformEXT(i)].radius = textureLod(maps[nonuniformEXT(i)], vec2(0), 0).x;
    // check: \(spry_buffer_sizes\[\d+ \+ i\]|spry_buffer_sizes\[\d+ \+ i\] / 4u
    lists[1].items[0] = lists[i].items.length();
    // check: heads.atomic_fetch_max\(
    lists[0].items[0] = imageAtomicMax(heads, ivec3(i), 1) + imageAtomicCompSwap(heads, ivec3(0), 1, 2);
    imageAtomicExchange(heads, ivec3(1), 7);
}
