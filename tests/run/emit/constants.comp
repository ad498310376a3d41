#version 450
// WGSL gets a name for the offset 1, which must stay out of the constant ivec2(1).
// input: 8 0 0 0
// expect: 10 2 1 1
layout(binding = 0) buffer Data { ivec2 first, second; };

void insert() { first = bitfieldInsert(first, ivec2(1), 1, 2); }

void main()
{
    insert();
    second += ivec2(1);
}
