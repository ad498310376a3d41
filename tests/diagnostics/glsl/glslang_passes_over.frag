// command: spry-glslang
// flags: -V
// accept: Each of these has no effect or needs no extension in glslang, and the module is valid without them.
#version 450
layout(early_fragment_tests, set = 1) precise in;
layout(binding = 0) highp coherent uniform Settings { readonly float scale; layout(set = 3) vec2 at; };
layout(binding = 1) smooth uniform sampler2D picture;
layout(binding = 2) writeonly buffer Sums { float sums[]; };
layout(location = 0, set = 2) out vec4 color;
struct Pair { layout(constant_id = 1) float first; };

flat layout(binding = 4) float doubled(layout(constant_id = 2) float x) { return 2.0 * x; }

void main() {
    restrict float local = doubled(scale) + max(sums[0], 1.0);
    color = vec4(textureQueryLOD(picture, at), local, (picture, gl_MaxLights));
}
