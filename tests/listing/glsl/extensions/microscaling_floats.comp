// flags: -S --target-env=vulkan1.3
// needs: spirv-val=2026.4
#version 450
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(binding = 0) buffer Data { floatue8m0_t scale; fmxint8vec2 fixed_point; uint8_t bits; u32vec3 wide; vec2 pair; float f[]; };

// check: OpExtension "SPV_EXT_ocp_microscaling_types"
void main()
{
    floate2m1_t rounded = 2.4fe2m1;              // check: OpConstant %fp4e2m1 0x1p\+1$
    floate2m1_t subnormal = 0.5fe2m1;            // check: OpConstant %fp4e2m1 0x1p-1$
    floate3m2_t least = floate3m2_t(-100.0);     // check: OpConstant %fp6e3m2 -0x1.cp\+4$
    floate2m3_t greatest = 7.5fe2m3;             // check: OpConstant %fp6e2m3 0x1.ep\+2$
    scale = 0.25fue8m0;                          // check: OpConstant %fp8e8m0 0x1p-2$
    fixed_point = fmxint8vec2(-1.5, 5.0);        // check: OpConstant %mxint8 -0x1.8p\+0$ // check: %mxint8 0x1.fcp\+0$
    f[0] = rounded;                              // check: OpFConvert %float
    f[1] = uint(floatue8m0BitsToUintEXT(8.0fue8m0)); // check: OpConstant %float 130$
    f[2] = float(uintBitsToFloatmxint8EXT(uint8_t(0xF0))); // check: OpConstant %float -0.25$
    pair = unpackFloat2xfe2m1EXT(bits);          // check: OpBitcast %v2fp4e2m1
    f[3] = bitcastExtractfe3m2EXT(bits, 2);      // check: OpBitcastExtractEXT %fp6e3m2 %\d+ %uint_2$
    wide = packFloat16xfe2m3EXT(unpackFloat16xfe2m3EXT(wide)); // check: OpTypeVectorIdEXT %fp6e2m3 %uint_16$
}
