// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_float_e4m3 : require

void main()
{
    fe4m3vec2 pair;
    saturatedConvertEXT(pair, vec2(1000.0));
    saturatedConvertEXT(pair, bvec2(true)); // error: other numbers in the result's shape
    saturatedConvertEXT(pair, 1.0);         // error: other numbers in the result's shape
}
