RWStructuredBuffer<int> o : register(u0);

int width(min16float x) { return 16; }
int width(float x) { return 32; }
int sign_of(min16int x) { return -1; }
int sign_of(min16uint x) { return 1; }
int shape(float3 x) { return 3; }
int shape(int x) { return 1; }

struct Base { int a; };
struct Derived : Base { int b; };
struct Other { int c; };
int which(Base s, float x) { return 1; }
int which(Other s, float x) { return 2; }
template <typename T> int generic(Other s, T x) { return 3; }
template <typename T> int generic(Base s, T x) { return 4; }

template <typename T, int N = 2> struct Tag { static int id() { return 0; } };
template <> struct Tag<float> { static int id() { return 1; } };
template <> struct Tag<Tag<float>, 3> { static int id() { return 2; } };
template <int N> struct Tag<int, N> { static int id() { return 10 + N; } };
template <> struct Tag<int, 5> { static int id() { return 3; } };

// The default suits only the instance that is called without it.
struct Twice { int apply(int x) { return x * 2; } };
struct Negate { int apply(int x) { return -x; } };
template <typename F> int applied(int x, F f = (Twice)0, bool on = 2 > 1) { return on ? f.apply(x) : 0; }

namespace space { struct Own { int d; }; int found(Own own) { return own.d; } }

[numthreads(1, 1, 1)]
void main()
{
    o[0] = width((min16float)1) + width(1.0f); // expect: 48
    o[1] = sign_of((min16uint)1);              // expect: 1
    o[2] = shape(1.0f);                        // expect: 3
    Derived derived = (Derived)0;
    Other other = (Other)0;
    o[3] = which(derived, 1) * 10 + which(other, 1);     // expect: 12
    o[4] = generic(derived, 1) * 10 + generic(other, 1); // expect: 43
    o[5] = Tag<float>::id() * 100 + Tag<Tag<float>, 3>::id() * 10 + Tag<uint>::id(); // expect: 120
    o[6] = Tag<int, 4>::id() * 10 + Tag<int, 5>::id();   // expect: 143
    space::Own own = {7};
    o[7] = found(own);                                   // expect: 7
    o[8] = applied<Twice>(4) * 10 + applied(3, (Negate)0); // expect: 77
}
