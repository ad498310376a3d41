#include "base/text.h"
#include "ssa/finish.h"
#include "ssa/opt/optimizer.h"
#include "ssa/rewrite/rewrite.h"

static bool is_chosen_entry(const SsaEntryPoint *entry, const char *name, spry_stage stage)
{
    return (!name || strcmp(entry->name, name) == 0) && (!stage || ssa_stage_of(entry->model) == stage);
}

static _Noreturn void refuse_choice(const Module *module, const char *name, spry_stage stage)
{
    Text known = {.cx = module->cx};
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        text_printf(&known, "%s'%s' (%s)", known.bytes.count ? ", " : "", entry->name,
                    spry_stage_extension(ssa_stage_of(entry->model)));
    const char *by_name = name ? format_text(module->cx, " called '%s'", name) : "";
    const char *by_stage = stage ? format_text(module->cx, " of the stage %s", spry_stage_extension(stage)) : "";
    fatal_at(module->cx, NO_LOC, E_OPTIONS, "the module has no entry point%s%s; it has %s", by_name, by_stage,
             text_string(&known));
}

static bool is_entry_function(const Module *module, Id function)
{
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        if (entry->function == function)
            return true;
    return false;
}

static void drop_unowned_modes(Module *module)
{
    Words earlier = module->sections[SECTION_MODES];
    module->sections[SECTION_MODES] = (Words){0};
    FOR_EACH_STATEMENT (words, earlier)
        if (is_entry_function(module, words[1]))
            ssa_copy_statement(module, SECTION_MODES, words);
}

static bool is_among(Words words, uint32_t word)
{
    FOR_EACH (const uint32_t, known, words)
        if (*known == word)
            return true;
    return false;
}

static bool is_enabled_by(uint32_t capability, const char *extension)
{
    SpvNeeds needs = spirv_needs(spirv_enumerant(SPV_OPERAND_CAPABILITY, capability));
    for (uint32_t i = 0; i < needs.extension_count; i++)
        if (strcmp(spirv_extension_name(needs.extensions[i]), extension) == 0)
            return true;
    return false;
}

/* A capability may stand for what no instruction shows, so only one that used to be called for can go. Its extensions
 * go with it, and come back if anything else needs them. */
static void drop_capabilities(Module *module, Words needed_before)
{
    Words needed = ssa_needed_capabilities(module);
    uint32_t kept = 0;
    FOR_EACH (const uint32_t, capability, module->capabilities) {
        if (is_among(needed, *capability) || !is_among(needed_before, *capability)) {
            module->capabilities.items[kept++] = *capability;
            continue;
        }
        for (uint32_t i = module->extensions.count; i-- > 0;) {
            if (is_enabled_by(*capability, module->extensions.items[i])) {
                const char *last = POP(module->extensions);
                module->extensions.items[i] = last;
            }
        }
    }
    module->capabilities.count = kept;
    ssa_declare_capabilities(module);
}

void ssa_choose_entry_point(Module *module, const char *name, spry_stage stage)
{
    uint32_t count = 0;
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        count += is_chosen_entry(entry, name, stage);
    if (!count)
        refuse_choice(module, name, stage);
    if (count == module->entry_points.count)
        return;

    Words needed_before = ssa_needed_capabilities(module);
    count = 0;
    FOR_EACH (const SsaEntryPoint, entry, module->entry_points)
        if (is_chosen_entry(entry, name, stage))
            module->entry_points.items[count++] = *entry;
    module->entry_points.count = count;
    drop_unowned_modes(module);

    Optimizer o;
    opt_open_for(&o, module, "an entry point cannot be chosen");
    opt_survey_calls(&o);
    opt_remove_dead_globals(&o, (Preserved){.inputs = true});
    opt_compact(&o);
    drop_capabilities(module, needed_before);
}
