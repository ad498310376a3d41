/* Turns what a module declares and does into the version, extensions and features of Vulkan that it needs.
 *
 * A row of the table is "KEY FEATURE STRUCTURE EXTENSION MINOR", with a dash for none. The key is a SPIR-V extension, a
 * capability, or what reflect_want takes. MINOR is the first version that needs no extension for it. Rows with one key
 * are alternatives. The table is text so that it costs nothing at start-up. */
#include <stdlib.h>

#include "base/name.h"
#include "base/text.h"
#include "spirv/reflector.h"

#include "spirv/vulkan_requirements.gen.h"

enum { NEVER_CORE = 9 };

typedef struct Need {
    uint64_t key;                                /* see key_of */
    const char *feature, *structure, *extension; /* NULL for none */
    uint32_t core_minor;
} Need;

typedef ARRAY(Need) Needs;

typedef struct Chooser {
    Reflector *r;
    Needs chosen;
    uint32_t minor;
} Chooser;

/* A capability may have several names. */
static uint64_t key_of(Context *cx, const char *text)
{
    const SpvEntry *capability = spirv_enumerant_named(SPV_OPERAND_CAPABILITY, text, strlen(text));
    return (uintptr_t)name_of(cx, capability ? spirv_name(capability) : text);
}

void reflect_want(Reflector *r, const char *key)
{
    map_at(r->cx, &r->wanted, key_of(r->cx, key))->number = true;
}

void reflect_image_format(spry_descriptor *descriptor, uint32_t format)
{
    if (format == SpvImageFormatUnknown || format >= COUNT_OF(vulkan_formats))
        return;
    descriptor->format = vulkan_formats[format].value;
    descriptor->format_name = vulkan_formats[format].name;
}

static const char *read_word(Context *cx, const char **cursor)
{
    const char *word = *cursor;
    size_t length = strcspn(word, " \n");
    *cursor += length + 1;
    return *word == '-' ? NULL : arena_copy_text(&cx->arena, word, length);
}

static Needs read_needs(Context *cx)
{
    Needs needs = {0};
    for (uint32_t page = 0; page < COUNT_OF(requirement_pages); page++) {
        for (const char *cursor = requirement_pages[page]; *cursor;) {
            Need need = {.key = key_of(cx, read_word(cx, &cursor))};
            need.feature = read_word(cx, &cursor);
            need.structure = read_word(cx, &cursor);
            need.extension = read_word(cx, &cursor);
            const char *minor = read_word(cx, &cursor);
            need.core_minor = minor ? (uint32_t)(*minor - '0') : NEVER_CORE;
            PUSH(cx, needs, need);
        }
    }
    return needs;
}

static bool needs_extension(const Chooser *c, const Need *need)
{
    return need->extension && need->core_minor > c->minor;
}

/* What an alternative adds to the needs so far. SPIR-V's extensions come first in the table, so that a module that
 * declares a vendor's gets that vendor's feature. */
typedef enum Cost { COST_NOTHING, COST_FEATURE, COST_EXTENSION, COST_VERSION } Cost;

static Cost cost_of(const Chooser *c, const Need *need)
{
    bool is_at_hand = need->core_minor <= c->minor;
    FOR_EACH (const Need, other, c->chosen)
        if (need->extension && needs_extension(c, other) && strcmp(other->extension, need->extension) == 0)
            is_at_hand = true;
    if (is_at_hand)
        return need->feature ? COST_FEATURE : COST_NOTHING;
    return need->extension ? COST_EXTENSION : COST_VERSION;
}

static void choose_needs(Chooser *c, Needs all)
{
    FOR_EACH (const Need, need, all) {
        MapValue *is_wanted = map_at(c->r->cx, &c->r->wanted, need->key);
        if (!is_wanted->number)
            continue;
        is_wanted->number = false;
        const Need *best = need;
        FOR_EACH (const Need, other, all)
            if (other->key == need->key && cost_of(c, other) < cost_of(c, best))
                best = other;
        if (cost_of(c, best) == COST_VERSION)
            c->minor = best->core_minor;
        PUSH(c->r->cx, c->chosen, *best);
    }
}

static bool has_row(Needs all, uint64_t key)
{
    FOR_EACH (const Need, need, all)
        if (need->key == key)
            return true;
    return false;
}

static void note_declarations(Chooser *c, Needs all)
{
    Context *cx = c->r->cx;
    FOR_EACH (const SpvInstruction, inst, c->r->module->instructions) {
        if (inst->opcode == SpvOpCapability)
            reflect_want(c->r, spirv_name(spirv_enumerant(SPV_OPERAND_CAPABILITY, inst->words[0])));
        if (inst->opcode != SpvOpExtension)
            continue;
        const char *name = spirv_decode_string(cx, inst->words, inst->word_count);
        if (has_row(all, key_of(cx, name)))
            reflect_want(c->r, name);
        else
            PUSH(cx, c->chosen, (Need){.extension = name, .core_minor = NEVER_CORE});
    }
}

/* It orders texts, and whatever starts with one. */
static int compare_leading_texts(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Returns how many are left. */
static size_t sort_without_repeats(void *items, size_t count, size_t size)
{
    char *bytes = items;
    size_t kept = 0;
    if (count)
        qsort(items, count, size, compare_leading_texts);
    for (size_t i = 0; i < count; i++)
        if (!kept || compare_leading_texts(bytes + (kept - 1) * size, bytes + i * size) != 0)
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return kept;
}

static uint32_t oldest_vulkan_minor(Reflector *r)
{
    static const uint8_t by_spirv_minor[] = {0, 1, 1, 1, 1, 2, 3};
    if (r->module->version == SPRY_SPIRV_1_4)
        reflect_want(r, "VK_KHR_spirv_1_4");
    return by_spirv_minor[MIN(r->module->version >> 8 & 0xFF, COUNT_OF(by_spirv_minor) - 1)];
}

spry_requirements reflect_requirements(Reflector *r)
{
    Chooser c = {r, .minor = oldest_vulkan_minor(r)};
    Needs all = read_needs(r->cx);
    note_declarations(&c, all);
    choose_needs(&c, all);

    const char **extensions = NEW_KEPT(r, const char *, c.chosen.count);
    spry_feature *features = NEW_KEPT(r, spry_feature, c.chosen.count);
    size_t extension_count = 0, feature_count = 0;
    FOR_EACH (const Need, need, c.chosen) {
        if (needs_extension(&c, need))
            extensions[extension_count++] = reflect_keep(r, need->extension);
        if (need->feature)
            features[feature_count++] =
                (spry_feature){reflect_keep(r, need->feature),
                               reflect_keep(r, format_text(r->cx, "VkPhysicalDevice%s", need->structure))};
    }
    return (spry_requirements){
        .vulkan_version = (spry_target)(SPRY_TARGET_VULKAN_1_0 + c.minor),
        .extensions = extensions,
        .extension_count = sort_without_repeats(extensions, extension_count, sizeof *extensions),
        .features = features,
        .feature_count = sort_without_repeats(features, feature_count, sizeof *features),
    };
}
