/* Loads and stores. Values always have their logical type, so these convert at the edge of memory with a layout. */
#include "lower/lowering.h"

/* A longer array is copied between layouts by a loop, so that code does not grow with data. */
enum { LONGEST_UNROLLED_COPY = 16, MOST_UNROLLED_LOADS = 1024 };

static Packing packing_of(const Place *place)
{
    return place->type->kind == TYPE_STRUCT && place->type->packing ? place->type->packing : place->layout.packing;
}

static bool has_layout(const Place *place)
{
    return (is_aggregate(place->type) && packing_of(place)) || place->layout.arrangement;
}

static bool can_copy_logically(const Lowering *l, const Place *place)
{
    /* Among registers, a matrix may have been scattered since the types that hold it were made. */
    uint32_t arranged = HOLDS_ARRANGED | (packing_of(place) == PACKING_REGISTERS ? BIT(TYPE_MATRIX) : 0);
    return l->module->version >= SPRY_SPIRV_1_4 && !(place->type->scalars & BIT(SCALAR_BOOL)) &&
           !packing_rules[packing_of(place)].is_exact && !place->layout.arrangement && !(place->type->holds & arranged);
}

/* Storing such a matrix whole would be free to overwrite the gaps between its columns. */
static bool has_guarded_gaps(const Place *place)
{
    return place->type->kind == TYPE_MATRIX && place->type->rows == 3 && packing_rules[place->layout.packing].is_exact;
}

static bool needs_copy_loop(const Type *type)
{
    return type->kind == TYPE_ARRAY && (type->length_kind != LENGTH_LITERAL || type->length > LONGEST_UNROLLED_COPY);
}

/* How many loads it takes part by part, or more than MOST_UNROLLED_LOADS. */
static uint32_t loads_needed(const Type *type, uint32_t so_far)
{
    if (!is_aggregate(type))
        return so_far + 1;
    if (type->kind == TYPE_ARRAY && type->length_kind != LENGTH_LITERAL)
        return MOST_UNROLLED_LOADS + 1;
    for (uint32_t i = 0; i < type_part_count(type) && so_far <= MOST_UNROLLED_LOADS; i++)
        so_far = loads_needed(type_part(type, i), so_far);
    return so_far + (type_part_count(type) == 0);
}

static Place part_of(Lowering *l, const Place *whole, uint32_t index)
{
    Place part = *whole;
    part.swizzle.count = 0;
    step_to_part(l, &part, index);
    return part;
}

static void copy_elements(Lowering *l, const Place *to, const Place *from)
{
    CountedLoop loop = begin_counted_loop(l, lower_array_length(l, from->type));
    Place source = *from;
    Place target = *to;
    step_to_element(l, &source, loop.index);
    step_to_element(l, &target, loop.index);
    store_place(l, &target, load_place(l, &source));
    end_counted_loop(l, &loop);
}

static bool is_shared_memory(SpvStorageClass storage)
{
    return storage == SpvStorageClassUniform || storage == SpvStorageClassStorageBuffer ||
           storage == SpvStorageClassWorkgroup || storage == SpvStorageClassPhysicalStorageBuffer;
}

/* Vulkan has every access aligned to its widest scalar, whatever less the source promises. */
static uint32_t least_alignment(const Type *type)
{
    if ((type->scalars & SCALARS_OF_64_BITS) || (type->holds & BIT(TYPE_REFERENCE)))
        return sizeof(uint64_t);
    uint32_t bits = 8;
    for (Scalar scalar = SCALAR_BOOL; scalar < SCALAR_COUNT; scalar++)
        if (type->scalars & BIT(scalar))
            bits = MAX(bits, scalar_infos[scalar].bits);
    return bits / 8;
}

uint32_t memory_access_words(Lowering *l, const Place *place, bool is_write, uint32_t *words)
{
    uint32_t flags = place->flags & QUALIFIERS_MEMORY;
    if (!flags && !place->alignment && !l->tree->uses_vulkan_memory_model)
        return 0;
    uint32_t mask =
        flags & QUALIFIER_NON_TEMPORAL && is_shared_memory(place->storage) ? SpvMemoryAccessNontemporalMask : 0;
    uint32_t count = 1;
    if (place->alignment) {
        mask |= SpvMemoryAccessAlignedMask;
        words[count++] = MAX(place->alignment, least_alignment(place->type));
    }

    /* Under the Vulkan memory model each access says what the older model says with decorations. */
    flags |= place->storage == SpvStorageClassWorkgroup ? QUALIFIER_WORKGROUP_COHERENT : 0;
    if (l->tree->uses_vulkan_memory_model && place->storage != SpvStorageClassUniformConstant) {
        mask |= flags & QUALIFIER_VOLATILE ? SpvMemoryAccessVolatileMask : 0;
        if (is_shared_memory(place->storage) && (flags & (QUALIFIERS_COHERENCE | QUALIFIER_NON_PRIVATE)))
            mask |= SpvMemoryAccessNonPrivatePointerMask;
        if (is_shared_memory(place->storage) && (flags & QUALIFIERS_COHERENCE)) {
            mask |= is_write ? SpvMemoryAccessMakePointerAvailableMask : SpvMemoryAccessMakePointerVisibleMask;
            words[count++] = lower_coherence_scope(l, flags);
        }
    }
    words[0] = mask;
    return mask ? count : 0;
}

