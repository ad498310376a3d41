#version 450
// flags: --emit=wgsl
void main()
{
    gl_PointSize = 4.0; // error: a point size other than 1 cannot be written as wgsl
}
