#define TINT(c) (c * absent) // note: in the expansion of 'TINT'

float4 main() : SV_Target
{
    return TINT(1.0); // error: 'absent' is not declared
}
#undef TINT
