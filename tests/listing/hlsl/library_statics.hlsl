// An entry point runs the initialisers that it needs and those with effects, and so uses no other's resources.
// flags: -S --target-env=vulkan1.2
RWStructuredBuffer<float> a, b, results, log;
float twice(float x) { return x * 2; }
float logged() { return log[0] += 1; }
static float from_a = twice(a[0]);
static float from_b = b[0];
static float chained = from_b + 1;
static float unused = logged();

// check: "first"(?=.* %a\b)(?=.* %log\b)(?!.* %b\b)
[shader("compute")] [numthreads(1, 1, 1)] void first() { results[0] = from_a; }
// check: "second"(?=.* %b\b)(?=.* %log\b)(?!.* %a\b)
[shader("compute")] [numthreads(1, 1, 1)] void second() { results[0] = chained; }
