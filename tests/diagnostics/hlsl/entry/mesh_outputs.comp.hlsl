[numthreads(1, 1, 1)]
void main(out indices uint3 corners[1]) {} // error: only a mesh shader has 'vertices', 'indices' or 'primitives'
