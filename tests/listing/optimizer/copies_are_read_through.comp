// No array is left in local memory: not a nested copy that a function returns, an argument, or a table.
// flags: -O -S
// check-not: OpVariable .* Function
// check-not: OpLoad %(_struct|_arr)
// check: OpVariable %_ptr_Private__arr_float_uint_3 Private %\w+$
// check-not: OpVariable .* Private [\s\S]* OpVariable .* Private
#version 450
struct Corner { uint index; float weight; };
struct Cluster { uint count; Corner corners[100]; float values[40]; };
layout(binding = 0) readonly buffer Clusters { Cluster clusters[]; };
layout(binding = 1) buffer Result { uint at; float result; };

Cluster fetch(uint index) { return clusters[index]; }
float pick(float values[40], uint index) { return values[index]; }

float scale(uint index)
{
    float scales[3] = {1.0, 2.0, 4.0};
    return scales[index];
}

void main()
{
    Cluster cluster = fetch(at);
    result = pick(cluster.values, cluster.corners[at].index) * scale(at) * scale(cluster.count);
}
