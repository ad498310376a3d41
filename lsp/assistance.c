/* What an editor shows at the cursor: hover, completion and signature help. */
#include <string.h>

#include "index.h"

/* Hover */

static size_t start_of_line_at(const SourceText *text, size_t offset)
{
    while (offset && text->bytes[offset - 1] != '\n')
        offset--;
    return offset;
}

static void add_comment_line(Buffer *out, const char *comment)
{
    comment += strspn(comment, "/! \t");
    buffer_add_bytes(out, comment, strcspn(comment, "\r\n"));
    buffer_add(out, "\n");
}

/* The `//` comment at the end of the declaration's line, or else those right above it. */
static void add_comments(Buffer *out, Place declared)
{
    const char *bytes = declared.text->bytes;
    const char *rest = bytes + declared.end;
    const char *trailing = strstr(text_join(rest, strcspn(rest, "\r\n"), ""), "//");
    size_t own_line = start_of_line_at(declared.text, declared.begin);
    size_t first = own_line;
    while (first && !trailing) {
        size_t above = start_of_line_at(declared.text, first - 1);
        if (!text_starts_with(bytes + above + strspn(bytes + above, " \t"), "//"))
            break;
        first = above;
    }
    buffer_add(out, trailing || first < own_line ? "\n" : "");
    if (trailing)
        add_comment_line(out, trailing);
    for (; first < own_line; first += strcspn(bytes + first, "\n") + 1)
        add_comment_line(out, bytes + first);
}

static const char *language_name(const Request *request, const Unit *unit)
{
    spry_language language =
        request->document->language ? request->document->language : spry_language_from_path(unit->path);
    if (language == SPRY_LANGUAGE_WGSL)
        return "wgsl";
    return language == SPRY_LANGUAGE_HLSL ? "hlsl" : "glsl";
}

cJSON *answer_hover(Request *request)
{
    Index index = index_word(request);
    const Mention *declaration = chosen_declaration(&index);
    if (!declaration && !index.meaning.name)
        return NULL;
    const spry_symbol *symbol = index.meaning.name ? &index.meaning : &declaration->symbol;

    Buffer text = {0};
    buffer_printf(&text, "```%s\n%s", language_name(request, &index.units.items[0]),
                  symbol->declaration ? symbol->declaration : symbol->name);
    if (symbol->value)
        buffer_printf(&text, " = %s", symbol->value);
    buffer_add(&text, "\n```\n");
    if (symbol->has_offset)
        buffer_printf(&text, symbol->size ? "\nOffset %u, size %u\n" : "\nOffset %u\n", symbol->offset, symbol->size);
    if (declaration && declaration->place.text && symbol->kind != SPRY_SYMBOL_PARAMETER)
        add_comments(&text, declaration->place);

    cJSON *hover = cJSON_CreateObject();
    cJSON *contents = cJSON_AddObjectToObject(hover, "contents");
    cJSON_AddStringToObject(contents, "kind", "markdown");
    cJSON_AddStringToObject(contents, "value", text_from_buffer(&text));
    cJSON_AddItemToObject(hover, "range", range_json(word_at(request->text, request->offset)));
    return hover;
}

/* Candidates */

typedef LIST(spry_symbol) Candidates;

static void add_candidate(void *user, const spry_symbol *symbol)
{
    Candidates *candidates = user;
    APPEND(*candidates, copy_symbol(symbol));
}

static Candidates candidates_at(const Request *request, size_t offset)
{
    Candidates candidates = {0};
    Unit unit = unit_of_document(request->server, request->document);
    spry_listener listener = {&candidates, .cursor = span_at_offset(request->text, offset), .candidate = add_candidate};
    listen_to_unit(request->server, &unit, &listener);
    return candidates;
}

/* Completion */

/* The protocol's CompletionItemKind. */
static const unsigned char completion_kinds[SPRY_SYMBOL_KEYWORD + 1] = {
    [SPRY_SYMBOL_GLOBAL] = 6, [SPRY_SYMBOL_LOCAL] = 6,     [SPRY_SYMBOL_PARAMETER] = 6, [SPRY_SYMBOL_CONSTANT] = 21,
    [SPRY_SYMBOL_MEMBER] = 5, [SPRY_SYMBOL_FUNCTION] = 3,  [SPRY_SYMBOL_METHOD] = 2,    [SPRY_SYMBOL_STRUCTURE] = 22,
    [SPRY_SYMBOL_TYPE] = 7,   [SPRY_SYMBOL_NAMESPACE] = 9, [SPRY_SYMBOL_MACRO] = 21,    [SPRY_SYMBOL_KEYWORD] = 14,
};

/* Locals first, then the shader's other names, then the language's. */
static const char *sort_text(const spry_symbol *symbol)
{
    int rank = symbol->is_builtin ? 2 : 1;
    if (symbol->kind == SPRY_SYMBOL_LOCAL || symbol->kind == SPRY_SYMBOL_PARAMETER)
        rank = 0;
    return formatted("%d%s", rank, symbol->name);
}

