#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) varying vec2 uv; // error: was removed // note@none: write 'out' in the stage that sets it

void main()
{
    vec4 a = texture2D(image, uv);    // error: cannot be constructed // note@none: early GLSL; write 'texture'
    a = texture2DLod(image, uv, 0.0); // error: is not available // note@none: write 'textureLod'
    gl_FragColor = a;                 // error: was removed // note@none: declare an output instead
    a.x = uv.x % 2.0;                 // error: cannot be applied // note@none: write 'mod(a, b)'
    bvec2 b = uv < uv;                // error: cannot be applied // note@none: write 'lessThan(a, b)'
    a = bvec2(true) ? a : a;          // error: a condition must be // note@none: any() or all()
}
