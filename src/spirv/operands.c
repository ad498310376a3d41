#include "spirv/operands.h"

SpvPattern spirv_pattern(const SpvEntry *instruction)
{
    return (SpvPattern){.rules = spirv_rules(instruction)};
}

static bool has_rule(const SpvRule *list)
{
    return list && list->kind != SPV_OPERAND_NONE;
}

static SpvRule take_rule(const SpvRule **list)
{
    SpvRule rule = **list;
    if (rule.quantifier != SPV_ANY)
        ++*list;
    return rule;
}

SpvRule spirv_pattern_next(SpvPattern *pattern)
{
    while (pattern->mask && !has_rule(pattern->parameters)) {
        pattern->parameters = spirv_rules(spirv_enumerant(pattern->mask_kind, spirv_lowest_bit(pattern->mask)));
        pattern->mask &= pattern->mask - 1;
    }
    if (has_rule(pattern->parameters))
        return take_rule(&pattern->parameters);
    if (!has_rule(pattern->rules))
        return (SpvRule){SPV_OPERAND_NONE, SPV_OPTIONAL};

    SpvRule rule = take_rule(&pattern->rules);
    if (spirv_category((SpvOperandKind)rule.kind) == SPV_CATEGORY_PAIR) {
        pattern->parameters = spirv_pair_rules((SpvOperandKind)rule.kind);
        rule.kind = take_rule(&pattern->parameters).kind;
    }
    return rule;
}

static bool follow_mask(SpvPattern *pattern, SpvOperandKind kind, uint32_t mask)
{
    for (uint32_t rest = mask; rest; rest &= rest - 1) {
        const SpvEntry *bit = spirv_enumerant(kind, spirv_lowest_bit(rest));
        if (!bit)
            return false;
        if (bit->rules) {
            pattern->mask_kind = kind;
            pattern->mask |= bit->value;
        }
    }
    return true;
}

bool spirv_pattern_follow(SpvPattern *pattern, SpvOperandKind kind, uint32_t value)
{
    if (spirv_category(kind) == SPV_CATEGORY_BIT_ENUM)
        return follow_mask(pattern, kind, value);
    if (spirv_category(kind) == SPV_CATEGORY_VALUE_ENUM) {
        const SpvEntry *enumerant = spirv_enumerant(kind, value);
        if (enumerant && enumerant->rules)
            pattern->parameters = spirv_rules(enumerant);
        return enumerant != NULL;
    }
    if (kind == SPV_OPERAND_LITERAL_SPEC_CONSTANT_OP_INTEGER) {
        const SpvEntry *inner = spirv_instruction(value);
        if (!inner || !inner->has_type)
            return false;
        pattern->rules = spirv_rules(inner);
    }
    return true;
}

bool spirv_pattern_follow_extended(SpvPattern *pattern, SpvExtendedSet set, uint32_t number)
{
    if (set == SPV_SET_UNKNOWN || starts_with(spirv_set_name(set), "NonSemantic."))
        return true;
    const SpvEntry *instruction = spirv_extended_instruction(set, number);
    if (instruction)
        pattern->rules = spirv_rules(instruction);
    return instruction != NULL;
}

SpvOperands spirv_operands(uint32_t opcode, const uint32_t *words, uint32_t word_count, uint32_t number_words)
{
    SpvOperands it = {.words = words, .word_count = word_count, .number_words = number_words};
    const SpvEntry *instruction = spirv_instruction(opcode);
    if (instruction)
        it.pattern = spirv_pattern(instruction);
    else
        it.fault = SPV_FAULT_UNKNOWN_OPCODE;
    return it;
}

/* More than `left` if the operand is cut short. */
static uint32_t measure_operand(const SpvOperands *it, uint32_t left)
{
    if (it->kind == SPV_OPERAND_LITERAL_CONTEXT_DEPENDENT_NUMBER)
        return it->number_words ? it->number_words : left;
    uint32_t count = 1;
    if (it->kind == SPV_OPERAND_LITERAL_STRING)
        while (count <= left && !spirv_word_ends_string(it->words[it->first + count - 1]))
            count++;
    return count;
}

static bool end_operands(SpvOperands *it, SpvOperandFault fault)
{
    it->count = 0;
    it->fault = fault;
    return false;
}

bool spirv_next_operand(SpvOperands *it)
{
    if (it->fault)
        return false;
    it->first += it->count;
    uint32_t left = it->word_count - it->first;
    SpvRule rule = spirv_pattern_next(&it->pattern);
    it->kind = (SpvOperandKind)rule.kind;
    if (left == 0)
        return end_operands(it, rule.quantifier == SPV_ONE ? SPV_FAULT_MISSING : SPV_FAULT_NONE);
    it->count = 1;
    if (spirv_category(it->kind) == SPV_CATEGORY_ID)
        return true;
    if (it->kind == SPV_OPERAND_NONE)
        return end_operands(it, SPV_FAULT_EXCESS);

    it->count = measure_operand(it, left);
    if (it->count > left)
        return end_operands(it, SPV_FAULT_MISSING);
    if (!spirv_pattern_follow(&it->pattern, it->kind, it->words[it->first]))
        return end_operands(it, SPV_FAULT_UNKNOWN_VALUE);
    return true;
}
