/* The profiles of GLSL. */
#ifndef SPRY_GLSLANG_VERSIONS_H
#define SPRY_GLSLANG_VERSIONS_H

enum EProfile : unsigned {
    EBadProfile = 0,
    ENoProfile = 1 << 0,
    ECoreProfile = 1 << 1,
    ECompatibilityProfile = 1 << 2,
    EEsProfile = 1 << 3,
    EProfileCount
};

#endif
