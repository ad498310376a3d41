/* Spares the checking of functions that nothing calls, where an earlier compilation with the same cache has checked
 * them. An engine's shaders share long headers, and each uses little of them.
 *
 * A body's key is a hash of the options and of every token that it can see. The cache learns a key when the body was
 * checked with no message and changed nothing outside itself: the module is then the same without it. */
#include "hlsl/declarations.h"

#include "base/bounds.h"
#include "base/cache.h"

enum { FEWEST_TOKENS = 1024, MOST_ROUNDS = 8, MENTION_BITS = 1 << 16 };

/* Braces that look like a function's. The parser has the last word, since only it teaches the cache. */
typedef struct SparedBody {
    const Name *name;
    uint32_t begin, end; /* of its tokens */
    uint64_t key;
    bool is_known, is_spared;
} SparedBody;

typedef struct SparedBodies {
    Facts *facts;
    ARRAY(SparedBody) bodies;
    uint32_t keyed; /* how many have their keys */
    uint64_t hash;  /* of the tokens so far */

    /* Of names, by their hashes, in code that is not spared. A function may be called only if its name is one. */
    uint8_t is_mentioned[MENTION_BITS / 8];
} SparedBodies;

/* Keys */

static uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_mix(hash, (unsigned char)bytes[i]);
    return hash;
}

static inline uint64_t hash_token(uint64_t hash, const Token *token)
{
    if (token->kind == TOK_NAME)
        return hash_mix(hash, (uint64_t)token->name->hash << 32 | (uint32_t)token->length << 8);
    hash = hash_mix(hash, token->kind);
    return token->kind <= TOK_STRAY ? hash_bytes(hash, token->text, token->length) : hash;
}

/* Whatever a body may depend on, apart from tokens. */
static uint64_t hash_settings(const Hlsl *h)
{
    const spry_hlsl_options *o = &h->options->hlsl;
    const uint32_t settings[] = {
        h->stage,
        h->mentions_counters,
        h->options->spirv_version,
        o->shader_model.major,
        o->shader_model.minor,
        o->version,
        o->has_16bit_types,
        o->follows_glslang,
        o->dx9_compatible,
        o->dx_position_w,
        o->flatten_resource_arrays,
        o->unknown_image_formats,
        o->emit_semantics,
        o->writable_globals,
        o->layout,
        o->row_major_matrices,
        o->legacy_buffer_matrix_order,
        o->finite_math,
        o->all_precise,
        o->denormals,
        o->maximal_reconvergence,
        o->vulkan_memory_model,
    };
    uint64_t hash = 1;
    for (uint32_t i = 0; i < COUNT_OF(settings); i++)
        hash = hash_mix(hash, settings[i]);
    for (size_t i = 0; i < o->extension_count; i++)
        hash = hash_bytes(hash, o->extensions[i], strlen(o->extensions[i]) + 1);
    FOR_EACH (const Pragmas, pragmas, h->pragmas) {
        hash = hash_mix(hash, (uint64_t)pragmas->position << 32 | pragmas->order);
        hash = hash_mix(hash, (uint64_t)pragmas->warnings.ignored << 32 | pragmas->warnings.raised);
    }
    return hash;
}

/* A method sees the members that follow it, so keys are given at the end of a whole declaration. */
static void give_keys(SparedBodies *s)
{
    for (; s->keyed < s->bodies.count; s->keyed++) {
        SparedBody *body = &s->bodies.items[s->keyed];
        body->key = hash_mix(s->hash, body->begin);
        body->is_known = body->is_spared = facts_have(s->facts, body->key);
    }
}

/* Mentions */

static inline void mention_name(SparedBodies *s, const Name *name)
{
    s->is_mentioned[name->hash % MENTION_BITS / 8] |= (uint8_t)BIT(name->hash % 8);
}

static bool is_mentioned(const SparedBodies *s, const Name *name)
{
    return s->is_mentioned[name->hash % MENTION_BITS / 8] & BIT(name->hash % 8);
}

static void mention_body(const Hlsl *h, SparedBodies *s, const SparedBody *body)
{
    const Token *token = token_at(h, body->begin);
    for (uint32_t position = body->begin, end = body->end; position < end; token = token_after(h, token, position++))
        if (token->kind == TOK_NAME)
            mention_name(s, token->name);
}

/* Most functions come before their callers, so few rounds are needed. Returns false if they are not enough. */
static bool follow_mentions(const Hlsl *h, SparedBodies *s)
{
    FOR_EACH (const SparedBody, body, s->bodies) {
        if (!body->is_known) { /* it may be a list of values that follows a call */
            mention_name(s, body->name);
            mention_body(h, s, body);
        }
    }
    bool has_changed = true;
    for (uint32_t round = 0; has_changed && round < MOST_ROUNDS; round++) {
        has_changed = false;
        for (uint32_t i = s->bodies.count; i-- > 0;) {
            SparedBody *body = &s->bodies.items[i];
            if (!body->is_spared || !is_mentioned(s, body->name))
                continue;
            body->is_spared = false;
            mention_body(h, s, body);
            has_changed = true;
        }
    }
    return !has_changed;
}

/* Finding bodies */

