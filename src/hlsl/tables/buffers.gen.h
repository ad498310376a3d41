/* Generated from buffers.def by tools/generate_name_indexes.py. */
/* clang-format off */
static const struct {
    char n0[5]; char n1[14]; char n2[17]; char n3[17]; char n4[7]; char n5[8]; char n6[6]; char n7[6]; char n8[6];
    char n9[6]; char n10[7]; char n11[7]; char n12[7]; char n13[15]; char n14[15]; char n15[14]; char n16[15];
    char n17[15]; char n18[15]; char n19[20]; char n20[24]; char n21[27]; char n22[25]; char n23[36]; char n24[39];
    char n25[4]; char n26[14]; char n27[15]; char n28[20]; char n29[25];
} hlsl_buffers_spellings = {
    "Load", "GetDimensions", "IncrementCounter", "DecrementCounter", "Append", "Consume", "Load2", "Load3", "Load4",
    "Store", "Store2", "Store3", "Store4", "InterlockedAdd", "InterlockedAnd", "InterlockedOr", "InterlockedXor",
    "InterlockedMin", "InterlockedMax", "InterlockedExchange", "InterlockedCompareStore", "InterlockedCompareExchange",
    "InterlockedExchangeFloat", "InterlockedCompareStoreFloatBitwise", "InterlockedCompareExchangeFloatBitwise", "Get",
    "RawBufferLoad", "RawBufferStore", "static_pointer_cast", "reinterpret_pointer_cast",
};
static const uint16_t hlsl_buffers_spelling_at[] = {
    0, 0, 5, 19, 36, 53, 60, 5, 0, 68, 74, 80, 86, 92, 99, 106, 113, 128, 143, 157, 172, 187, 202, 222, 246, 273, 298,
    334, 373, 377, 391, 406, 426,
};
static const uint16_t hlsl_buffers_next_row[] = {
    0, 8, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const uint16_t hlsl_buffers_slots[] = {
    0, 0, 0, 0, 5, 17, 24, 0, 25, 15, 0, 0, 10, 27, 28, 0, 4, 9, 20, 19, 23, 26, 30, 22, 0, 0, 0, 16, 0, 1, 3, 14, 6, 0,
    0, 0, 12, 18, 29, 0, 0, 21, 13, 0, 0, 0, 0, 11, 31, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 32, 0, 0, 0, 0,
};
static const NameIndex hlsl_buffers_index = {
    (const char *)&hlsl_buffers_spellings, hlsl_buffers_spelling_at,
    hlsl_buffers_next_row, hlsl_buffers_slots, 63,
};
