namespace lights { static int count; }
struct Outer {
    int field;
    int get() { return field; }
    static int shared_get() { return get(); } // error: the method 'get' needs an object
    static int peek() { return field; } // error: there is no object here: this is not a method, or it is 'static'
    struct Inner {
        int read() { return field; } // error: this field of 'Outer' needs an object
    };
};
struct Unrelated { int other; };
struct Unfinished;
Unfinished unfinished();
struct Unfinished { int field; float size[sizeof(unfinished().field)]; }; // error: the field 'field' cannot be reached
template <typename T> struct Box { T held; };
using namespace Outer; // error: 'Outer' is not a namespace
Box loose; // error: 'Box' needs template arguments
int Outer::absent() { return 0; } // error: no 'absent' with these parameters is declared there
static int Outer::total = 1; // error: no static member 'total' of this type awaits a definition

void scopes(Outer outer)
{
    int local = 0;
    struct Nested {
        int read() { return local; } // error: 'local' is a local variable of another function
    };
    lights::total; // error: the name 'total' is not declared in 'lights'
    local = lights; // error: this name is not a value
    outer.Unrelated::other; // error: this is not a base of 'Outer'
    const local copy; // error: 'local' is not a type
    struct lights::count wrong; // error: this is not a structure
}

void nests()
{
    namespace inner {} // error: a namespace cannot be inside a function or a structure
}

void holds_a_function()
{
    void inner() {} // error: a function cannot be defined inside another
}

void holds_a_buffer()
{
    cbuffer Inner { float a; }; // error: a constant buffer cannot be inside a function or a structure
}

[numthreads(1, 1, 1)]
void main() {}
