#include "dxc/hlsl_flags.h"

#include <string.h>

#include "shared/settings.h"

bool parse_shader_model(const char *text, spry_shader_model *model)
{
    enum { NEWEST_MINOR = 10 };
    uint32_t minor;
    if (text[0] < '4' || text[0] > '6' || (text[1] != '_' && text[1] != '.') || !parse_number(text + 2, &minor))
        return false;
    *model = (spry_shader_model){(unsigned)(text[0] - '0'), minor};
    return minor <= (text[0] == '6' ? NEWEST_MINOR : 1);
}

static uint32_t this_number(Use *use)
{
    uint32_t number = 0;
    if (!parse_number(use->value, &number))
        refuse_value(use, "a number");
    return number;
}

static void step_to_next_value(Use *use)
{
    if (!*use->rest && !use->problem->length)
        buffer_printf(use->problem, "'%s' needs more values; --help shows how it is written", use->argument);
    use->value = *use->rest ? *use->rest++ : "";
}

static uint32_t next_number(Use *use)
{
    step_to_next_value(use);
    return this_number(use);
}

static void set_number(void *field, Use *use)
{
    *(uint32_t *)field = this_number(use);
}

static void set_version(void *field, Use *use)
{
    static const char *const years[] = {"2016", "2017", "2018", "2021"};
    unsigned version = strcmp(use->value, "202x") == 0 ? SPRY_HLSL_202X : 0;
    for (size_t i = 0; i < COUNT_OF(years); i++)
        if (strcmp(use->value, years[i]) == 0)
            version = this_number(use);
    if (!version)
        refuse_value(use, "2016, 2017, 2018, 2021 or 202x");
    *(unsigned *)field = version;
}

static void set_denormals(void *field, Use *use)
{
    static const char *const modes[] = {
        [SPRY_DENORMALS_ANY] = "any", [SPRY_DENORMALS_PRESERVE] = "preserve", [SPRY_DENORMALS_FLUSH] = "ftz"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (strcmp(use->value, modes[i]) == 0) {
            *(spry_denormals *)field = (spry_denormals)i;
            return;
        }
    }
    refuse_value(use, "any, preserve or ftz");
}

/* Whatever their order, Direct3D's or OpenGL's wins over the scalar layout. */
static void set_layout(void *field, Use *use)
{
    spry_hlsl_layout *layout = field, wanted = (spry_hlsl_layout)use->choice;
    if (*layout == SPRY_LAYOUT_RELAXED || *layout == SPRY_LAYOUT_SCALAR)
        *layout = wanted;
    else if (wanted != *layout && wanted != SPRY_LAYOUT_SCALAR)
        buffer_add(use->problem, "-fvk-use-dx-layout and -fvk-use-gl-layout cannot be used together");
}

static void add_shift(void *field, Use *use)
{
    spry_binding_shift shift = {.resource_class = (spry_resource_class)use->choice, .amount = this_number(use)};
    step_to_next_value(use);
    shift.has_set = strcmp(use->value, "all") != 0;
    shift.set = shift.has_set ? this_number(use) : 0;
    lists_add_shift(field, shift);
}

static void set_place(void *field, Use *use)
{
    spry_descriptor_place *place = field;
    place->is_given = true;
    place->binding = this_number(use);
    place->set = next_number(use);
}

static void add_register_binding(void *field, Use *use)
{
    spry_register_binding binding = {.letter = use->value[0]};
    if (!binding.letter || !strchr("bstu", binding.letter) || !parse_number(use->value + 1, &binding.number))
        refuse_value(use, "a register such as t0");
    binding.space = next_number(use);
    binding.binding = next_number(use);
    binding.set = next_number(use);
    ADD_ITEM(*(Buffer *)field, binding);
}

#define FIELD(name) offsetof(HlslSettings, name)
#define OPTION(name) FIELD(options.name)
#define HLSL(name) FIELD(options.hlsl.name)

const Option hlsl_language_flags[] = {
    {"-HV <year>", "The version of HLSL: 2016, 2017, 2018, 2021 (the default) or 202x", set_version, HLSL(version)},
    {"-enable-16bit-types", "half and the min16 types have 16 bits", set_flag, HLSL(has_16bit_types)},
    {"-flegacy-macro-expansion", "Expand the operands of ## first, as FXC does", set_flag,
     HLSL(legacy_macro_expansion)},
    {"-Gec", "Let a shader assign to its loose uniforms", set_flag, HLSL(writable_globals)},
    {"-fspv-reflect", "Record semantics, counter buffers and types", set_flag, HLSL(emit_semantics)},
    {"-Gis", "Make every float operation precise", set_flag, HLSL(all_precise)},
    {"-ffinite-math-only", "Assume that no float is a NaN or infinite", set_flag, HLSL(finite_math)},
    {"-fno-finite-math-only", "Do not (the default)", clear_flag, HLSL(finite_math)},
    {"-denorm <mode>", "What becomes of denormal floats: any, preserve or ftz", set_denormals, HLSL(denormals)},
    {"-fspv-enable-maximal-reconvergence", "Use SPV_KHR_maximal_reconvergence", set_flag, HLSL(maximal_reconvergence)},
    {"-fspv-use-vulkan-memory-model", "Use the Vulkan memory model", set_flag, HLSL(vulkan_memory_model)},
    {"-fspv-extension=<name>", "Use only the SPIR-V extensions so named; KHR is all of Khronos'", add_to_array,
     FIELD(lists.extensions)},
    {NULL},
};

