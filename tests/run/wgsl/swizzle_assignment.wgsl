// Several components can be assigned at once, in a variable or through a view.
// input: 1 2 3 4
// input@2: 10 20 30 40
requires swizzle_assignment;
@group(0) @binding(0) var<storage, read_write> words: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> bytes: buffer;

var<private> shared_lanes: vec3u;
fn change_middle() -> vec2u {
    shared_lanes.y = 50;
    return vec2(7, 8);
}

@compute @workgroup_size(1)
fn main() {
    var v = words[0];
    let one = v.x;
    v.wx = v.xw;
    v.yz += vec2(10, 20);
    v.zyx.zy = v.xy * 2;
    v.wz[one]++;
    words[0] = v; // expect: 8 24 24 1

    shared_lanes.zx = change_middle();
    words[1] = vec4(0);
    words[1].wxy = shared_lanes; // expect: 50 7 0 8

    let view = bufferView<vec4u>(&bytes, 0);
    view.zx = vec2(3, 1);
    view.wy.yx += vec2(2, 4);
    view.xw[one] += 100; // expect@2: 1 22 3 144
}
