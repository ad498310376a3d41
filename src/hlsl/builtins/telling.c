/* Describes intrinsics to the listener. Their rows give no types, so only a call has those. */
#include "hlsl/check/telling.h"
#include "hlsl/builtins/builtins.h"

/* The parameters of those for which x, y and z will not do. A name that ends in '*' is the start of several, and one
 * that starts with a digit is a method of that ObjectKind. The first that fits is taken. */
static const char parameter_names[] =
    "atan2(y,x)clamp(x,min,max)lerp(x,y,s)step(edge,x)smoothstep(min,max,x)ldexp(x,exponent)sincos(x,sine,cosine)"
    "modf(x,whole)frexp(x,exponent)select(condition,if_true,if_false)asuint(x,low,high)reflect(incident,normal)"
    "refract(incident,normal,eta)faceforward(normal,incident,reference)lit(n_dot_l,n_dot_h,exponent)"
    "tex*(sampler,location,ddx,ddy)1Load(location,sample_or_offset,offset,status)"
    "1GetDimensions(level,width,height,depth,levels)1GetSamplePosition(index)1Calculate*(sampler,location)"
    "2SubpassLoad(sample)5Load(index,status)5GetDimensions(count,stride)Append(value)6GetDimensions(bytes)"
    "6Load*(address,status)6Store*(address,value)6InterlockedCompare*(address,compare,value,original)"
    "6Interlocked*(address,value,original)InterlockedCompare*(place,compare,value,original)"
    "Interlocked*(place,value,original)RawBufferLoad(address,alignment)RawBufferStore(address,value,alignment)"
    "WaveReadLaneAt(x,lane)QuadReadLaneAt(x,lane)WaveMulti*(x,mask)SetMeshOutputCounts(vertices,primitives)"
    "DispatchMesh(x,y,z,payload)GetAttributeAtVertex(attribute,vertex)EvaluateAttributeAtSample(attribute,sample)"
    "EvaluateAttribute*(attribute,offset)printf(format,...)TraceRayInline(scene,flags,mask,ray)"
    "TraceRay(scene,flags,mask,hit_group,geometry_stride,miss_shader,ray,payload)CallShader(index,parameter)"
    "ReportHit(t,kind,attributes)CommitProceduralPrimitiveHit(t)*(x,y,z)";
_Static_assert(OBJECT_TEXTURE == 1 && OBJECT_SUBPASS == 2 && OBJECT_STRUCTURED == 5 && OBJECT_BYTES == 6,
               "the table above has these numbers");

typedef struct ParameterNames {
    ARRAY(const char *) all;
    uint32_t required;
} ParameterNames;

/* What follows the opening parenthesis of the intrinsic's entry. */
static const char *find_parameter_names(const char *name, ObjectKind receiver)
{
    for (const char *entry = parameter_names;; entry = strchr(entry, ')') + 1) {
        if (is_digit(*entry) && (ObjectKind)(*entry++ - '0') != receiver)
            continue;
        size_t length = strcspn(entry, "*(");
        if (strncmp(entry, name, length) == 0 && (entry[length] == '*' || !name[length]))
            return strchr(entry, '(') + 1;
    }
}

/* The letters are those of tables/textures.def. */
static ParameterNames sampling_parameter_names(Hlsl *h, const char *pattern)
{
    static const char letters[] = "rblxyoms";
    static const char words[][10] = {"reference", "bias", "level", "ddx", "ddy", "offset", "min_level", "status"};
    ParameterNames names = {0};
    PUSH(h->cx, names.all, "sampler");
    PUSH(h->cx, names.all, "location");
    for (; *pattern; pattern++) {
        if (*pattern == '|')
            names.required = names.all.count;
        else
            PUSH(h->cx, names.all, words[strchr(letters, *pattern) - letters]);
    }
    return names;
}

static ParameterNames parameter_names_of(Hlsl *h, const char *name, const Intrinsic *row)
{
    if (row->pattern)
        return sampling_parameter_names(h, row->pattern);
    ParameterNames names = {.required = row->least};
    for (const char *at = find_parameter_names(name, row->receiver); at[-1] != ')' && names.all.count < row->most;) {
        size_t length = strcspn(at, ",)");
        PUSH(h->cx, names.all, arena_copy_text(&h->cx->arena, at, length));
        at += length + 1;
    }
    return names;
}

static spry_symbol intrinsic_symbol(const char *name, const Intrinsic *row, Text *declaration)
{
    text_add_char(declaration, ')');
    return (spry_symbol){row->receiver ? SPRY_SYMBOL_METHOD : SPRY_SYMBOL_FUNCTION, name, text_string(declaration),
                         .is_builtin = true};
}

static spry_symbol describe_intrinsic(Hlsl *h, const char *name, const Intrinsic *row)
{
    ParameterNames names = parameter_names_of(h, name, row);
    Text text = {.cx = h->cx};
    text_printf(&text, "%s(", name);
    for (uint32_t i = 0; i < names.all.count; i++)
        text_printf(&text, i < names.required ? "%s%s" : "%s[%s]", i ? ", " : "", names.all.items[i]);
    return intrinsic_symbol(name, row, &text);
}

spry_symbol hlsl_describe_intrinsic_call(Hlsl *h, const Invocation *call, const HlslType *result)
{
    Text text = {.cx = h->cx};
    text_printf(&text, "%s %s(", hlsl_type_name(h, result), call->name->text);
    for (uint32_t i = 0; i < call->count; i++)
        text_printf(&text, "%s%s", i ? ", " : "", hlsl_type_name(h, call->arguments[i].type));
    return intrinsic_symbol(call->name->text, call->row, &text);
}

void hlsl_tell_intrinsic_candidates(Hlsl *h, ObjectKind receiver)
{
    for (uint32_t i = 0; i < COUNT_OF(hlsl_intrinsic_tables); i++) {
        const NameIndex *index = hlsl_intrinsic_tables[i]->index;
        for (uint32_t slot = 0; slot <= index->slot_mask; slot++) {
            for (uint32_t at = index->slots[slot]; at; at = index->next_row[at]) {
                const Intrinsic *row = &hlsl_intrinsic_tables[i]->rows[at];
                if (row->receiver == receiver && (!row->stages || !h->stage || (row->stages & BIT(h->stage))))
                    tell_candidate(h->cx, describe_intrinsic(h, name_index_spelling(index, at), row));
            }
        }
    }
}