/* From its "{". Gives the position after it. */
static uint32_t add_body(Hlsl *h, SparedBodies *s, const Name *name, uint32_t begin)
{
    uint64_t hash = s->hash;
    uint32_t position = begin, depth = 0;
    for (const Token *token = token_at(h, begin); token->kind != TOK_END; token = token_after(h, token, position++)) {
        hash = hash_token(hash, token);
        depth += token->kind == TOK_LEFT_BRACE;
        if (token->kind == TOK_RIGHT_BRACE && !--depth) {
            position++;
            break;
        }
    }
    s->hash = hash;
    PUSH(h->cx, s->bodies, (SparedBody){.name = name, .begin = begin, .end = position});
    return position;
}

/* Outside bodies. `declared` is the latest name before a parenthesis, which is no mention if a body follows. */
typedef struct Outline {
    const Name *declared;
    uint32_t braces, parentheses;
} Outline;

static void set_declared(SparedBodies *s, Outline *outline, const Name *name)
{
    if (outline->declared)
        mention_name(s, outline->declared);
    outline->declared = name;
}

static void follow_outline(Hlsl *h, SparedBodies *s, Outline *outline, uint32_t position)
{
    const Token *token = token_at(h, position);
    s->hash = hash_token(s->hash, token);
    switch (token->kind) {
    case TOK_NAME:
        if (!outline->parentheses && token_at(h, position + 1)->kind == TOK_LEFT_PAREN)
            set_declared(s, outline, token->name);
        else
            mention_name(s, token->name);
        break;
    case TOK_STRING: /* as in [patchconstantfunc("name")] */
        mention_name(s, name_intern(h->cx, token->text + 1, token->length - 2U));
        break;
    case TOK_LEFT_PAREN: outline->parentheses++; break;
    case TOK_RIGHT_PAREN: outline->parentheses--; break;
    case TOK_LEFT_BRACE: outline->braces++; break;
    case TOK_RIGHT_BRACE: outline->braces--; break;
    case TOK_SEMICOLON:
        set_declared(s, outline, NULL);
        if (!outline->braces)
            give_keys(s);
        break;
    default: break;
    }
}

static void find_bodies(Hlsl *h, SparedBodies *s)
{
    Outline outline = {0};
    for (uint32_t position = 0; position < h->token_count - 1;) {
        bool is_body = token_at(h, position)->kind == TOK_LEFT_BRACE && outline.declared && !outline.parentheses;
        if (!is_body) {
            follow_outline(h, s, &outline, position++);
            continue;
        }
        position = add_body(h, s, outline.declared, position);
        outline.declared = NULL;
        if (!outline.braces)
            give_keys(s);
    }
    set_declared(s, &outline, NULL);
    give_keys(s);
}

/* These options look at every function, and so does a library. */
static bool needs_all_bodies(const Hlsl *h)
{
    const spry_options *o = h->options;
    bool has_debug_info = o->debug_info != SPRY_DEBUG_NAMES && o->debug_info != SPRY_DEBUG_STRIPPED;
    return has_debug_info || o->keep_uncalled || o->keep_shader || o->all_warnings || o->dump_tree ||
           h->cx->hears_names || !h->stage;
}

void hlsl_choose_spared_bodies(Hlsl *h)
{
    const spry_options *options = h->options;
    if (!options->cache || h->token_count < FEWEST_TOKENS || needs_all_bodies(h) || has_errors(h->cx))
        return;
    Facts *facts = cache_facts(options->cache);
    if (!facts)
        return;
    SparedBodies *s = NEW(h->cx, SparedBodies);
    s->facts = facts;
    s->hash = hash_settings(h);
    find_bodies(h, s);
    mention_name(s, name_of(h->cx, hlsl_source_entry_point(h)));
    h->spared = follow_mentions(h, s) ? s : NULL;
}

/* Parsing */

static const SparedBody *body_of_routine(const Hlsl *h, const HlslRoutine *routine)
{
    if (!h->spared || routine->scope->is_in_template)
        return NULL;
    const SparedBody *bodies = h->spared->bodies.items;
    for (uint32_t low = 0, high = h->spared->bodies.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (bodies[middle].begin == routine->body_at)
            return bodies[middle].name == routine->declared.name ? &bodies[middle] : NULL;
        if (bodies[middle].begin < routine->body_at)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* Grows with each thing that a body can leave behind it: a message, or what the rest of the program may share. */
static uint32_t count_traces(const Hlsl *h)
{
    const Tree *tree = h->tree;
    uint32_t messages = h->cx->diagnostics.error_count + h->cx->diagnostics.warning_count;
    uint32_t in_tree = tree->type_count + tree->functions.count + tree->globals.count + tree->used_interface_count;
    uint32_t shared = h->types.count + h->system_values.count + h->per_vertex.count + h->pointers.count;
    return messages + in_tree + shared + h->mentions_coherence + h->has_image_formats + h->trace_count;
}

void hlsl_check_or_spare_body(Hlsl *h, HlslRoutine *routine, void (*check)(Hlsl *, HlslRoutine *))
{
    const SparedBody *body = body_of_routine(h, routine);
    if (body && body->is_spared) {
        hlsl_seek(h, body->end);
        return;
    }
    uint32_t traces = count_traces(h);
    check(h, routine);
    bool hears_messages = !has_errors(h->cx) && h->cx->diagnostics.warning_count < LIMIT_WARNINGS;
    if (body && !body->is_known && hears_messages && traces == count_traces(h))
        facts_add(h->spared->facts, body->key);
}
