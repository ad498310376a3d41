/* Passes carry a place from one instruction to the next, and know nothing of OpLine. So each OpLine gets a line in a
 * blank source, marked as `#line` would mark it. */
#include "ssa/read/reader.h"

enum { LAST_KEPT_COLUMN = 255 };

static uint32_t kept_column(const SpvInstruction *line)
{
    return MIN(MAX(line->words[2], 1), (uint32_t)LAST_KEPT_COLUMN);
}

static void mark_lines_of_binary(Reader *r, Source *source)
{
    Map files = {0}; /* by number: the string */
    Loc start = source->start;
    FOR_EACH (const SpvInstruction, inst, r->binary.instructions) {
        if (inst->opcode == SpvOpString)
            map_at(r->cx, &files, inst->result)->pointer =
                (void *)spirv_decode_string(r->cx, inst->words, inst->word_count);
        if (inst->opcode != SpvOpLine)
            continue;
        const char *file = map_get(&files, inst->words[0]).pointer;
        if (!file)
            reader_reject(r, inst, "does not name its file with an earlier OpString");
        source_mark_line(r->cx, source, start, inst->words[1], file);
        start += kept_column(inst);
        r->lines.items[--r->lines.count] = start - 1;
    }
}

void reader_find_lines(Reader *r)
{
    Text blank = {.cx = r->cx};
    uint32_t count = 0;
    FOR_EACH (const SpvInstruction, inst, r->binary.instructions) {
        if (inst->opcode == SpvOpLine) {
            text_add_spaces(&blank, kept_column(inst) - 1);
            text_add_char(&blank, '\n');
            count++;
        }
    }
    if (!count)
        return;
    r->lines = (Words){NEW_ARRAY(r->cx, Loc, count), count, count};
    mark_lines_of_binary(r, source_add(r->cx, &(spry_source){"<module>", text_string(&blank)}, NO_LOC));
    r->lines.count = count;
}
