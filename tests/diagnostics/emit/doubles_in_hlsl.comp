#version 450
// flags: --emit=hlsl6.0
layout(binding = 0) buffer Data { double value; };
void main()
{
    value = sqrt(value); // error: Sqrt of doubles cannot be written as hlsl6.0
}
