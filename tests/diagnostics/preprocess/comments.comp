#version 450
void main() {}
// warning@+1: this comment ends in a backslash, so the next line is part of it
// A path such as C:\shaders\
float hidden;
// error@+1: this comment is never closed
/* This one has no end.
