/* The grammar tables, the operand iterator, the binary reader, both listings and the assembler. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "spirv/operands.h"
#include "spry/spry.h"

#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))
#define OP(name, length) ((uint32_t)(length) << SpvWordCountShift | SpvOp##name)
#define HEADER(bound) SpvMagicNumber, SPRY_SPIRV_1_0, 0, bound, 0

enum { LINE_BYTES = 512, STANDARD_HEADER_LINES = 5, GLSLANG_HEADER_LINES = 4 };

static const char shader[] = "               OpCapability Shader\n"
                             "          %1 = OpExtInstImport \"GLSL.std.450\"\n"
                             "               OpMemoryModel Logical Vulkan\n"
                             "               OpEntryPoint Fragment %main \"main\" %gl_FragDepth\n"
                             "               OpName %main \"main\"\n"
                             "               OpDecorate %gl_FragDepth BuiltIn FragDepth\n"
                             "       %void = OpTypeVoid\n"
                             "          %5 = OpTypeFunction %void\n"
                             "      %float = OpTypeFloat 32\n"
                             "    %v3float = OpTypeVector %float 3\n"
                             "          %8 = OpTypeImage %float Cube 1 1 0 1 Unknown\n"
                             "        %int = OpTypeInt 32 1\n"
                             "%_ptr_Output_float = OpTypePointer Output %float\n"
                             "%gl_FragDepth = OpVariable %_ptr_Output_float Output\n"
                             "     %int_n2 = OpConstant %int -2\n"
                             "  %float_0_5 = OpConstant %float 0.5\n"
                             "         %13 = OpSpecConstantOp %int IAdd %int_n2 %int_n2\n"
                             "       %main = OpFunction %void None %5\n"
                             "         %14 = OpLabel\n"
                             "               OpSelectionMerge %15 Flatten\n"
                             "               OpSwitch %13 %15 -1 %16\n"
                             "         %16 = OpLabel\n"
                             "         %17 = OpExtInst %float %1 Sin %float_0_5\n"
                             "               OpStore %gl_FragDepth %17 Volatile|Aligned|MakePointerAvailable 4 %13\n"
                             "               OpBranch %15\n"
                             "         %15 = OpLabel\n"
                             "               OpReturn\n"
                             "               OpFunctionEnd\n";

static const spry_result *assemble(const char *text)
{
    return spry_assemble(&(spry_source){.name = "test.spvasm", .text = text}, NULL);
}

static const spry_result *list_words(const uint32_t *words, size_t count, spry_listing_style style)
{
    return spry_disassemble(words, count * sizeof *words, &(spry_disassemble_options){.style = style});
}

static const char *after_lines(const char *text, int count)
{
    while (count--)
        text = strchr(text, '\n') + 1;
    return text;
}

static void assert_listing(const char *text, spry_listing_style style, const char *expected)
{
    const spry_result *module = assemble(text);
    assert_int_equal(module->status, SPRY_OK);
    const spry_result *listing = list_words(module->words, module->word_count, style);
    assert_int_equal(listing->status, SPRY_OK);
    assert_int_equal(listing->text_length, strlen(listing->text));
    int header_lines = style == SPRY_LISTING_GLSLANG ? GLSLANG_HEADER_LINES : STANDARD_HEADER_LINES;
    assert_string_equal(after_lines(listing->text, header_lines), expected);
    spry_result_free(listing);
    spry_result_free(module);
}

/* The words are those after the header. */
static void assert_assembles(const char *text, const uint32_t *words, size_t count)
{
    const spry_result *module = assemble(text);
    assert_int_equal(module->status, SPRY_OK);
    assert_int_equal(module->word_count, SPV_HEADER_WORDS + count);
    assert_memory_equal(module->words + SPV_HEADER_WORDS, words, count * sizeof *words);
    spry_result_free(module);
}

