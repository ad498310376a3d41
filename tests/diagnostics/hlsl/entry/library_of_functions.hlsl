// flags: -fhlsl-library
export float twice(float a) { return 2 * a; }
// error@none: Vulkan cannot link modules, so a library needs a function with an attribute such as [shader("miss")]
