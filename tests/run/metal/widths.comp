#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
// C++ widens narrow scalars to int. Packed vectors of each width, and 64 bits without doubles.
// target: vulkan1.2
layout(buffer_reference, buffer_reference_align = 4) buffer Point { vec3 place; uint tag; };
layout(binding = 0) buffer Data { int64_t wide; Point point; u8vec3 bytes; int8_t small; f16vec2 halves; int results[]; };
// input: 0xFFFFFFFF 0x7FFFFFFF &2 0x80FF0201 0x40003C00
// input@2: 0 0 0 0 1.0 2.0 3.0 9

void main()
{
    results[0] = int((wide + 1l) >> 62);               // expect: _ _ _ _ 0x80FE0402 _ -2
    results[1] = int(-small) + int(small - int8_t(1)); // expect: -1
    results[2] = int(~bytes.z) + int((bytes << u16vec3(1)).z); // expect: 254
    bytes += bytes;
    results[3] = int(dot(halves, halves) * float16_t(2)) + bitCount(uint(small)); // expect: 35
    Point next = Point(uint64_t(point) + 16ul);
    next.place = next.place.zyx; // expect@2: 0 0 0 0 3.0 2.0 1.0 9
}