/* `expected` has a line "LINE:COLUMN: message" for each diagnostic. */
static void assert_assembly_errors(const char *text, const char *expected)
{
    const spry_result *module = assemble(text);
    assert_int_equal(module->status, SPRY_ERROR);
    assert_null(module->words);
    char found[LINE_BYTES] = "";
    for (size_t i = 0; i < module->diagnostic_count; i++) {
        const spry_diagnostic *error = &module->diagnostics[i];
        size_t used = strlen(found);
        snprintf(found + used, sizeof found - used, "%s%u:%u: %s", i ? "\n" : "", error->line, error->column,
                 error->message);
    }
    assert_string_equal(found, expected);
    spry_result_free(module);
}

static void assert_damaged(const uint32_t *words, size_t count, const char *message)
{
    const spry_result *listing = list_words(words, count, SPRY_LISTING_STANDARD);
    assert_int_equal(listing->status, SPRY_ERROR);
    assert_null(listing->text);
    assert_int_equal(listing->diagnostic_count, 1);
    assert_string_equal(listing->diagnostics[0].code, "binary");
    assert_string_equal(listing->diagnostics[0].message, message);
    spry_result_free(listing);
}

/* Grammar */

static void entries_are_found_by_value_and_by_every_name(void **state)
{
    (void)state;
    const SpvEntry *add = spirv_instruction(SpvOpFAdd);
    assert_string_equal(spirv_name(add), "OpFAdd");
    assert_true(add->has_type && add->has_result);
    assert_ptr_equal(spirv_instruction_named("OpFAddition", 6), add);
    assert_null(spirv_instruction_named("OpFAd", 5));
    assert_null(spirv_instruction(9));
    assert_null(spirv_instruction(UINT32_MAX));
    assert_ptr_equal(spirv_instruction_named("OpSDotKHR", 9), spirv_instruction(SpvOpSDot));
    assert_int_equal(spirv_enumerant_named(SPV_OPERAND_DIM, "2D", 2)->value, SpvDim2D);
    assert_string_equal(spirv_name(spirv_extended_instruction(SPV_SET_GLSL, GLSLstd450Sin)), "Sin");
    assert_int_equal(spirv_set_named("NonSemantic.Shader.DebugInfo.101"), SPV_SET_DEBUG_INFO);
    assert_string_equal(spirv_extension_name(SPV_KHR_multiview), "SPV_KHR_multiview");
}

static void entries_say_what_enables_them(void **state)
{
    (void)state;
    assert_int_equal(spirv_instruction(SpvOpFAdd)->needs, 0);
    SpvNeeds needs = spirv_needs(spirv_enumerant(SPV_OPERAND_BUILT_IN, SpvBuiltInViewIndex));
    assert_int_equal(needs.capability_count, 1);
    assert_int_equal(needs.capabilities[0], SpvCapabilityMultiView);
    assert_int_equal(needs.extension_count, 1);
    assert_int_equal(needs.extensions[0], SPV_KHR_multiview);
    assert_int_equal(needs.version, SPRY_SPIRV_1_3);
    assert_int_equal(spirv_needs(spirv_instruction(SpvOpTraceRayKHR)).version, SPV_NEVER_CORE);
}

/* Operands */

/* `expected` has "Kind:word_count " for each operand. */
static void assert_operands(uint32_t opcode, uint32_t number_words, const uint32_t *words, uint32_t count,
                            const char *expected, SpvOperandFault fault)
{
    char found[LINE_BYTES] = "";
    SpvOperands it = spirv_operands(opcode, words, count, number_words);
    while (spirv_next_operand(&it))
        snprintf(found + strlen(found), sizeof found - strlen(found), "%s:%u ", spirv_kind_name(it.kind), it.count);
    assert_string_equal(found, expected);
    assert_int_equal(it.fault, fault);
    assert_false(spirv_next_operand(&it));
}

