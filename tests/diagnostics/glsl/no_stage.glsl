#version 450
void main() {}
// error@none: the stage is unknown: name the file like 'a.frag', give the stage as an option, or add a line such as '#pragma shader_stage(fragment)'
