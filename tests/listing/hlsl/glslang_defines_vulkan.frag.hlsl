// command: spry-glslang
// flags: -E
// check: target = 100;
static const int target = VULKAN;
