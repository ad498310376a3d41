[[vk::depth_unchanged]] [[vk::early_and_late_tests]]
void main(out float depth : SV_DepthGreaterEqual) { depth = 1; } // error: a shader can make only one promise about
