// A specialized choice between vectors has a condition for each lane, which Mesa needs.
// flags: -S --target-env=vulkan1.3
#version 450
layout(constant_id = 0) const int mode = 0;
layout(binding = 0) buffer Results { uvec2 chosen; };
void main() {
    chosen = mode != 0 ? uvec2(1) : uvec2(2, 3); // check: OpSpecConstantComposite %v2bool
}
