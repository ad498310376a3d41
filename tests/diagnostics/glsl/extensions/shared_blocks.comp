// flags: --target-env=vulkan1.2
#version 450
#extension GL_EXT_shared_memory_block : require
shared Block { float inside; };
shared float outside;
void main() {}
// error@none: 'shared' variables must be either all inside blocks or all outside
