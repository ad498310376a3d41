// Each paragraph is a program that Metal refuses, after the stand-in's reason.

// no viable conversion
float4 widen(float3 v) { return v; }

// no viable conversion
float3 convert(int3 v) { return v; }

// invalid operands
float3 add(float3 a, half3 b) { return a + b; }

// invalid operands
int2 scale(int2 a) { return a * 0.5; }

// no matching constructor
float4 too_few(float2 a) { return float4(a, 1.0); }

// no matching conversion
float3 truncate(float4 a) { return float3(a); }

// no viable conversion
bool equal(float2 a, float2 b) { return a == b; }

// no such component
float third(float2 a) { return a.z; }

// assigned twice
void twice(thread float2& a) { a.xx = float2(1.0); }

// no matching function
void set(thread float& x) { x = 1.0; }
void component() { float2 v; set(v.x); }

// ambiguous
uint larger(uint a) { return max(a, 1); }

// ambiguous
float size(float a) { return length(a); }

// undeclared identifier 'radians'
float angle(float a) { return radians(a); }

// undeclared identifier 'inverse'
float2x2 undo(float2x2 m) { return inverse(m); }

// invalid operands
float3 apply(float4x4 m, float3 v) { return m * v; }

// no matching conversion
float3x3 corner(float4x4 m) { return float3x3(m); }

// two types of one size
uint2 bits(float a) { return as_type<uint2>(a); }

// double
double precise_half(float a) { return a / 2; }

// not assignable
void overwrite(constant float* p) { *p = 1.0; }

// no matching function
void clear(thread float& x) { x = 0.0; }
kernel void k(device float* p [[buffer(0)]]) { clear(*p); }

// address space
device float* promote(constant float* p) { return (device float*)p; }

// cannot initialize return object
threadgroup int* share(device int* p) { return p; }

// stand_in::Branch
struct S { float a; };
S choose(bool c, device S& a, constant S& b) { return c ? a : b; }

// has no address space
float first(float* p) { return *p; }

// has no address space
struct Node { float* value; };

// at program scope
int counter = 0;

// at program scope
device float total = 0.0;

// static variable
int next() { static int n = 0; return n++; }

// local address space
float scratch() { threadgroup float x; return x; }

// recursive
int factorial(int n) { return n > 1 ? n * factorial(n - 1) : 1; }

// recursive
int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }

// goto
void jump() { again: goto again; }

// main
kernel void main() {}

// void return type
kernel int k() { return 1; }

// calls an entry point
kernel void a() {}
kernel void b() { a(); }

// no attribute 'gl_position'
struct Out { float4 p [[gl_position]]; };
vertex Out v() { return Out{}; }

// cannot have the type 'float3'
struct Out { float3 p [[position]]; };
vertex Out v() { return Out{}; }

// cannot return 'Out'
struct Out { float4 c [[user(locn0)]]; };
vertex Out v() { return Out{}; }

// cannot have the type 'float2x2'
struct In { float2x2 m [[attribute(0)]]; };
vertex float4 v(In in [[stage_in]]) { return 0.0; }

// cannot have the type 'int'
vertex float4 v(int i [[vertex_id]]) { return 0.0; }

// no place for the attribute 'vertex_id'
fragment float4 f(uint i [[vertex_id]]) { return 0.0; }

// no place for the attribute 'buffer'
void helper(device float* p [[buffer(0)]]) {}

// needs an attribute
kernel void k(uint i) {}

// buffer(0) is used twice
kernel void k(device int* a [[buffer(0)]], device int* b [[buffer(0)]]) {}

// texture(1) is used twice
kernel void k(array<texture2d<float>, 2> a [[texture(0)]], texture2d<float> b [[texture(1)]]) {}

// buffer(31) is out of range
kernel void k(device int* a [[buffer(31)]]) {}

// cannot have the type
kernel void k(sampler s [[texture(0)]]) {}

// must rise
struct Set { sampler a [[id(1)]]; sampler b [[id(0)]]; };

// cannot give a depth
struct Out { float z [[depth(any)]]; };
[[early_fragment_tests]] fragment Out f() { return Out{}; }

// cannot call 'dfdx'
float slope(float x) { return dfdx(x); }
vertex float4 v() { return slope(1.0); }

// cannot call 'threadgroup_barrier'
fragment void f() { threadgroup_barrier(mem_flags::mem_none); }

// no matching member function
void paint(texture2d<float> t) { t.write(float4(1.0), uint2(0)); }

// no matching member function
float4 fetch(texture2d<float> t) { return t.read(int2(0)); }

// no member named 'sample_compare'
float shadow(texture2d<float> t, sampler s) { return t.sample_compare(s, float2(0.0), 0.5); }

// no matching function
void count(device uint* p) { atomic_fetch_add_explicit(p, 1u, memory_order_relaxed); }

// no matching function
void count(device atomic_uint* p) { atomic_fetch_add_explicit(p, 1u, memory_order_seq_cst); }

// not a constant expression
constant int n [[function_constant(0)]];
array<float, n> many();
