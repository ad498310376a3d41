#version 450
#extension GL_EXT_integer_dot_product : require
// Metal has one buffer for both views. A structure is copied whole, although a member has the name of a type.
// target: vulkan1.3
struct Part { int value; };
struct Whole { Part Part; Part other; };
layout(binding = 0) readonly buffer Words { ivec2 words[]; };
layout(binding = 0) buffer Wholes { Whole wholes[]; };
// input: 2147483647 2

void main()
{
    Whole whole = wholes[0];
    whole.other.value = wholes.length() + dotEXT(words[0], ivec2(1, -1));
    wholes[1] = whole;
    // expect: _ _ 2147483647 2147483647
}
