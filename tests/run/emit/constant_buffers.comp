#version 450
// Offsets that Direct3D's packing reaches only with packoffset or with padding, and one that it cannot reach.
// uniform: 1.0 _ _ _ 2.0 _ _ _ 3.0 _ 4.0 5.0 6.0 _ _ _ 7.0 8.0 9.0 10.0 11.0 12.0 _ _ 13.0 14.0 _ _ 15.0
// push: 20.0 21.0 22.0 23.0
// input: 1
// expect: 1 2.0 3.0 5.0 6.0 9.0 10.0 13.0 15.0 21.0 23.0 16.0
struct Light { float range; vec3 colour; float gain; };
layout(binding = 0) buffer Data { int one; float results[]; };
layout(binding = 1) uniform Uniforms { float steps[2]; float after_array; vec2 pair; Light light; mat2 turn; float last; };
layout(push_constant) uniform Constants { mat2 tight; };

void main()
{
    Light copy = light;
    Light made = Light(copy.gain, copy.colour.zyx, copy.range);
    results[0] = steps[one];
    results[1] = after_array;
    results[2] = pair.y;
    results[3] = made.gain;
    results[4] = made.colour.x;
    results[5] = made.range;
    results[6] = turn[one].x;
    results[7] = last;
    results[8] = tight[0][one];
    results[9] = tight[one].y;
    results[10] = copy.range + light.gain;
}
