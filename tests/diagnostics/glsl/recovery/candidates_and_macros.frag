#version 450
#define INNER(x) shade(x) // note: which also expands 'INNER'
#define OUTER(x) INNER(x) // note: in the expansion of 'OUTER'

void shade(int level, vec2 uv) {} // note: candidate: void shade(int, vec2), which takes 2 arguments
void shade(vec3 normal) {}        // note: candidate: void shade(vec3), but argument 1 is 'float'

void main()
{
    OUTER(1.0); // error: no overload matches the call 'shade(float)'
}
