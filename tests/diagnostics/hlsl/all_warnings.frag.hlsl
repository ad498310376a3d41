// flags: -Wall
float4 main(float4 position : SV_Position) : SV_Target
{
    int column = position.x;      // warning: 'float' is truncated to 'int'
    int row = (int)position.y;
    uint whole = 2.0;
    uint broken = 2.5;            // warning: is truncated to 'uint'
    float2 corner = position;     // warning: 'float4' is truncated to 'float2'
    return float4(corner, column + row, whole + broken);
}
