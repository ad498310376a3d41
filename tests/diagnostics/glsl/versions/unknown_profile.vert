#version 450 modern // error: the profile must be 'core', 'compatibility' or 'es'
void main() {}
