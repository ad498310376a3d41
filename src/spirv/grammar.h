/* What Khronos's grammars say about each instruction and enumerant. The tables hold offsets rather than pointers, so
 * they cost nothing at start-up. A lookup that finds nothing returns NULL. */
#ifndef SPRY_SPIRV_GRAMMAR_H
#define SPRY_SPIRV_GRAMMAR_H

#include "base/common.h"
#include "spirv/enums.gen.h"
#include "spry/spry.h"

/* A module's header, and the first word of an instruction. */
enum { SpvMagicNumber = 0x07230203, SpvOpCodeMask = 0xFFFF, SpvWordCountShift = 16 };
enum { SPV_HEADER_WORDS = 5, SPV_MAX_INSTRUCTION_WORDS = 0xFFFF };

static inline bool spirv_is_known_version(uint32_t version)
{
    return version >= SPRY_SPIRV_1_0 && version <= SPRY_SPIRV_1_6 && (version & 0xFF) == 0;
}

typedef enum SpvCategory {
    SPV_CATEGORY_NONE,
    SPV_CATEGORY_ID,
    SPV_CATEGORY_LITERAL,
    SPV_CATEGORY_VALUE_ENUM,
    SPV_CATEGORY_BIT_ENUM,
    SPV_CATEGORY_PAIR
} SpvCategory;

typedef enum SpvQuantifier { SPV_ONE, SPV_OPTIONAL, SPV_ANY } SpvQuantifier;

/* One item of an operand list. A list ends with the kind SPV_OPERAND_NONE. */
typedef struct SpvRule {
    uint8_t kind;       /* SpvOperandKind */
    uint8_t quantifier; /* SpvQuantifier */
} SpvRule;

/* An instruction, an extended instruction or an enumerant. */
typedef struct SpvEntry {
    uint32_t value;
    uint16_t name;  /* for spirv_name */
    uint16_t rules; /* for spirv_rules; 0 if it has no operands */
    uint16_t needs; /* for spirv_needs; 0 if every module may use it */
    bool has_type, has_result;
} SpvEntry;

/* Any one of the capabilities enables an entry; those of a Capability are the ones that it implies. Before `version`
 * it also takes one of the extensions, if it lists any. */
typedef struct SpvNeeds {
    const uint16_t *capabilities; /* SpvCapability */
    const uint16_t *extensions;   /* SpvExtension */
    uint32_t capability_count, extension_count;
    uint32_t version; /* as in a module's header, or SPV_NEVER_CORE */
} SpvNeeds;

#define SPV_NEVER_CORE UINT32_MAX

/* A short cut past the rules. In an instruction with at most `most` words after its result, each word is an operand. */
typedef struct SpvShape {
    uint8_t least, most;
    int8_t literals; /* a bit for each word that is no id; the sign stands for all the later ones */
    bool needs_walk; /* the count of words does not show by itself that they fit the grammar */
} SpvShape;

/* The generated tables, which only the functions below read. */

typedef struct SpvSpelling {
    uint16_t name, entry;
} SpvSpelling;

/* A run of entries in order of value, and a run of their names and aliases in order of text. */
typedef struct SpvGroup {
    uint16_t name;
    uint16_t first_entry, entry_count;
    uint16_t first_spelling, spelling_count;
} SpvGroup;

typedef struct SpvKindRow {
    SpvGroup enumerants;
    uint16_t pair_rules;
    uint8_t category;
} SpvKindRow;

typedef struct SpvNeedsRow {
    uint16_t list; /* the capabilities, then the extensions */
    uint8_t capability_count, extension_count;
    uint8_t minor_version;
} SpvNeedsRow;

enum { SPV_NO_MINOR_VERSION = UINT8_MAX };

extern const SpvGroup spirv_core_group;
extern const uint16_t spirv_opcode_rows[SPV_DIRECT_OPCODES]; /* from 1; 0 for an unassigned opcode */
extern const SpvShape spirv_shapes[SPV_DIRECT_OPCODES];
extern const SpvKindRow spirv_kind_rows[SPV_OPERAND_KIND_COUNT];
extern const SpvGroup spirv_set_groups[SPV_SET_COUNT];
extern const uint16_t spirv_extension_names[SPV_EXTENSION_COUNT];
extern const uint16_t spirv_generator_names[SPV_GENERATOR_COUNT];
extern const SpvEntry spirv_entries[];
extern const SpvSpelling spirv_spellings[];
extern const SpvRule spirv_rule_pool[];
extern const SpvNeedsRow spirv_needs_rows[];
extern const uint16_t spirv_needs_pool[];
extern const char spirv_name_pool[][SPV_NAME_ROW_BYTES];

const SpvEntry *spirv_group_entry(const SpvGroup *group, uint32_t value);

/* Entries */

static inline const SpvEntry *spirv_instruction(uint32_t opcode)
{
    if (UNLIKELY(opcode >= SPV_DIRECT_OPCODES))
        return spirv_group_entry(&spirv_core_group, opcode);
    uint32_t row = spirv_opcode_rows[opcode];
    return row ? &spirv_entries[row - 1] : NULL;
}

/* NULL if the operands have to be found by the rules. */
static inline const SpvShape *spirv_shape(uint32_t opcode, uint32_t word_count)
{
    bool fits = opcode < SPV_DIRECT_OPCODES && word_count <= spirv_shapes[opcode].most;
    return fits ? &spirv_shapes[opcode] : NULL;
}

/* For a bit enum, `value` is one bit or 0. */
const SpvEntry *spirv_enumerant(SpvOperandKind kind, uint32_t value);
const SpvEntry *spirv_extended_instruction(SpvExtendedSet set, uint32_t number);

/* These take aliases too. A core instruction's name starts with "Op". */
const SpvEntry *spirv_instruction_named(const char *name, size_t length);
const SpvEntry *spirv_enumerant_named(SpvOperandKind kind, const char *name, size_t length);
const SpvEntry *spirv_extended_instruction_named(SpvExtendedSet set, const char *name, size_t length);

const char *spirv_name(const SpvEntry *entry);

/* A known instruction's name without its "Op". */
static inline const char *spirv_bare_name(uint32_t opcode)
{
    return spirv_name(spirv_instruction(opcode)) + strlen("Op");
}

SpvNeeds spirv_needs(const SpvEntry *entry);

/* An enumerant's parameters, or an instruction's operands after its result type and result id. */
static inline const SpvRule *spirv_rules(const SpvEntry *entry)
{
    return &spirv_rule_pool[entry->rules];
}

/* Operand kinds */

static inline SpvCategory spirv_category(SpvOperandKind kind)
{
    return (SpvCategory)spirv_kind_rows[kind].category;
}

/* The two halves of a pair. */
static inline const SpvRule *spirv_pair_rules(SpvOperandKind kind)
{
    return &spirv_rule_pool[spirv_kind_rows[kind].pair_rules];
}

const char *spirv_kind_name(SpvOperandKind kind);

/* Extensions, extended instruction sets and tools */

const char *spirv_extension_name(SpvExtension extension);

/* As OpExtInstImport spells it. */
const char *spirv_set_name(SpvExtendedSet set);
SpvExtendedSet spirv_set_named(const char *name);

/* The vendor and tool that the upper half of a module's generator word stands for. */
const char *spirv_generator_name(uint32_t tool);

#endif
