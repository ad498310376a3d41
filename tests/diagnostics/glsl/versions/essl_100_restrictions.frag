// command: spry-glslang // flags: restricted.conf
#version 100
precision mediump float;
uniform vec4 colors[4];
uniform sampler2D pictures[2];
uniform int chosen;
varying vec4 tint;

void main()
{
    float weights[4];
    for (int i = 0; i < 2; i++)
        for (float x = 1.0; x > 0.0; x -= 0.5)
            weights[2 * i + int(x)] = colors[i + 1].x + texture2D(pictures[i], vec2(x)).x;

    for (int i = chosen; i < 4; i++) {} // error: with a constant value
    for (int i = 0; i < chosen; i++) {} // error: compare its index with a constant
    for (int i = 1; i < 4; i *= 2) {}   // error: step its index by a constant
    for (int i = 0; i < 4; i++) i = 2;  // error: is a loop's index
    while (false) {}                    // error: 'whileLoops 0'
    do {} while (false);                // error: 'doWhileLoops 0'
    colors[chosen];                     // error: 'generalUniformIndexing 0'
    pictures[chosen];                   // error: 'generalSamplerIndexing 0'
    tint[chosen];                       // error: 'generalVaryingIndexing 0'
    weights[chosen];                    // error: 'generalVariableIndexing 0'
    vec2(1, 2)[chosen];                 // error: 'generalConstantMatrixVectorIndexing 0'
}
