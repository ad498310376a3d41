/* Mapping, which applies the shifts and placements, and can number a program's stages as one. */
#include "program.h"

/* They only tell the two kinds of mapping apart. */
struct glslang_mapper_s {
    char unused;
};

struct glslang_resolver_s {
    char unused;
};

/* Each of a shader's shifts and placements is for its own stage. */
static void add_own_places(OptionLists *lists, const glslang_shader_t *shader)
{
    spry_options own = {0};
    lists_apply(&shader->lists, &own);
    for (size_t i = 0; i < own.bindings.shift_count; i++) {
        spry_binding_shift shift = own.bindings.shifts[i];
        shift.stage = shader->options.stage;
        ADD_ITEM(lists->shifts, shift);
    }
    for (size_t i = 0; i < own.bindings.placement_count; i++) {
        spry_placement placement = own.bindings.placements[i];
        placement.stage = shader->options.stage;
        ADD_ITEM(lists->placements, placement);
    }
}

/* `shaders` are those of the stages from `first` up to `end`. */
static bool place_stages(glslang_program_t *program, Stage *first, const Stage *end, spry_shader *const *shaders,
                         size_t count)
{
    OptionLists lists = {0};
    spry_options options = shader_options(first->first);
    bool is_placed = true;
    for (Stage *stage = first; stage < end; stage++) {
        if (!stage->first)
            continue;
        is_placed = is_placed && check_settings(stage->first, &program->log);
        add_own_places(&lists, stage->first);
        options.auto_bindings |= stage->first->options.auto_bindings;
        options.auto_locations |= stage->first->options.auto_locations;
        stage->compiled->is_stale = true;
    }
    if (!lists_apply(&lists, &options)) {
        buffer_add(&program->log, "ERROR: out of memory\n");
        is_placed = false;
    }
    const spry_result *result = is_placed ? spry_place(shaders, count, &options) : NULL;
    is_placed = result && log_result(result, first->first->style, &program->log);
    spry_result_free(result);
    lists_free(&lists);
    return is_placed;
}

/* With no shifts and no placements, compiling has put everything where it goes. */
static bool needs_placing(const Stage *stage)
{
    const glslang_shader_t *shader = stage->first;
    return shader->lists.shifts.length || shader->lists.placements.length || shader->mistake ||
           shader->compiled.is_stale;
}

int glslang_program_map_io(glslang_program_t *program)
{
    bool is_mapped = program->is_mapped = require_linked(program);
    for (Stage *stage = program->stages; is_mapped && stage < program->stages + STAGE_COUNT; stage++)
        if (stage->first && needs_placing(stage))
            is_mapped = place_stages(program, stage, stage + 1, &stage->compiled->result->shader, 1);
    return is_mapped;
}

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t *program, glslang_resolver_t *resolver,
                                                    glslang_mapper_t *mapper)
{
    spry_shader *shaders[STAGE_COUNT];
    size_t count = program->is_linked ? list_stages(program, shaders) : 0;
    if (count < 2 || (!resolver && !mapper))
        return glslang_program_map_io(program);
    program->is_mapped = true;
    Stage *first = program->stages;
    while (!first->first)
        first++;
    return place_stages(program, first, program->stages + STAGE_COUNT, shaders, count);
}

glslang_mapper_t *glslang_glsl_mapper_create(void)
{
    return calloc(1, sizeof(glslang_mapper_t));
}

void glslang_glsl_mapper_delete(glslang_mapper_t *mapper)
{
    free(mapper);
}

glslang_resolver_t *glslang_glsl_resolver_create(glslang_program_t *program, glslang_stage_t stage)
{
    (void)program, (void)stage;
    return calloc(1, sizeof(glslang_resolver_t));
}

void glslang_glsl_resolver_delete(glslang_resolver_t *resolver)
{
    free(resolver);
}
