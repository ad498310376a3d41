// flags: -E -DWIDTH=4
// check: \A#line 1 ".*preprocessed.frag.hlsl"$
#pragma once // check-not: once
#pragma pack_matrix(row_major) // check: ^#pragma pack_matrix
vector<float, WIDTH> main() : SV_Target { return 0; } // check: vector<float, 4>
