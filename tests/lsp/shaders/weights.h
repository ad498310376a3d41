struct Weights {
    float near, far;
};

float blend(Weights weights, float depth)
{
    return mix(weights.near, weights.far, depth);
}
