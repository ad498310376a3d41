#version 450
#extension GL_NV_explicit_typecast : require
#extension GL_EXT_bfloat16 : require
struct Single { float a; };

void main()
{
    (Single)1.0; // error: only scalars, vectors, matrices and buffer references can be cast to
    bool(bfloat16_t(1.0)); // error: 'bfloat16_t' cannot be converted to 'bool'
}
