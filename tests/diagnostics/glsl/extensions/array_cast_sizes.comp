// flags: --target-env=vulkan1.3
// needs: spirv-val=2026.1
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
void main() {
    float floats[8];
    float16_t halves[16];
    int more[16];
    bitcastQCOM(floats, halves);
    bitcastQCOM(floats, more); // error: as many bits as the first
}
