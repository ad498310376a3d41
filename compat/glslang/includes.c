/* Asks the caller's callbacks for includes or, if there are none, reads files. A later pass over the source
 * gets the same answers, without either. */
#include <string.h>

#include "shader.h"

typedef struct Include {
    spry_include_request request;
    spry_source found;
} Include;

static bool is_same_request(const spry_include_request *a, const spry_include_request *b)
{
    return a->is_angled == b->is_angled && strcmp(a->name, b->name) == 0 && strcmp(a->includer, b->includer) == 0;
}

static bool ask(glslang_shader_t *shader, glsl_include_local_func callback, const spry_include_request *request,
                spry_source *found)
{
    glsl_include_result_t *answer =
        callback ? callback(shader->callbacks_user, request->name, request->includer, request->depth) : NULL;
    if (!answer)
        return false;
    found->name = lists_keep_string(&shader->lists, answer->header_name);
    found->text = lists_keep(&shader->lists, answer->header_data, answer->header_length);
    found->length = *found->text ? answer->header_length : 0;
    if (shader->callbacks.free_include_result)
        shader->callbacks.free_include_result(shader->callbacks_user, answer);
    return found->name && *found->name;
}

/* Looks from the answer `first` on. */
static bool recall(glslang_shader_t *shader, size_t first, const spry_include_request *request, spry_source *found)
{
    const Include *known = ITEMS(shader->includes);
    for (size_t i = first; i < ITEM_COUNT(shader->includes, Include); i++) {
        if (is_same_request(&known[i].request, request)) {
            *found = known[i].found;
            shader->next_include = i + 1;
            return true;
        }
    }
    return false;
}

static void remember(glslang_shader_t *shader, const spry_include_request *request, const spry_source *found)
{
    Include include = {*request, *found};
    include.request.name = lists_keep_string(&shader->lists, request->name);
    include.request.includer = lists_keep_string(&shader->lists, request->includer);
    ADD_ITEM(shader->includes, include);
    shader->next_include = ITEM_COUNT(shader->includes, Include);
}

static bool read_include(void *user, const char *path, spry_source *found)
{
    glslang_shader_t *shader = user;
    spry_include_request by_path = {.name = path, .includer = ""};
    if (recall(shader, 0, &by_path, found))
        return true;
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    Buffer text = {0};
    bool is_read = buffer_add_stream(&text, stream) && !text.has_failed;
    fclose(stream);
    if (is_read) {
        found->name = lists_keep_string(&shader->lists, path);
        found->text = lists_keep(&shader->lists, text.bytes, text.length);
        found->length = *found->text ? text.length : 0;
        remember(shader, &by_path, found);
    }
    buffer_free(&text);
    return is_read;
}

bool include_for_shader(void *user, const spry_include_request *request, spry_source *found)
{
    glslang_shader_t *shader = user;
    if (!shader->callbacks.include_local && !shader->callbacks.include_system)
        return search_for_include(&shader->search, request, read_include, shader, found);
    /* A callback may answer the same request differently, as one does that includes each file only once. */
    if (recall(shader, shader->next_include, request, found))
        return true;
    if (!ask(shader, request->is_angled ? NULL : shader->callbacks.include_local, request, found) &&
        !ask(shader, shader->callbacks.include_system, request, found))
        return false;
    remember(shader, request, found);
    return true;
}
