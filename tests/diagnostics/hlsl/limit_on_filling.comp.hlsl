struct Large { float many[70000]; };

[numthreads(1, 1, 1)]
void main()
{
    Large large = (Large)1; // error: this fills more than the limit of 65536 scalars
}
