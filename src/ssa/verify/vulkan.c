/* The rules of Vulkan's environment for SPIR-V that spirv-val does not check, and that can be told from a module alone.
 * Each message ends with the number of the rule in Vulkan's specification. */
#include "ssa/descriptors.h"
#include "ssa/verify/verify.h"

typedef struct RuleChecker {
    const Module *module;
    Annotations annotations;
} RuleChecker;

static void warn_of_rule(const RuleChecker *c, Id id, const char *problem, const char *rule)
{
    warning_at(c->module->cx, ssa_inst(c->module, id)->loc, E_INTERFACE, "Vulkan forbids %s (VUID-%s)", problem, rule);
}

/* Images */

static uint32_t format_components(SpvImageFormat format)
{
    const char *name = spirv_name(spirv_enumerant(SPV_OPERAND_IMAGE_FORMAT, format));
    if (starts_with(name, "Rgb"))
        return 4;
    if (starts_with(name, "Rg"))
        return 2;
    return format == SpvImageFormatR11fG11fB10f ? 3 : 1;
}

static void check_image_write(const RuleChecker *c, Id write)
{
    const Module *module = c->module;
    const uint32_t *image = ssa_operands(module, ssa_type(module, ssa_operands(module, write)[0]));
    Id texel = ssa_type(module, ssa_operands(module, write)[2]);
    uint32_t lanes = ssa_op(module, texel) == SpvOpTypeVector ? ssa_operands(module, texel)[1] : 1;
    if (lanes < format_components(image[IMAGE_FORMAT]))
        warn_of_rule(c, write, "writing fewer components than an image's format has",
                     "RuntimeSpirv-OpImageWrite-07112");
}

static void check_descriptors(const RuleChecker *c)
{
    SsaDescriptors descriptors = ssa_descriptors(&c->annotations);
    FOR_EACH (const SsaDescriptor, descriptor, descriptors) {
        Id variable = descriptor->variable;
        bool is_array = ssa_op(c->module, ssa_pointee(c->module, variable)) == SpvOpTypeArray;
        if (descriptor->kind == DESCRIPTOR_INPUT_ATTACHMENT && is_array &&
            !ssa_decoration(&c->annotations, variable, SpvDecorationInputAttachmentIndex))
            warn_of_rule(c, variable, "an array of input attachments with no index", "RuntimeSpirv-OpTypeImage-09644");
    }
}

/* Workgroups */

static const uint32_t *find_mode(const Module *module, Id function, SpvExecutionMode mode)
{
    FOR_EACH_STATEMENT (words, module->sections[SECTION_MODES])
        if (words[1] == function && words[2] == mode)
            return words + 3;
    return NULL;
}

static void check_derivative_groups(const RuleChecker *c, Id function)
{
    const uint32_t *size = find_mode(c->module, function, SpvExecutionModeLocalSize);
    if (!size || (size[0] == 1 && size[1] == 1 && size[2] == 1)) /* then it may stand in for a specialized size */
        return;
    if (find_mode(c->module, function, SpvExecutionModeDerivativeGroupQuadsKHR) && (size[0] % 2 || size[1] % 2))
        warn_of_rule(c, function, "derivatives over quads in a workgroup of odd width or height",
                     "StandaloneSpirv-DerivativeGroupQuadsKHR-10151");
    if (find_mode(c->module, function, SpvExecutionModeDerivativeGroupLinearKHR) && size[0] * size[1] * size[2] % 4)
        warn_of_rule(c, function, "derivatives in a workgroup whose size is no multiple of four",
                     "StandaloneSpirv-DerivativeGroupLinearKHR-10152");
}

/* Inputs and outputs */

static uint32_t interpolation_of(const RuleChecker *c, Id variable)
{
    static const SpvDecoration kinds[] = {SpvDecorationFlat, SpvDecorationNoPerspective, SpvDecorationSample,
                                          SpvDecorationCentroid, SpvDecorationPerVertexKHR};
    uint32_t mask = BIT(COUNT_OF(kinds));
    for (uint32_t i = 0; i < COUNT_OF(kinds); i++)
        mask |= ssa_decoration(&c->annotations, variable, kinds[i]) ? BIT(i) : 0;
    return mask;
}

