#version 450
// Names that reach the compiler by way of macros, blocks, prototypes and inner scopes.
#include "weights.h"
#define TWICE(x) ((x) + (x))
#define ADD_TO_SUM(x) sum += (x)

layout(constant_id = 0) const int taps = 3;
layout(binding = 0) uniform Scene { Weights weights; float gain; };
layout(binding = 1) buffer Counts { uint total; } counts;
layout(location = 0) out vec4 colour;

float weigh(int tap);
float weigh(float tap) { return tap * gain; }

void main()
{
    float sum = 0.0;
    for (int tap = 0; tap < taps; tap++) {
        float gain = TWICE(weigh(tap));
        ADD_TO_SUM(gain + weigh(sum));
    }
    colour = vec4(sum, counts.total, blend(weights, sum), 1.0);
}

float weigh(int tap) { return weights.near * float(tap); }
