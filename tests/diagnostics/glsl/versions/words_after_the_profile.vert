#version 450 core please // error: nothing may follow the profile in '#version'
void main() {}
