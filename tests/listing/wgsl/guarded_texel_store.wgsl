// A store happens only if its texel and its layer exist.
// flags: -S
// check: OpImageQuerySize %v3uint .*\n.* OpULessThan %v3bool .*\n.* OpAll .*\n.*OpSelectionMerge.*\n.*OpBranchConditional
// check: OpImageWrite
@group(0) @binding(0) var layers: texture_storage_2d_array<r32uint, write>;
@compute @workgroup_size(4)
fn main(@builtin(global_invocation_id) id: vec3u) {
    textureStore(layers, vec2i(id.xy) - 1, id.z, vec4(7));
}
