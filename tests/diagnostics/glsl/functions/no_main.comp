#version 450
void helper() {}
// error@none: there is no 'main' function to be the entry point