static void the_iterator_follows_parameters_pairs_and_inner_opcodes(void **state)
{
    (void)state;
    uint32_t access = SpvMemoryAccessAlignedMask | SpvMemoryAccessMakePointerAvailableMask;
    assert_operands(SpvOpCopyMemory, 0, WORDS(1, 2, access, 4, 3, 0),
                    "IdRef:1 IdRef:1 MemoryAccess:1 LiteralInteger:1 IdScope:1 MemoryAccess:1 ", SPV_FAULT_NONE);
    assert_operands(SpvOpDecorate, 0, WORDS(1, SpvDecorationLinkageAttributes, 0x61616161, 0, 0),
                    "IdRef:1 Decoration:1 LiteralString:2 LinkageType:1 ", SPV_FAULT_NONE);
    assert_operands(SpvOpSwitch, 2, WORDS(1, 2, 0, 0, 3), "IdRef:1 IdRef:1 LiteralContextDependentNumber:2 IdRef:1 ",
                    SPV_FAULT_NONE);
    assert_operands(SpvOpConstant, 0, WORDS(1, 2), "LiteralContextDependentNumber:2 ", SPV_FAULT_NONE);
    assert_operands(SpvOpSpecConstantOp, 0, WORDS(SpvOpCompositeExtract, 1, 0),
                    "LiteralSpecConstantOpInteger:1 IdRef:1 LiteralInteger:1 ", SPV_FAULT_NONE);
}

static void the_iterator_stops_at_damage(void **state)
{
    (void)state;
    assert_operands(9, 0, WORDS(1), "", SPV_FAULT_UNKNOWN_OPCODE);
    assert_operands(SpvOpLoad, 0, WORDS(1, BIT(31)), "IdRef:1 ", SPV_FAULT_UNKNOWN_VALUE);
    assert_operands(SpvOpPhi, 0, WORDS(1, 2, 3), "IdRef:1 IdRef:1 IdRef:1 ", SPV_FAULT_MISSING);
    assert_operands(SpvOpString, 0, WORDS(0x61616161), "", SPV_FAULT_MISSING);
    assert_operands(SpvOpBranch, 0, WORDS(1, 2), "IdRef:1 ", SPV_FAULT_EXCESS);
}

/* Listings */

static void the_standard_listing_reproduces_its_own_text(void **state)
{
    (void)state;
    assert_listing(shader, SPRY_LISTING_STANDARD, shader);
}

static void the_glslang_listing_has_captions_and_nesting(void **state)
{
    (void)state;
    assert_listing(shader, SPRY_LISTING_GLSLANG,
                   "                              Capability Shader\n"
                   "               1:             ExtInstImport  \"GLSL.std.450\"\n"
                   "                              MemoryModel Logical VulkanKHR\n"
                   "                              EntryPoint Fragment 2  \"main\" 3\n"
                   "                              Name 2  \"main\"\n"
                   "                              Decorate 3 BuiltIn FragDepth\n"
                   "               4:             TypeVoid\n"
                   "               5:             TypeFunction 4\n"
                   "               6:             TypeFloat 32\n"
                   "               7:             TypeVector 6(float) 3\n"
                   "               8:             TypeImage 6(float) Cube depth array sampled format:Unknown\n"
                   "               9:             TypeInt 32 1\n"
                   "              10:             TypePointer Output 6(float)\n"
                   "               3:     10(ptr) Variable Output\n"
                   "              11:      9(int) Constant 4294967294\n"
                   "              12:    6(float) Constant 1056964608\n"
                   "              13:      9(int) SpecConstantOp 128 11 11\n"
                   "         2(main):           4 Function None 5\n"
                   "              14:             Label\n"
                   "                              SelectionMerge 15 Flatten \n"
                   "                              Switch 13 15 \n"
                   "                                     case 4294967295: 16\n"
                   "              16:               Label\n"
                   "              17:    6(float)   ExtInst 1(GLSL.std.450) 13(Sin) 12\n"
                   "                                Store 3 17 Volatile Aligned MakePointerAvailableKHR 4 13\n"
                   "                                Branch 15\n"
                   "              15:             Label\n"
                   "                              Return\n"
                   "                              FunctionEnd\n");
    assert_listing("%h = OpTypeFloat 16  %v = OpTypeVector %h 4  %u = OpUndef %v", SPRY_LISTING_GLSLANG,
                   "               1:             TypeFloat 16\n"
                   "               2:             TypeVector 1(float16_t) 4\n"
                   "               3:  2(f16vec4) Undef\n");
}