/* Sets a key's value, which is not 0. False if it had another. */
static bool agrees(const RuleChecker *c, Map *known, uint32_t key, uint32_t value)
{
    uint32_t *earlier = &map_at(c->module->cx, known, (uint64_t)key + 1)->number;
    bool is_same = !*earlier || *earlier == value;
    *earlier = value;
    return is_same;
}

static void check_captured_output(const RuleChecker *c, Id variable, Map *strides, Map *streams)
{
    const Annotations *annotations = &c->annotations;
    const uint32_t *buffer = ssa_decoration(annotations, variable, SpvDecorationXfbBuffer);
    const uint32_t *stride = ssa_decoration(annotations, variable, SpvDecorationXfbStride);
    const uint32_t *stream = ssa_decoration(annotations, variable, SpvDecorationStream);
    const uint32_t *offset = ssa_decoration(annotations, variable, SpvDecorationOffset);
    if (offset && !(buffer && stride))
        warn_of_rule(c, variable, "capturing an output with no buffer or stride", "StandaloneSpirv-Offset-04716");
    if (offset && *offset % 4)
        warn_of_rule(c, variable, "capturing an output at an unaligned offset", "StandaloneSpirv-Offset-04691");
    if (buffer && stride && !agrees(c, strides, *buffer, *stride + 1))
        warn_of_rule(c, variable, "two strides for one capture buffer", "StandaloneSpirv-XfbBuffer-04693");
    if (buffer && offset && !agrees(c, streams, *buffer, stream ? *stream + 1 : 1))
        warn_of_rule(c, variable, "two streams for one capture buffer", "StandaloneSpirv-Stream-04694");
}

static void check_ports(const RuleChecker *c, const SsaEntryPoint *entry)
{
    const Module *module = c->module;
    Map interpolations = {0};
    Map strides = {0};
    Map streams = {0};
    FOR_EACH (const Id, variable, entry->interface) {
        SpvStorageClass storage = ssa_storage(module, *variable);
        if (storage != SpvStorageClassInput && storage != SpvStorageClassOutput)
            continue;
        if (ssa_op(module, ssa_without_arrays(module, ssa_pointee(module, *variable))) == SpvOpTypePointer)
            warn_of_rule(c, *variable, "a device address as an input or an output", "StandaloneSpirv-Input-09557");
        const uint32_t *builtin = ssa_decoration(&c->annotations, *variable, SpvDecorationBuiltIn);
        if (builtin && (*builtin == SpvBuiltInTessLevelOuter || *builtin == SpvBuiltInTessLevelInner) &&
            !ssa_decoration(&c->annotations, *variable, SpvDecorationPatch))
            warn_of_rule(c, *variable, "a tessellation level that is not per patch",
                         "StandaloneSpirv-TessLevelInner-10880");
        const uint32_t *location = ssa_decoration(&c->annotations, *variable, SpvDecorationLocation);
        if (location && storage == SpvStorageClassInput && entry->model == SpvExecutionModelFragment &&
            !agrees(c, &interpolations, *location, interpolation_of(c, *variable)))
            warn_of_rule(c, *variable, "two ways of interpolating one location", "StandaloneSpirv-Input-10604");
        if (storage == SpvStorageClassOutput)
            check_captured_output(c, *variable, &strides, &streams);
    }
}

void ssa_warn_of_vulkan_faults(const Module *module)
{
    RuleChecker c = {module, ssa_index_decorations(module)};
    check_descriptors(&c);
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points) {
        check_derivative_groups(&c, entry->function);
        check_ports(&c, entry);
    }
    FOR_EACH (SsaFunction *, function, module->functions)
        FOR_EACH_INST (module, id, (*function)->body)
            if (ssa_op(module, id) == SpvOpImageWrite)
                check_image_write(&c, id);
}