/* The library answers about a name, so this puts one at the cursor: one that is no keyword and no macro. */
cJSON *answer_completion(Request *request)
{
    static const char stand_in[] = "spryCursor";
    const char *bytes = request->text->bytes;
    const char *edited = formatted("%.*s%s%s", (int)request->offset, bytes, stand_in, bytes + request->offset);
    substitute_text(request->server, request->text, edited);
    Candidates candidates = candidates_at(request, request->offset);

    cJSON *items = cJSON_CreateArray();
    Table seen = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const spry_symbol *symbol = &candidates.items[i];
        if (table_get(&seen, symbol->name) || strstr(symbol->name, stand_in))
            continue;
        table_set(&seen, symbol->name, symbol);
        cJSON *item = json_append_object(items);
        cJSON_AddStringToObject(item, "label", symbol->name);
        cJSON_AddNumberToObject(item, "kind", completion_kinds[symbol->kind]);
        cJSON_AddStringToObject(item, "sortText", sort_text(symbol));
        if (symbol->declaration)
            cJSON_AddStringToObject(item, "detail", symbol->declaration);
    }
    return items;
}

/* Signature help. The call is found in the text, since one that is being typed is seldom whole. */

typedef struct OpenBracket {
    size_t offset;
    unsigned commas;
} OpenBracket;

typedef LIST(OpenBracket) OpenBrackets;

static OpenBrackets brackets_open_at(const SourceText *text, size_t offset)
{
    OpenBrackets open = {0};
    for (size_t at = 0; at < offset;) {
        char c = text->bytes[at];
        if (c == '(' || c == '[')
            APPEND(open, (OpenBracket){at});
        else if ((c == ')' || c == ']') && open.count)
            open.count--;
        else if (c == ',' && open.count)
            open.items[open.count - 1].commas++;
        else if (c == ';' || c == '{' || c == '}')
            open.count = 0;
        size_t next = skip_comment(text, at);
        at = next > at ? next : at + 1;
    }
    return open;
}

/* The name before a parenthesis, and before any template arguments. It may be empty. */
static Place callee_before(SourceText *text, size_t parenthesis)
{
    size_t end = parenthesis;
    for (int depth = 0; end && (depth || strchr(" \t>", text->bytes[end - 1])); end--)
        depth += (text->bytes[end - 1] == '>') - (text->bytes[end - 1] == '<');
    return word_at(text, end);
}

/* NULL if the declaration has no parameter list. */
static cJSON *signature_json(const spry_symbol *symbol)
{
    const char *label = symbol->declaration ? symbol->declaration : "";
    const char *at = strstr(label, formatted("%s(", symbol->name));
    at = at ? at : strstr(label, formatted("%s<T>(", symbol->name));
    if (!at)
        return NULL;
    cJSON *signature = cJSON_CreateObject();
    cJSON_AddStringToObject(signature, "label", label);
    cJSON *parameters = cJSON_AddArrayToObject(signature, "parameters");
    const char *start = at = strchr(at, '(') + 1;
    for (int depth = 0; *at && depth >= 0; at++) {
        depth += (*at == '(' || *at == '<') - (*at == ')' || *at == '>');
        if (at == start || (depth >= 0 && (depth || *at != ',')))
            continue;
        int bounds[] = {(int)count_utf16_units(label, (size_t)(start - label)),
                        (int)count_utf16_units(label, (size_t)(at - label))};
        cJSON_AddItemToObject(json_append_object(parameters), "label", cJSON_CreateIntArray(bounds, 2));
        start = at + strlen(", ");
    }
    return signature;
}

/* NULL if the name has no signatures, as a constructor has none. */
static cJSON *help_for_call(const Request *request, Place callee, unsigned argument)
{
    Candidates candidates = candidates_at(request, callee.begin);
    const char *name = spelling_of(callee);
    cJSON *help = cJSON_CreateObject();
    cJSON *signatures = cJSON_AddArrayToObject(help, "signatures");
    Table seen = {0};
    int active = -1;
    for (size_t i = 0; i < candidates.count; i++) {
        const spry_symbol *symbol = &candidates.items[i];
        cJSON *signature = text_equals(symbol->name, name) ? signature_json(symbol) : NULL;
        if (!signature || table_get(&seen, symbol->declaration))
            continue;
        if (active < 0 && cJSON_GetArraySize(json_at(signature, "parameters")) > (int)argument)
            active = (int)seen.count;
        table_set(&seen, symbol->declaration, symbol);
        cJSON_AddItemToArray(signatures, signature);
    }
    cJSON_AddNumberToObject(help, "activeSignature", active < 0 ? 0 : active);
    cJSON_AddNumberToObject(help, "activeParameter", argument);
    return seen.count ? help : NULL;
}

cJSON *answer_signature_help(Request *request)
{
    enum { MOST_CALLS_TRIED = 4 };
    OpenBrackets open = brackets_open_at(request->text, request->offset);
    cJSON *help = NULL;
    for (int tries = 0; open.count && !help && tries < MOST_CALLS_TRIED;) {
        OpenBracket bracket = open.items[--open.count];
        Place callee = callee_before(request->text, bracket.offset);
        if (request->text->bytes[bracket.offset] == '(' && callee.begin < callee.end) {
            help = help_for_call(request, callee, bracket.commas);
            tries++;
        }
    }
    return help;
}