/* The value as it lies in memory. */
static Id load_stored(Lowering *l, Place *place)
{
    if (place->storage == SpvStorageClassOutput && l->has_write_only_outputs)
        error_at(l->cx, l->module->loc, E_ACCESS, "this reads an output of a mesh shader, which Vulkan does not allow");
    uint32_t operands[1 + MAX_ACCESS_WORDS] = {place_pointer(l, place)};
    uint32_t count = 1 + memory_access_words(l, place, false, operands + 1);
    l->flags = (place->is_relaxed ? INST_RELAXED : 0) | (place->flags & QUALIFIER_NON_UNIFORM ? INST_NON_UNIFORM : 0);
    Id value = emit(l, SpvOpLoad, lower_laid_out_type(l, place->type, place->layout), operands, count);
    l->flags &= INST_RELAXED;
    return value;
}

static void store_stored(Lowering *l, Place *place, Id value)
{
    uint32_t operands[2 + MAX_ACCESS_WORDS] = {place_pointer(l, place), value};
    emit(l, SpvOpStore, NO_ID, operands, 2 + memory_access_words(l, place, true, operands + 2));
}

static Id load_laid_out(Lowering *l, Place *place)
{
    const Type *type = place->type;
    if (can_copy_logically(l, place)) {
        Id stored = load_stored(l, place);
        return emit(l, SpvOpCopyLogical, lower_type(l, type), &stored, 1);
    }
    if (needs_copy_loop(type) && !(l->unrolls_loads && loads_needed(type, 0) <= MOST_UNROLLED_LOADS)) {
        Place copy = local_place(new_local(l, type, NO_ID), type);
        copy_elements(l, &copy, place);
        return load_place(l, &copy);
    }
    uint32_t base = l->stack.count;
    for (uint32_t i = 0; i < type_part_count(type); i++) {
        Place part = part_of(l, place, i);
        push_word(l, load_place(l, &part));
    }
    l->flags = 0;
    return emit_pushed(l, SpvOpCompositeConstruct, lower_type(l, type), base);
}

static void store_laid_out(Lowering *l, Place *place, Id value)
{
    const Type *type = place->type;
    l->flags = 0;
    if (can_copy_logically(l, place)) {
        store_stored(l, place, emit(l, SpvOpCopyLogical, lower_laid_out_type(l, type, place->layout), &value, 1));
    } else if (needs_copy_loop(type)) {
        Place copy = local_place(new_local(l, type, NO_ID), type);
        store_place(l, &copy, value);
        copy_elements(l, place, &copy);
    } else {
        for (uint32_t i = 0; i < type_part_count(type); i++) {
            Place part = part_of(l, place, i);
            store_place(l, &part, extract_part(l, (Operand){value, type}, i));
        }
    }
}

static Id load_whole(Lowering *l, Place *place)
{
    Operand value = {load_stored(l, place), stored_type(place->type, place->layout)};
    return value.type == place->type ? value.id : convert_value(l, value, place->type->scalar);
}

Id load_place(Lowering *l, Place *place)
{
    if (place->is_value)
        return place->base;
    if (UNLIKELY(place->heap_view) && place->type->kind == TYPE_POINTER) {
        Id descriptor = place_pointer(l, place);
        return emit(l, SpvOpBufferPointerEXT, lower_type(l, place->type), WORDS(descriptor));
    }

    Operand value = {has_layout(place) ? load_laid_out(l, place) : load_whole(l, place), place->type};
    return place->swizzle.count ? apply_swizzle(l, value, place->swizzle) : value.id;
}

static void store_swizzled(Lowering *l, const Place *place, Id value)
{
    Swizzle swizzle = place->swizzle;
    Operand lanes = {value, type_vector(place->type->scalar, swizzle.count)};
    Place whole = *place;
    whole.swizzle.count = 0;

    /* Another invocation may be writing the other lanes of memory that it can see. */
    bool is_own = place->storage == SpvStorageClassFunction || place->storage == SpvStorageClassPrivate;
    if (!is_own && swizzle.count < place->type->rows) {
        for (uint32_t i = 0; i < swizzle.count; i++) {
            Place lane = part_of(l, &whole, swizzle.lanes[i]);
            l->flags = place->is_relaxed ? INST_RELAXED : 0;
            store_place(l, &lane, extract_part(l, lanes, i));
        }
        return;
    }

    uint32_t size = place->type->rows;
    uint32_t operands[2 + MAX_ROWS] = {swizzle.count < size ? load_place(l, &whole) : value, value, 0, 1, 2, 3};
    for (uint32_t i = 0; i < swizzle.count; i++)
        operands[2 + swizzle.lanes[i]] = size + i;
    l->flags = place->is_relaxed ? INST_RELAXED : 0;
    store_place(l, &whole, emit(l, SpvOpVectorShuffle, lower_type(l, place->type), operands, 2 + size));
}

void store_place(Lowering *l, Place *place, Id value)
{
    const Type *stored = stored_type(place->type, place->layout);
    if (place->swizzle.count)
        store_swizzled(l, place, value);
    else if (has_layout(place) || has_guarded_gaps(place))
        store_laid_out(l, place, value);
    else if (stored != place->type)
        store_stored(l, place, convert_value(l, (Operand){value, place->type}, stored->scalar));
    else
        store_stored(l, place, value);
}
