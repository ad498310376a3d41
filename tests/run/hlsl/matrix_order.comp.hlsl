RWStructuredBuffer<float> o : register(u0);
StructuredBuffer<float2x2> by_columns : register(t2);         // input@2: 1.0 2.0 3.0 4.0
StructuredBuffer<row_major float2x2> by_rows : register(t3);  // input@3: 1.0 2.0 3.0 4.0
#pragma pack_matrix(row_major)
StructuredBuffer<float2x2> by_pragma : register(t4);          // input@4: 1.0 2.0 3.0 4.0
ByteAddressBuffer bytes : register(t5);                       // input@5: 1.0 2.0 3.0 4.0

[numthreads(1, 1, 1)]
void main()
{
    o[0] = by_columns[0]._12;           // expect: 3.0
    o[1] = by_rows[0]._12;              // expect: 2.0
    o[2] = by_pragma[0]._12;            // expect: 2.0
    o[3] = bytes.Load<float2x2>(0)._12; // expect: 3.0
}
