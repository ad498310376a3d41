int gives_nothing() { return; } // error: 'gives_nothing' must return a value
void gives_something() { return 1; } // error: 'gives_something' is 'void', so it cannot return a value

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID)
{
    switch (id) {} // error: a switch needs an integer, not 'uint3'
    switch (id.x) {
    case id.y: break; // error: a case label must be a constant
    case 1: continue; // error: 'continue' must be inside a loop
    }
    break; // error: 'break' must be inside a loop or a switch
    case 2: return; // error: 'case' must be directly inside a switch
}
