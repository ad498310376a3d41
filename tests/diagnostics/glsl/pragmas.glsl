#version 450
#pragma shader_stage(vertex)
#pragma shader_stage(pixel_art) // error: expected a stage, as in '#pragma shader_stage(fragment)'
#pragma optimize // error: expected '(on)' or '(off)' after 'optimize'
void main() {}
#pragma shader_stage(fragment) // error: '#pragma shader_stage' must come before any declaration
