/* How the C++ classes hold what the C library makes. Nothing here is for programs. */
#ifndef SPRY_GLSLANG_HANDLES_H
#define SPRY_GLSLANG_HANDLES_H

#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>

#include "../Include/ResourceLimits.h"
#include "../Include/spry_c_interface.h"

namespace glslang
{
namespace detail
{

struct Deleter {
    void operator()(glslang_shader_t *shader) const { glslang_shader_delete(shader); }
    void operator()(glslang_program_t *program) const { glslang_program_delete(program); }
    void operator()(glslang_mapper_t *mapper) const { glslang_glsl_mapper_delete(mapper); }
    void operator()(const char *text) const { glslang_spry_free(text); }
};

template <typename Object> using Owned = std::unique_ptr<Object, Deleter>;

/* Ends the program if there was no memory, as `new` does in the many engines that have no exceptions. */
template <typename Object> Owned<Object> own(Object *object)
{
    if (!object)
        std::abort();
    return Owned<Object>(object);
}

inline std::string takeText(const char *text)
{
    return own(text).get();
}

template <typename To, typename From> To copyLimits(const From &from)
{
    static_assert(sizeof(To) == sizeof(From), "TBuiltInResource and glslang_resource_t have one layout");
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

} // namespace detail
} // namespace glslang

#endif
