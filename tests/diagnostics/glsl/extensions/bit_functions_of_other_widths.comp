// flags: --target-env=vulkan1.3
// accept: Each is computed in 32 bits, a long vector one component at a time.
// needs: spirv-val=2026.1
#version 450
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

void main()
{
    vector<int, 5> words;
    vector<int8_t, 5> bytes;
    int16_t half_word;
    bitCount(words);
    bitCount(half_word);
    bitCount(bytes);
    bitfieldReverse(half_word);
}