static void both_listings_print_the_header(void **state)
{
    (void)state;
    const uint32_t header[] = {SpvMagicNumber, SPRY_SPIRV_1_3, 0x8000B, UINT32_MAX, 0};
    const spry_result *listing = list_words(header, COUNT_OF(header), SPRY_LISTING_STANDARD);
    assert_string_equal(listing->text,
                        "; SPIR-V\n; Version: 1.3\n; Generator: Khronos Glslang Reference Front End; 11\n"
                        "; Bound: 4294967295\n; Schema: 0\n");
    spry_result_free(listing);
    listing = list_words(header, COUNT_OF(header), SPRY_LISTING_GLSLANG);
    assert_string_equal(listing->text, "// Module Version 10300\n// Generated by (magic number): 8000b\n"
                                       "// Id's are bound by 4294967295\n\n");
    spry_result_free(listing);
}

static void friendly_names_are_clean_and_unique(void **state)
{
    (void)state;
    assert_listing("OpName %a \"f(\\\"\\\\\"  OpName %b \"x\"  OpName %c \"x\"  OpName %d \"x_0\"  OpName %e \"6\""
                   " %f = OpTypeSampler",
                   SPRY_LISTING_STANDARD,
                   "               OpName %f___ \"f(\\\"\\\\\"\n"
                   "               OpName %x \"x\"\n"
                   "               OpName %x_0 \"x\"\n"
                   "               OpName %x_0_0 \"x_0\"\n"
                   "               OpName %6 \"6\"\n"
                   "        %6_0 = OpTypeSampler\n");
}

