float4 main(uint id : SV_VertexNumber) : SV_Position // error: there is no system value
{
    return id;
}
