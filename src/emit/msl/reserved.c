/* The keywords of C++ and of Metal, and what Metal's headers declare. */
#include "emit/msl/writer.h"

static const char metal_keywords[] =
    " alignas alignof and and_eq asm assert auto bitand bitor break case catch char16_t char32_t class coherent "
    "compl const const_cast constant constexpr continue decltype default delete device do dynamic_cast else enum "
    "explicit export extern false for fragment friend goto if inline kernel main metal mutable namespace new "
    "noexcept not not_eq nullptr object_data offsetof operator or or_eq private protected public ray_data register "
    "reinterpret_cast restrict return signed sizeof static static_assert static_cast struct switch template this "
    "thread thread_local threadgroup threadgroup_imageblock throw true try typedef typeid typename typeof union "
    "unsigned using vertex virtual void volatile wchar_t while xor xor_eq CHAR_BIT CHAR_MAX CHAR_MIN HUGE_VALF "
    "HUGE_VALH INFINITY INT_MAX INT_MIN LONG_MAX LONG_MIN MAXFLOAT MAXHALF NAN NULL SCHAR_MAX SCHAR_MIN SHRT_MAX "
    "SHRT_MIN UCHAR_MAX UINT_MAX ULONG_MAX USHRT_MAX ";

/* A local must not hide these, and at program scope `using namespace metal` would make them ambiguous. */
static const char metal_library[] =
    " abs absdiff access acos acosh address addsat all any array array_ref as_type asin asinh atan atan2 atanh "
    "atomic bias border_color ceil clamp clz command_buffer compare_func component conditional coord copysign cos "
    "cosh cospi cross ctz cull_mode determinant dfdx dfdy discard_fragment distance distance_squared divide dot "
    "enable_if exp exp10 exp2 extract_bits fabs faceforward fast fdim filter floor fma fmax fmax3 fmedian3 fmin "
    "fmin3 fmod forward fract frexp fwidth get_num_samples get_sample_position gradient2d gradient3d gradientcube "
    "hadd ilogb imageblock initializer_list insert_bits int16_t int32_t int64_t int8_t interpolant interpolation "
    "intptr_t is_array is_const is_empty is_function_constant_defined is_same is_scalar is_signed isfinite isinf "
    "isnan isnormal isordered isunordered ldexp length length_squared level lod_clamp log log10 log2 mad24 madhi "
    "madsat mag_filter matrix max max3 max_anisotropy median3 mem_flags mesh min min3 min_filter min_lod_clamp "
    "mip_filter mix modf move mul24 mulhi nextafter normalize numeric_limits popcount pow powr precise "
    "primitive_type ptrdiff_t quad r_address raytracing recip reduction reflect refract reverse_bits rhadd rint "
    "rotate round rsqrt s_address sampler saturate select sign signbit simd sin sincos sinh sinpi size_t smoothstep "
    "sparse_color sqrt step subsat swap t_address tan tanh tanpi threadgroup_barrier topology transpose "
    "triangle_fill_mode trunc uint16_t uint32_t uint64_t uint8_t uintptr_t uniform vec winding ";

/* Such as float, packed_half3 and half4x4. */
static bool is_metal_numeric(const char *name)
{
    static const char scalars[][7] = {"bool", "char", "short", "int", "long", "half", "float", "bfloat", "double"};
    name += starts_with(name, "packed_") ? strlen("packed_") : 0;
    name += *name == 'u';
    for (uint32_t i = 0; i < COUNT_OF(scalars); i++) {
        if (starts_with(name, scalars[i])) {
            name += strlen(scalars[i]);
            return !*name || (is_digit(*name) && !name[strspn(name, "0123456789x")]);
        }
    }
    return false;
}

bool metal_is_reserved(const Emitter *e, const char *name)
{
    static const char families[][16] = {
        "FLT_",      "HALF_",       "METAL_",         "M_",        "atomic_",   "memory_",      "pack_",
        "unpack_",   "quad_",       "simd_",          "depth2d",   "depthcube", "thread_scope", "simdgroup_",
        "texture1d", "texturecube", "texture_buffer", "texture2d", "texture3d",
    };
    (void)e;
    for (uint32_t i = 0; i < COUNT_OF(families); i++)
        if (*name == families[i][0] && starts_with(name, families[i]))
            return true;
    return is_metal_numeric(name) || emit_is_listed(metal_keywords, name) || emit_is_listed(metal_library, name);
}