static void names_that_double_at_each_type_stay_bounded(void **state)
{
    (void)state;
    enum { DEPTH = 64 };
    char text[DEPTH * 40] = "%0 = OpTypeBool\n";
    for (int i = 0; i < DEPTH; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%%%d = OpTypeArray %%%d %%%d\n", i + 1, i, i);
    const spry_result *module = assemble(text);
    const spry_result *listing = list_words(module->words, module->word_count, SPRY_LISTING_STANDARD);
    assert_int_equal(listing->status, SPRY_OK);
    assert_true(listing->text_length < 1 << 20);
    spry_result_free(listing);
    spry_result_free(module);
}

static void numbers_are_read_and_printed_at_every_width(void **state)
{
    (void)state;
    static const struct {
        const char *type, *written;
        uint64_t bits;
        const char *printed;
    } numbers[] = {
        {"Int 8 1", "0xff", 0xFFFFFFFF, "-1"},
        {"Int 16 0", "010", 8, "8"},
        {"Int 64 1", "-9223372036854775808", 0x8000000000000000, "-9223372036854775808"},
        {"Int 64 0", "0xffffffffffffffff", UINT64_MAX, "18446744073709551615"},
        {"Float 32", "-0.0", 0x80000000, "-0"},
        {"Float 32", ".1", 0x3DCCCCCD, "0.100000001"},
        {"Float 32", "1.00000005960464477539062500001", 0x3F800001, "1.00000012"},
        {"Float 32", "1e-45", 1, "0x1p-149"},
        {"Float 32", "-0x1p129", 0xFF800000, "-0x1p+128"},
        {"Float 32", "0x1.8p+128", 0x7FC00000, "0x1.8p+128"},
        {"Float 64", "1E100", 0x54B249AD2594C37D, "1e+100"},
        {"Float 64", "0x0.0000000000003p-1022", 3, "0x1.8p-1073"},
        {"Float 16", "65535", 0x7BFF, "0x1.ffcp+15"},
        {"Float 16", "0", 0, "0x0p+0"},
        {"Float 16 BFloat16KHR", "1.5", 0x3FC0, "0x1.8p+0"},
        {"Float 8 Float8E4M3EXT", "-448", 0xFE, "-0x1.cp+8"},
        {"Float 4 Float4E2M1EXT", "-6", 0xF, "-0x1.8p+2"},
        {"Float 6 Float6E2M3EXT", "0.125", 1, "0x1p-3"},
        {"Float 8 Float8UnsignedE8M0EXT", "0x1p-127", 0, "0x1p-127"},
        {"Float 8 Float8UnsignedE8M0EXT", "0x1p+128", 0xFF, "0x1p+128"},
        {"Float 8 MXInt8EXT", "-2", 0x80, "-0x1p+1"},
        {"Float 8 Float8E5M2EXT", "0.01", 0x21, "0x1.4p-7"},
    };
    for (uint32_t i = 0; i < COUNT_OF(numbers); i++) {
        char text[LINE_BYTES];
        snprintf(text, sizeof text, "%%t = OpType%s %%c = OpConstant %%t %s", numbers[i].type, numbers[i].written);
        const spry_result *module = assemble(text);
        assert_int_equal(module->status, SPRY_OK);
        const uint32_t *last = &module->words[module->word_count - 1];
        assert_int_equal(strstr(numbers[i].type, "64") ? (uint64_t)last[0] << 32 | last[-1] : *last, numbers[i].bits);

        const spry_result *listing = list_words(module->words, module->word_count, SPRY_LISTING_STANDARD);
        snprintf(text, sizeof text, " %s\n", numbers[i].printed);
        assert_string_equal(strrchr(listing->text, ' '), text);
        spry_result_free(listing);
        spry_result_free(module);
    }
}

/* Reading binaries */

static void a_module_is_read_in_either_byte_order_at_any_alignment(void **state)
{
    (void)state;
    const spry_result *module = assemble(shader);
    size_t size = module->word_count * sizeof(uint32_t);
    unsigned char *swapped = test_malloc(size + 1);
    for (size_t i = 0; i < size; i++)
        swapped[1 + i] = ((const unsigned char *)module->words)[i ^ 3];
    const spry_result *listing = spry_disassemble(swapped + 1, size, NULL);
    assert_string_equal(after_lines(listing->text, STANDARD_HEADER_LINES), shader);
    spry_result_free(listing);

    listing = spry_disassemble(swapped + 1, 22, NULL);
    assert_string_equal(listing->diagnostics[0].message, "the module's size, 22 bytes, is not a whole number of words");
    spry_result_free(listing);
    test_free(swapped);
    spry_result_free(module);
}

static void a_damaged_header_is_explained(void **state)
{
    (void)state;
    assert_damaged(NULL, 0, "not a SPIR-V module: it does not start with the magic number");
    assert_damaged(WORDS(1, 2, 3, 4, 5), "not a SPIR-V module: it does not start with the magic number");
    assert_damaged(WORDS(SpvMagicNumber, SPRY_SPIRV_1_0), "the module ends inside its header");
    assert_damaged(WORDS(SpvMagicNumber, 0x20000, 0, 1, 0),
                   "the module's version, 0x00020000, is not one of SPIR-V 1.0 to 1.6");
}

static void a_damaged_instruction_is_explained(void **state)
{
    (void)state;
    assert_damaged(WORDS(HEADER(9), OP(Nop, 0)), "OpNop at word 5 has a word count of 0");
    assert_damaged(WORDS(HEADER(9), OP(Branch, 2)), "OpBranch at word 5 runs past the end of the module");
    assert_damaged(WORDS(HEADER(9), 0x10009), "the instruction at word 5 has the unknown opcode 9");
    assert_damaged(WORDS(HEADER(9), OP(Undef, 2), 1), "OpUndef at word 5 has no result id");
    assert_damaged(WORDS(HEADER(9), OP(Branch, 1)), "OpBranch at word 5 ends before its IdRef operand");
    assert_damaged(WORDS(HEADER(9), OP(Nop, 2), 1), "OpNop at word 5 has more words than its operands take");
    assert_damaged(WORDS(HEADER(9), OP(Branch, 2), 0), "OpBranch at word 5 has the id 0; ids start at 1");
    assert_damaged(WORDS(HEADER(9), OP(Label, 2), 9),
                   "OpLabel at word 5 has the id 9, which is not below the module's bound of 9");
    assert_damaged(WORDS(HEADER(9), OP(Label, 2), 1, OP(Label, 2), 1), "OpLabel at word 7 defines %1 a second time");
    assert_damaged(WORDS(HEADER(9), OP(Extension, 2), 0x61616161), "OpExtension at word 5 has a string with no end");
    assert_damaged(WORDS(HEADER(9), OP(Capability, 2), 999), "OpCapability at word 5 has the unknown Capability 999");
    assert_damaged(WORDS(HEADER(9), OP(Constant, 4), 1, 2, 3),
                   "OpConstant at word 5 has a literal, but no earlier numeric type that suits it");
    assert_damaged(WORDS(HEADER(9), OP(ExtInst, 5), 1, 2, 3, 4),
                   "OpExtInst at word 5 takes its set from %3, which is not an earlier OpExtInstImport");
}

static void no_flipped_bit_gets_past_the_reader_to_break_a_listing(void **state)
{
    (void)state;
    const spry_result *module = assemble(shader);
    uint32_t *words = test_malloc(module->word_count * sizeof *words);
    memcpy(words, module->words, module->word_count * sizeof *words);
    for (size_t bit = 0; bit < module->word_count * 32; bit++) {
        words[bit / 32] ^= BIT(bit % 32);
        const spry_result *standard = list_words(words, module->word_count, SPRY_LISTING_STANDARD);
        const spry_result *glslang = list_words(words, module->word_count, SPRY_LISTING_GLSLANG);
        assert_int_equal(standard->error_count, standard->text == NULL);
        assert_int_equal(glslang->status, standard->status);
        spry_result_free(standard);
        spry_result_free(glslang);
        words[bit / 32] ^= BIT(bit % 32);
    }
    test_free(words);
    spry_result_free(module);
}

/* Assembling */

static void ids_are_numbered_in_the_order_of_their_words(void **state)
{
    (void)state;
    assert_assembles("%9 = OpUndef %type  %type = OpTypeBool", WORDS(OP(Undef, 3), 1, 2, OP(TypeBool, 2), 1));
}

static void layout_is_free_and_strings_keep_their_bytes(void **state)
{
    (void)state;
    assert_assembles("\xEF\xBB\xBF; \"\r\n%a\r\n=\tOpString;\r\"\\\";\r\n\"", WORDS(OP(String, 4), 1, 0x0A0D3B22, 0));
}

static void immediates_bypass_the_grammar(void **state)
{
    (void)state;
    assert_assembles("!0x50001 %a -1 1.5 \"b\"", WORDS(0x50001, 1, UINT32_MAX, 0x3FC00000, 'b'));
    assert_assembles("%a = OpVariable !7 8 %b OpNop", WORDS(OP(Variable, 5), 7, 1, 8, 2, OP(Nop, 1)));
    assert_assembles("OpUnknown(9, 2) %a", WORDS(0x20009, 1));
}

static void an_unknown_set_has_numbered_instructions(void **state)
{
    (void)state;
    const char *text = "          %1 = OpExtInstImport \"NonSemantic.Mine\"\n"
                       "          %3 = OpExtInst %2 %1 77 %2 %2\n";
    assert_listing(text, SPRY_LISTING_STANDARD, text);
}

static void assert_version(const char *text, spry_spirv_version asked, uint32_t expected)
{
    const spry_result *module =
        spry_assemble(&(spry_source){.text = text}, &(spry_assemble_options){.spirv_version = asked});
    assert_int_equal(module->words[1], expected);
    spry_result_free(module);
}

static void the_version_comes_from_the_options_or_the_header_comment(void **state)
{
    (void)state;
    assert_version("; SPIR-V\n; Version: 1.3\nOpNop", SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_3);
    assert_version("; Version: 1.3", SPRY_SPIRV_1_1, SPRY_SPIRV_1_1);
    assert_version("; Version: 1.31", SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_6);
    assert_version("OpNop ; Version: 1.3", SPRY_SPIRV_DEFAULT, SPRY_SPIRV_1_6);
}

static void each_bad_instruction_gets_one_error_at_its_place(void **state)
{
    (void)state;
    assert_assembly_errors("OpCapability Shadr x\r\n  OpFrob 1 2\r\nOpStore %a %b Volatile|Odd\r\nOpBranch",
                           "1:14: unknown Capability 'Shadr'\n"
                           "2:3: unknown opcode 'OpFrob'\n"
                           "3:24: unknown MemoryAccess 'Odd'\n"
                           "4:1: OpBranch lacks an operand of kind IdRef");
    assert_assembly_errors("%t = OpTypeInt x 1\n%c = OpConstant %t 1", "1:16: expected an integer, found 'x'");
    assert_assembly_errors("OpTypeVoid", "1:1: OpTypeVoid needs '%name =' before it");
    assert_assembly_errors("%a = OpNop", "1:6: OpNop has no result to name");
    assert_assembly_errors("%a =", "1:5: expected an opcode, found the end of the text");
    assert_assembly_errors("OpNop 1", "1:7: expected an instruction, found '1'");
    assert_assembly_errors("OpBranch %a.b", "1:10: expected an id such as %name, found '%a.b'");
    assert_assembly_errors("OpExtension \"a\nb", "1:13: expected a string between double quotes, found '\"a'");
    assert_assembly_errors("%c = OpConstant %t 1",
                           "1:20: this literal needs a result type that is an earlier integer or float type");
    assert_assembly_errors("%s = OpExtInstImport \"GLSL.std.450\"\n%a = OpExtInst %t %s Sine %a",
                           "2:22: expected an instruction of GLSL.std.450, found 'Sine'");
}

static void a_number_must_fit_its_type(void **state)
{
    (void)state;
    assert_assembly_errors("%t = OpTypeInt 8 1\n%a = OpConstant %t 128\n%b = OpConstant %t -128",
                           "2:20: 128 does not fit in a signed integer of 8 bits");
    assert_assembly_errors("OpLine %f -1 0", "1:11: -1 does not fit in an unsigned integer of 32 bits");
    assert_assembly_errors("%t = OpTypeFloat 16\n%a = OpConstant %t 65536\n%b = OpConstant %t 1e",
                           "2:20: 65536 does not fit in a float of 16 bits\n3:20: expected a number, found '1e'");
}

static void an_instruction_must_fit_its_word_count(void **state)
{
    (void)state;
    enum { STRING_BYTES = 4 * SPV_MAX_INSTRUCTION_WORDS, TEXT_BYTES = STRING_BYTES + 20 };
    char *text = test_malloc(TEXT_BYTES);
    snprintf(text, TEXT_BYTES, "OpExtension \"%*s\"", STRING_BYTES, "");
    assert_assembly_errors(text, "1:1: OpExtension takes 65537 words; the limit is 65535");
    test_free(text);
}

static void a_second_definition_is_a_warning(void **state)
{
    (void)state;
    const spry_result *module = assemble("%a = OpLabel %a = OpLabel");
    assert_int_equal(module->status, SPRY_OK);
    assert_int_equal(module->diagnostic_count, 1);
    assert_string_equal(module->diagnostics[0].message, "%a is defined a second time");
    spry_result_free(module);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_found_by_value_and_by_every_name),
        cmocka_unit_test(entries_say_what_enables_them),
        cmocka_unit_test(the_iterator_follows_parameters_pairs_and_inner_opcodes),
        cmocka_unit_test(the_iterator_stops_at_damage),
        cmocka_unit_test(the_standard_listing_reproduces_its_own_text),
        cmocka_unit_test(the_glslang_listing_has_captions_and_nesting),
        cmocka_unit_test(both_listings_print_the_header),
        cmocka_unit_test(friendly_names_are_clean_and_unique),
        cmocka_unit_test(names_that_double_at_each_type_stay_bounded),
        cmocka_unit_test(numbers_are_read_and_printed_at_every_width),
        cmocka_unit_test(a_module_is_read_in_either_byte_order_at_any_alignment),
        cmocka_unit_test(a_damaged_header_is_explained),
        cmocka_unit_test(a_damaged_instruction_is_explained),
        cmocka_unit_test(no_flipped_bit_gets_past_the_reader_to_break_a_listing),
        cmocka_unit_test(ids_are_numbered_in_the_order_of_their_words),
        cmocka_unit_test(layout_is_free_and_strings_keep_their_bytes),
        cmocka_unit_test(immediates_bypass_the_grammar),
        cmocka_unit_test(an_unknown_set_has_numbered_instructions),
        cmocka_unit_test(the_version_comes_from_the_options_or_the_header_comment),
        cmocka_unit_test(each_bad_instruction_gets_one_error_at_its_place),
        cmocka_unit_test(a_number_must_fit_its_type),
        cmocka_unit_test(an_instruction_must_fit_its_word_count),
        cmocka_unit_test(a_second_definition_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
