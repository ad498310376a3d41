/* Chooses names: the source's where they are free and the target allows them. */
#include "emit/emitter.h"

#include "spirv/literal.h"

enum { LONGEST_EMITTED_NAME = 200 };

/* A table of taken names has, for each, the scope that took it last. */
#define GLOBAL_NAME_SCOPE UINT32_MAX

void emit_index_member_names(Emitter *e)
{
    FOR_EACH_STATEMENT (words, e->module->sections[SECTION_NAMES])
        if (statement_op(words) == SpvOpMemberName)
            map_at(e->cx, &e->member_names, (uint64_t)words[1] << 32 | words[2])->pointer = (void *)words;
}

bool emit_is_listed(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool is_letter(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26;
}

static bool is_plain_identifier(const char *name)
{
    const char *end = name;
    while (is_letter(*end))
        end++;
    return !*end && end - name <= LONGEST_EMITTED_NAME;
}

/* Drops a function's mangled parameters and DXC's prefixes. Two underscores in a row are reserved everywhere. */
const char *emit_identifier(const Emitter *e, const char *wanted)
{
    static const char *const prefixes[] = {"in.var.", "out.var.", "param.var.", "type.", "src."};
    if (is_plain_identifier(wanted))
        return wanted;
    for (uint32_t i = 0; i < COUNT_OF(prefixes); i++)
        if (*wanted == *prefixes[i] && starts_with(wanted, prefixes[i]))
            wanted += strlen(prefixes[i]);
    char name[LONGEST_EMITTED_NAME + 1];
    uint32_t length = 0;
    if (is_digit(*wanted) || starts_with(wanted, "gl_") || starts_with(wanted, "GL_") || starts_with(wanted, "spry_") ||
        starts_with(wanted, "SPRY_"))
        name[length++] = '_';
    for (; *wanted && *wanted != '(' && length < LONGEST_EMITTED_NAME; wanted++) {
        if (is_letter(*wanted) || is_digit(*wanted))
            name[length++] = *wanted;
        else if (length ? name[length - 1] != '_' : *wanted == '_' || is_digit(wanted[1]))
            name[length++] = '_';
    }
    while (length && name[length - 1] == '_')
        length--;
    return arena_copy_text(&e->cx->arena, name, length);
}

/* By the hash of the text. Two names that collide only cost the second a suffix. */
static uint64_t name_key(const char *name, uint64_t seed)
{
    for (; *name; name++)
        seed = hash_mix(seed, (unsigned char)*name);
    return seed | 1;
}

static bool take_name(Emitter *e, Map *taken, const char *name, uint32_t scope)
{
    uint32_t *taker = &map_at(e->cx, taken, name_key(name, 0))->number;
    if (*taker == scope || *taker == GLOBAL_NAME_SCOPE || (*taker && scope == GLOBAL_NAME_SCOPE))
        return false;
    *taker = scope;
    return true;
}

static const char *free_name(Emitter *e, Map *taken, const char *base, uint32_t scope)
{
    if (e->writer->is_reserved(e, base))
        base = emit_format(e, "%s_", base);
    const char *name = base, *separator = base[strlen(base) - 1] == '_' ? "" : "_";
    while (!take_name(e, taken, name, scope)) {
        uint32_t suffix = ++map_at(e->cx, taken, name_key(base, scope))->number;
        name = emit_format(e, "%s%s%u", base, separator, suffix);
    }
    return name;
}

const char *emit_global_name(Emitter *e, const char *wanted, const char *fallback)
{
    const char *base = emit_identifier(e, wanted);
    return free_name(e, &e->taken_names, *base ? base : fallback, GLOBAL_NAME_SCOPE);
}

const char *emit_local_name(Emitter *e, const char *wanted)
{
    const char *name = *wanted ? emit_identifier(e, wanted) : "";
    if (*name)
        return free_name(e, &e->taken_names, name, e->name_scope);
    do
        name = emit_format(e, "t%u", ++e->temporary_count);
    while (!take_name(e, &e->taken_names, name, e->name_scope));
    return name;
}

const char *emit_name_global(Emitter *e, Id id, const char *fallback)
{
    Phrase *phrase = &e->entities[id].phrase;
    if (!phrase->text)
        phrase->text = emit_global_name(e, ssa_name(&e->annotations, id), fallback);
    return phrase->text;
}

const char *emit_member_identifier(const Emitter *e, Id structure, uint32_t member)
{
    const uint32_t *words = map_get(&e->member_names, (uint64_t)structure << 32 | member).pointer;
    const char *name =
        emit_identifier(e, words ? spirv_decode_string(e->cx, words + 3, statement_size(words) - 3) : "");
    return *name ? name : emit_format(e, "m%u", member);
}

/* Keeps the members' names clear of the structures and constants that their types mention. */
static void reserve_names_in_types(Emitter *e, Id structure)
{
    /* The other structures name their members first, as a name is remembered only in the last scope that took it. */
    for (uint32_t i = 0; i < emit_count(e, structure); i++)
        emit_type(e, ssa_without_arrays(e->module, emit_operand(e, structure, i)));
    for (uint32_t i = 0; i < emit_count(e, structure); i++) {
        Id type = emit_operand(e, structure, i);
        for (; emit_op(e, type) == SpvOpTypeArray; type = emit_operand(e, type, 0))
            if (!emit_part_count(e, type))
                take_name(e, &e->taken_members, emit_value(e, emit_operand(e, type, 1)).text, structure);
        if (emit_op(e, type) == SpvOpTypeStruct)
            take_name(e, &e->taken_members, emit_type(e, type), structure);
    }
}

const char **emit_name_members(Emitter *e, Id structure, bool are_global)
{
    if (e->entities[structure].members)
        return e->entities[structure].members;
    if (e->writer->members_hide_globals)
        reserve_names_in_types(e, structure);
    const char **names = NEW_ARRAY(e->cx, const char *, emit_count(e, structure) + 1);
    for (uint32_t i = 0; i < emit_count(e, structure); i++) {
        const char *base = emit_member_identifier(e, structure, i);
        if (are_global)
            names[i] = free_name(e, &e->taken_names, base, GLOBAL_NAME_SCOPE);
        else
            names[i] = free_name(e, &e->taken_members, base, structure);
    }
    return e->entities[structure].members = names;
}

const char *emit_name_by_binding(const Emitter *e, Id variable)
{
    const uint32_t *set = emit_decoration(e, variable, SpvDecorationDescriptorSet);
    const uint32_t *binding = emit_decoration(e, variable, SpvDecorationBinding);
    return emit_format(e, "set%u_binding%u", set ? *set : 0, binding ? *binding : 0);
}

const char *emit_free_member_name(Emitter *e, Id owner, const char *identifier)
{
    return free_name(e, &e->taken_members, identifier, owner);
}
