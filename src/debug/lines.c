/* SPIR-V's own debug instructions: OpSource and OpLine. */
#include "debug/debugger.h"
#include "spirv/literal.h"

static void embed_file(Module *module, const Tree *tree, const DebugFile *file)
{
    uint32_t offset = 0;
    ssa_add_text_statement(module, SECTION_SOURCE, SpvOpSource,
                           WORDS(tree->language, tree->language_version, file->name_id),
                           debug_text_piece(module->cx, file->source, &offset));
    while (offset < file->source->length)
        ssa_add_text_statement(module, SECTION_SOURCE, SpvOpSourceContinued, NULL, 0,
                               debug_text_piece(module->cx, file->source, &offset));
}

/* They take the place of the OpSource that names only the language. */
static void embed_files(Module *module, const Tree *tree, const DebugFiles *files)
{
    Words earlier = module->sections[SECTION_SOURCE];
    module->sections[SECTION_SOURCE] = (Words){0};
    FOR_EACH (DebugFile *, file, files->all)
        if ((*file)->source)
            embed_file(module, tree, *file);
    FOR_EACH_STATEMENT (words, earlier)
        if (statement_op(words) != SpvOpSource)
            ssa_copy_statement(module, SECTION_SOURCE, words);
}

/* An OpLine holds to the end of its block. */
static void mark_lines(Module *module, DebugFiles *files, SsaFunction *function)
{
    InstList body = {0};
    DebugPlace current = {0};
    SpvOp previous = SpvOpNop;
    FOR_EACH_INST (module, id, function->body) {
        Inst inst = *ssa_inst(module, id);
        if (inst.op == SpvOpLabel)
            current = (DebugPlace){0};
        if (inst.loc && debug_can_precede(inst.op, previous)) {
            DebugPlace place = debug_place(files, inst.loc);
            assert(place.file);
            if (place.file != current.file || place.line != current.line)
                ssa_append(module, &body,
                           ssa_new(module, SpvOpLine, NO_ID, WORDS(place.file->name_id, place.line, place.column)));
            current = place;
        }
        ssa_append(module, &body, id);
        previous = inst.op;
    }
    function->body = body;
}

void debug_add_lines(Module *module, const Tree *tree, const char *other_text)
{
    DebugFiles files = debug_open_files(module, tree, true, other_text);
    FOR_EACH (SsaFunction *, function, module->functions)
        mark_lines(module, &files, *function);
    embed_files(module, tree, &files);
}

void debug_restore_lines(Module *module)
{
    if (!module->cx->sources.all.count)
        return;
    DebugFiles files = {.module = module};
    FOR_EACH_INST (module, id, module->strings) {
        const char *text = spirv_decode_string(module->cx, ssa_operands(module, id), ssa_inst(module, id)->count);
        map_at(module->cx, &files.strings, (uintptr_t)name_of(module->cx, text))->number = id;
    }
    FOR_EACH (SsaFunction *, function, module->functions)
        mark_lines(module, &files, *function);
}