const Option hlsl_layout_flags[] = {
    {"-fvk-use-dx-layout", "Lay buffers out as Direct3D does", set_layout, HLSL(layout), SPRY_LAYOUT_DIRECT3D},
    {"-fvk-use-gl-layout", "Lay them out by std140 and std430", set_layout, HLSL(layout), SPRY_LAYOUT_OPENGL},
    {"-fvk-use-scalar-layout", "Lay them out as C does", set_layout, HLSL(layout), SPRY_LAYOUT_SCALAR},
    {"-Zpr", "Matrices are row_major", set_flag, HLSL(row_major_matrices)},
    {"-Zpc", "Matrices are column_major (the default)", clear_flag, HLSL(row_major_matrices)},
    {"-fspv-use-legacy-buffer-matrix-order", "Byte-address buffers hold matrices row by row", set_flag,
     HLSL(legacy_buffer_matrix_order)},
    {"-fspv-use-unknown-image-format", "Do not guess the formats of storage images", set_flag,
     HLSL(unknown_image_formats)},
    {NULL},
};

#define SHIFT(letter, resource_class)                                                                                  \
    {                                                                                                                  \
        "-fvk-" letter "-shift <amount> <space>", "Shift the " letter " registers of a space, or of all", add_shift,   \
            FIELD(lists), resource_class                                                                               \
    }

const Option hlsl_binding_flags[] = {
    SHIFT("b", SPRY_RESOURCE_UNIFORM_BUFFER),
    SHIFT("s", SPRY_RESOURCE_SAMPLER),
    SHIFT("t", SPRY_RESOURCE_TEXTURE),
    SHIFT("u", SPRY_RESOURCE_UAV),
    {"-fvk-auto-shift-bindings", "Also shift the resources that have no register", set_flag, HLSL(shifts_unregistered)},
    {"-auto-binding-space <space>", "The set of the resources that name none", set_number, HLSL(default_space)},
    {"-fvk-bind-register <register> <space> <binding> <set> | -vkbr <...>", "Place a register; then all must be placed",
     add_register_binding, FIELD(lists.register_bindings)},
    {"-fvk-bind-globals <binding> <set>", "Place the block of loose uniforms", set_place, HLSL(globals)},
    {"-fvk-bind-resource-heap <binding> <set>", "Place ResourceDescriptorHeap", set_place, HLSL(resource_heap)},
    {"-fvk-bind-sampler-heap <binding> <set>", "Place SamplerDescriptorHeap", set_place, HLSL(sampler_heap)},
    {"-fvk-bind-counter-heap <binding> <set>", "Place the counters of the heap's buffers", set_place,
     HLSL(counter_heap)},
    {"-fspv-use-emulated-heap", "The heaps are arrays of descriptors, as they always are", no_action},
    {"-fspv-flatten-resource-arrays", "Give each element of an array of resources a binding", set_flag,
     HLSL(flatten_resource_arrays)},
    {"-fspv-preserve-bindings", "Keep the resources that nothing uses", set_flag, OPTION(preserve_bindings)},
    {NULL},
};

const Option hlsl_interface_flags[] = {
    {"-fvk-stage-io-order=alpha", "Number locations in the order of the semantics", set_flag,
     HLSL(alphabetical_locations)},
    {"-fvk-stage-io-order=decl", "Number them in the order of the declarations (the default)", clear_flag,
     HLSL(alphabetical_locations)},
    {"-pack-optimized | -pack_optimized", "Let small inputs and outputs share locations", set_flag,
     HLSL(packs_locations)},
    {"-fspv-preserve-interface", "Keep the inputs that nothing reads", set_flag, OPTION(preserve_interface)},
    {"-fvk-invert-y", "Negate the y of SV_Position", set_flag, OPTION(invert_y)},
    {"-fvk-use-dx-position-w", "A pixel shader's SV_Position.w is w, rather than 1/w", set_flag, HLSL(dx_position_w)},
    {"-fvk-support-nonzero-base-vertex", "SV_VertexID leaves out the draw's base", set_flag,
     HLSL(subtracts_base_vertex)},
    {"-fvk-support-nonzero-base-instance", "SV_InstanceID leaves out the draw's base", set_flag,
     HLSL(subtracts_base_instance)},
    {NULL},
};
