#version 450
// flags: --emit=glsl450
layout(location = 0) in vec3 normal;
layout(location = 1) flat in int count;
layout(location = 0) out vec4 colour;

// check: ^float shade\(vec3 n, inout float total\) \{$
float shade(vec3 n, inout float total) { total += 0.1; return (n.x + n.y) * n.z - (n.x - 3.4028235e38); }
// check: ^    total \+= 0\.1;$
// check: ^    return \(n\.x \+ n\.y\) \* n\.z - \(n\.x - 3\.402823466e\+38\);$

void main()
{
    float sum = 0.0;
    // check: ^    for \(int i = 0; i < count && sum < 9\.0; i\+\+\) \{$
    for (int i = 0; i < count && sum < 9.0; i++) {
        // check: ^        if \(i == 2\) \{\n +continue;\n +\} else if \(i > 4\) \{$
        if (i == 2)
            continue;
        else if (i > 4)
            sum -= 1e-7;
        else
            shade(normal, sum);
    }
    // check: ^    do \{\n        sum \*= 0\.5;\n    \} while \(sum > 1\.0\);$
    do sum *= 0.5; while (sum > 1.0);
    // check: ^    colour = vec4\(normal, sum\);$
    colour = vec4(normal, sum);
}
