/* The default limits, and their form as a .conf file. */
#ifndef SPRY_GLSLANG_PUBLIC_RESOURCE_LIMITS_H
#define SPRY_GLSLANG_PUBLIC_RESOURCE_LIMITS_H

#include <string>

#include "../spry/handles.h"
#include "resource_limits_c.h"

inline const TBuiltInResource *GetDefaultResources()
{
    static const TBuiltInResource defaults = glslang::detail::copyLimits<TBuiltInResource>(*glslang_default_resource());
    return &defaults;
}

/* A set of limits for the program's own use. It starts as zeros. */
inline TBuiltInResource *GetResources()
{
    static TBuiltInResource callersOwn;
    return &callersOwn;
}

inline std::string GetDefaultTBuiltInResourceString()
{
    return glslang::detail::takeText(glslang_default_resource_string());
}

/* Applies a .conf file, up to its first mistake. */
inline void DecodeResourceLimits(TBuiltInResource *resources, char *config)
{
    glslang_resource_t limits = glslang::detail::copyLimits<glslang_resource_t>(*resources);
    glslang_decode_resource_limits(&limits, config);
    *resources = glslang::detail::copyLimits<TBuiltInResource>(limits);
}

#endif
