#version 450
// flags: --emit=essl320
layout(location = 0) out float x;
void main()
{
    x = float(double(gl_FragCoord.x) / 3.0lf); // error: doubles cannot be written as essl320
}
