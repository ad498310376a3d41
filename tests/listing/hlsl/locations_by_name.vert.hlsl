// flags: -S -fvk-stage-io-order=alpha
// check: %in_var_NORMAL Location 0$  // check: %in_var_POSITION Location 1$  // check: OpName %in_var_NORMAL "in.var.NORMAL"
float4 main(float4 position : POSITION, float4 normal : NORMAL) : SV_Position
{
    return position + normal;
}
