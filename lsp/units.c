#include "units.h"

#include <string.h>

#include "common/output.h"
#include "spry/manifest.h"
#include "survey.h"

static const char usual_manifest[] = "shaders.txt";

/* Manifests */

/* The one that the settings name, or else the nearest above the file; or NULL. */
static const char *find_manifest(Server *server, const char *path)
{
    if (server->manifest.length)
        return buffer_text(&server->manifest);
    for (size_t length = strlen(path); length > 0; length--) {
        const char *candidate = is_path_separator(path[length - 1]) ? text_join(path, length, usual_manifest) : NULL;
        if (candidate && read_text(server, candidate))
            return candidate;
    }
    return NULL;
}

static Units read_listed_units(Server *server, const char *path)
{
    Units units = {0};
    const char *text = read_flags_file(server, path);
    if (!text) {
        show_warning(formatted("cannot read the manifest '%s'", path));
        return units;
    }
    Manifest manifest = read_manifest(text);
    for (size_t i = 0; i < manifest.variants.count; i++) {
        const Variant *variant = &manifest.variants.items[i];
        Unit unit = {.manifest = path, .arguments = variant->arguments};
        unit.path = input_of_unit(server, &unit);
        if (unit.path) {
            APPEND(units, unit);
        } else if (!manifest.mistake) {
            manifest.mistake = "spry refuses this line; the server's log says why";
            manifest.mistake_line = variant->line;
        }
    }
    if (manifest.mistake)
        show_warning(formatted("%s:%u: %s", path, manifest.mistake_line, manifest.mistake));
    return units;
}

static Units listed_units(Server *server, const char *manifest)
{
    if (!manifest)
        return (Units){0};
    const Units *known = table_get(&server->round.manifests, manifest);
    if (known)
        return *known;
    Units units = read_listed_units(server, manifest);
    table_set(&server->round.manifests, manifest, allocate_copy(&units, sizeof units, sizeof units));
    return units;
}

/* Shaders that no manifest lists */

static bool is_in_workspace(const Server *server, const char *path)
{
    return server->root.length && text_starts_with(path, buffer_text(&server->root));
}

static Unit unlisted_unit(Server *server, const SourceText *text)
{
    static const char *const languages[] = {[SPRY_LANGUAGE_HLSL] = "-xhlsl", [SPRY_LANGUAGE_WGSL] = "-xwgsl"};
    Unit unit = {.path = text->path, .manifest = ""};
    APPEND(unit.arguments, "--target-env=vulkan1.3");
    if (text->document && text->document->language)
        APPEND(unit.arguments, languages[text->document->language]);
    TextList flags = kept_texts(&server->flags);
    for (size_t i = 0; i < flags.count; i++)
        APPEND(unit.arguments, flags.items[i]);
    size_t shortest =
        is_in_workspace(server, text->path) ? server->root.length : (size_t)(path_base_name(text->path) - text->path);
    for (size_t length = strlen(text->path); length && length >= shortest; length--)
        if (is_path_separator(text->path[length - 1]))
            APPEND(unit.arguments, formatted("-I%.*s", (int)length, text->path));
    APPEND(unit.arguments, text->path);
    APPEND(unit.arguments, NULL);
    return unit;
}

/* Finding units */

static const char *folder_to_survey(const Server *server, const char *manifest, const char *path)
{
    return is_in_workspace(server, path) ? buffer_text(&server->root) : path_beside(manifest ? manifest : path, "");
}

static bool has_unit_for(const Units *units, const char *path)
{
    for (size_t i = 0; i < units->count; i++)
        if (text_equals(units->items[i].path, path))
            return true;
    return false;
}

static Units own_units(Server *server, const SourceText *text)
{
    Units listed = listed_units(server, find_manifest(server, text->path));
    Units own = {0};
    for (size_t i = 0; i < listed.count; i++)
        if (text_equals(listed.items[i].path, text->path))
            APPEND(own, listed.items[i]);
    return own;
}

/* The manifest's come first, then the open documents, then the rest. */
static Units including_units(Server *server, const SourceText *text)
{
    const char *manifest = find_manifest(server, text->path);
    const char *folder = folder_to_survey(server, manifest, text->path);
    Units listed = listed_units(server, manifest);
    Units found = {0};
    for (size_t i = 0; i < listed.count; i++)
        if (may_include(server, folder, listed.items[i].path, text->path))
            APPEND(found, listed.items[i]);

    TextList others = {0};
    for (const Document *document = server->documents; document; document = document->next)
        if (stands_alone(text_of_document(server, document)))
            APPEND(others, buffer_text(&document->path));
    TextList shaders = shaders_in_folder(server, folder);
    for (size_t i = 0; i < shaders.count; i++)
        APPEND(others, shaders.items[i]);
    for (size_t i = 0; i < others.count; i++) {
        const SourceText *other = read_text(server, others.items[i]);
        if (other && other != text && may_include(server, folder, other->path, text->path) &&
            !has_unit_for(&found, other->path))
            APPEND(found, unlisted_unit(server, other));
    }
    return found;
}

Units units_reaching(Server *server, SourceText *text)
{
    Units units = own_units(server, text);
    bool is_leaf = spry_stage_from_path(text->path) || spry_language_from_path(text->path) == SPRY_LANGUAGE_WGSL;
    Units including = is_leaf ? (Units){0} : including_units(server, text);
    if (!units.count && stands_alone(text))
        APPEND(units, unlisted_unit(server, text));
    for (size_t i = 0; i < including.count; i++)
        APPEND(units, including.items[i]);
    return units;
}

/* Of those that do include it, one with an entry point is better than another header. */
static Unit best_unit(Server *server, SourceText *text)
{
    Units own = own_units(server, text);
    if (own.count)
        return own.items[0];
    Units including = stands_alone(text) ? (Units){0} : including_units(server, text);
    for (int takes_headers = 0; takes_headers < 2; takes_headers++) {
        for (size_t i = 0; i < including.count; i++) {
            const Unit *unit = &including.items[i];
            SourceText *source = read_text(server, unit->path);
            bool is_header = !source || (!*unit->manifest && !stands_alone(source));
            if (is_header == takes_headers && unit_includes(server, unit, text))
                return *unit;
        }
    }
    return unlisted_unit(server, text);
}

/* A document's own */

void choose_unit(Server *server, Document *document)
{
    Unit unit = best_unit(server, text_of_document(server, document));
    document->guess = guess_dialect(server, &unit);
    document->manifest_stamp = stamp_file(unit.manifest);
    document->unit.length = 0;
    keep_text(&document->unit, unit.path);
    keep_text(&document->unit, unit.manifest);
    for (const char **argument = unit.arguments.items; *argument; argument++)
        keep_text(&document->unit, *argument);
}

Unit unit_of_document(Server *server, Document *document)
{
    TextList kept = kept_texts(&document->unit);
    FileStamp stamp = stamp_file(kept.items[1]);
    if (memcmp(&stamp, &document->manifest_stamp, sizeof stamp) != 0) {
        choose_unit(server, document);
        kept = kept_texts(&document->unit);
    }
    Unit unit = {.path = kept.items[0], .manifest = kept.items[1], .guess = document->guess};
    for (size_t i = 2; i < kept.count; i++)
        APPEND(unit.arguments, kept.items[i]);
    APPEND(unit.arguments, NULL);
    return unit;
}
