// Each resource in a structure becomes a uniform, with the bindings that follow the structure's.
// flags: -S
// check: OpName %layers_0__base "layers\[0\].base"
// check: OpDecorate %layers_0__base DescriptorSet 1\n.*OpDecorate %layers_0__base Binding 4
// check: OpDecorate %layers_1__detail Binding 7
// check-not: OpTypeStruct
#version 450
struct Layer { sampler2D base; sampler2D detail; };
layout(set = 1, binding = 4) uniform Layer layers[2];
layout(location = 0) out vec4 color;

vec4 shade(Layer layer) { return texture(layer.base, vec2(0)) * texture(layer.detail, vec2(1)); }

void main() {
    for (int i = 0; i < 2; i++)
        color += shade(layers[i]);
}
