#version 450
#extension GL_EXT_scalar_blok_layout : enable // warning: extension not supported // note@none: 'GL_EXT_scalar_block_layout'?
struct Light {
    vec3 direction;
};
layout(locaton = 0) out vec4 colour; // error: no layout qualifier // note@none: did you mean 'location'?

void main()
{
    Light light;
    float brightness = 1.0;
    float a = brigthness; // error: not declared // note@none: did you mean 'brightness'?
    vec3 b = light.directon; // error: no member // note@none: did you mean 'direction'?
    vec3 c = normalise(b); // error: not declared // note@none: did you mean 'normalize'?
    vec4 d = gl_fragCoord; // error: not declared // note@none: did you mean 'gl_FragCoord'?
}
