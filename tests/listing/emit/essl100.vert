#version 450
// flags: --emit=essl100 --remap-depth
// check: ^attribute vec3 position;$
// check: ^varying vec2 spry_location3;$
// check: ^uniform Camera camera;$
// check: texture2DLod\(height,
// check: ^    gl_Position\.z = 2\.0 \* gl_Position\.z - gl_Position\.w;$
layout(location = 0) in vec3 position;
layout(location = 3) out vec2 uv;
layout(binding = 0) uniform Camera { mat4 to_clip; } camera;
layout(binding = 1) uniform sampler2D height;

void main()
{
    uv = position.xy;
    gl_Position = camera.to_clip * vec4(position, textureLod(height, uv, 0.0).x);
}
