struct Frame {
    resolution: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

// A point that looks random, and is the same for each pixel of a cell.
fn scatter(cell: vec2i) -> vec2f {
    var bits = bitcast<vec2u>(cell) * vec2u(1664525, 22695477) + 1013904223;
    bits += bits.yx * 747796405;
    bits = (bits ^ (bits >> vec2u(16))) * 2891336453;
    return vec2f(bits >> vec2u(8)) / 0x1p24;
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let p = 4 * position.xy / frame.resolution.y;
    var nearest = vec2f(8);
    var hue = 0.0;
    for (var i = 0; i < 9; i++) {
        let cell = vec2i(p) + vec2i(i % 3, i / 3) - 1;
        let seed = scatter(cell);
        let centre = vec2f(cell) + 0.5 + 0.35 * sin(frame.time + 6.28 * seed);
        let gap = distance(p, centre);
        hue = select(hue, seed.x, gap < nearest.x);
        nearest = vec2f(min(gap, nearest.x), clamp(gap, nearest.x, nearest.y));
    }
    let paint = 0.55 + 0.4 * cos(2.5 * hue + vec3f(2.5, 4.6, 5.2));
    let wall = smoothstep(0.02, 0.06, nearest.y - nearest.x);
    return vec4f(paint * wall * (1.1 - 0.6 * nearest.x), 1);
}
