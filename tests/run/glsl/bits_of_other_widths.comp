// Vulkan has bit fields only in 32 bits, so other widths are computed from those or from shifts.
// input: 0x89ABCDEF 0x01234567 28 8 0
// target: vulkan1.1
#version 460
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Words { uint w[]; };

void store(int at, uint64_t value) { w[at] = uint(value); w[at + 1] = uint(value >> 32); }

void main() {
    uint64_t wide = pack64(uvec2(w[0], w[1]));
    int offset = int(w[2]), width = int(w[3]), none = int(w[4]);
    store(0, bitfieldExtract(wide, offset, width)); // expect: 0x78 0
    store(2, uint64_t(bitfieldExtract(int64_t(wide), offset - 4, width))); // expect: 0xFFFFFF89 0xFFFFFFFF
    store(4, bitfieldExtract(wide, offset, none)); // expect: 0 0
    store(6, bitfieldInsert(wide, 0xF5Aul, offset, width)); // expect: 0xA9ABCDEF 0x01234565
    store(8, bitfieldInsert(wide, 0xF5Aul, offset, none)); // expect: 0x89ABCDEF 0x01234567
    store(10, bitfieldReverse(wide)); // expect: 0xE6A2C480 0xF7B3D591
    w[12] = uint(bitfieldReverse(uint16_t(wide))); // expect: 0xF7B3
    w[13] = uint(int(bitfieldReverse(int8_t(wide)))); // expect: 0xFFFFFFF7
    w[14] = uint(int(bitfieldExtract(int16_t(wide), width, width))); // expect: 0xFFFFFFCD
    w[15] = uint(bitfieldInsert(u16vec2(wide), u16vec2(0x12), width / 2, width).y); // expect: 0xC12F
}
