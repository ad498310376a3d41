// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_long_vector : require
void count(out vector<int, 6> result) {}

void main()
{
    vector<float, 6> values;
    count(values); // error: this output must be 'vector<int, 6>' exactly
}
