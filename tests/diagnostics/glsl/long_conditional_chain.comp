// flags: -Wall
// accept: A chain of ?: is not nesting.
#version 450
layout(binding = 0) buffer Words { uint wanted, tests; };
#define ARM(n) (tests++ == wanted) ? n + tests :
#define TEN(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n) ARM(n)
#define HUNDRED(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n) TEN(n)
void main() {
    wanted = HUNDRED(1000u) HUNDRED(2000u) HUNDRED(3000u) HUNDRED(4000u) tests = 0u;
}
