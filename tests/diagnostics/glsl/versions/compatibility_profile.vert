#version 450 compatibility // error: Vulkan has no compatibility profile
void main() {}
