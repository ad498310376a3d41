// A chain of ?: evaluates only the conditions up to the first that holds.
// input: 29 0
#version 450
layout(binding = 0) buffer Words { uint wanted, tests; };
#define ARM(n) (tests++ == wanted) ? n + tests :
#define TEN(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n)
void main() {
    wanted = TEN(1000u) TEN(2000u) TEN(3000u) TEN(4000u) tests = 0u; // expect: 3030 30
}
